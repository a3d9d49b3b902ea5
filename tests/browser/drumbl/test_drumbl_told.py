"""A player can tell what happened, and which rules are in force."""

from playwright.sync_api import expect

from tests.browser.drumbl.seats import NAMES, card, move, sit, tap
from tests.browser.steps import how_to_pages, results
from tests.games.drumbl.positions import cards, deal
from tests.support.planting import plant


def test_someone_who_comes_back_is_told_of_a_swap_and_of_a_move_made_for_them(devices, server):
    table = deal(["red-1 red-2", "swap green-1 green-2"], deck="blue-3 blue-4", turn_seconds=240)
    table.state.turn = 1
    table.play("swap", colour="red", target=0)
    table.time_out()
    page, _ = sit(devices, server, table)
    expect(page.locator(".drumbl-befell")).to_have_text(
        "Swapped! You now hold Bo’s hand. Out of time: missed turn 1 of 3. Drawn for you: Blue 3."
    )
    expect(card(page, "blue-3").locator(".drumbl-fresh")).to_be_visible()


def test_a_knockout_tells_its_rules_its_forfeit_its_hands_and_its_history(devices, server):
    options = {"mode": "knockout", "knockout_at": 10, "jump_in": True, "target": 1}
    hands = ["red-1", "blue-1", cards(green_2=9), "blue-1 blue-2"]
    table = deal(hands, turn_seconds=240, **options)
    table.state.turn, table.state.misses[1] = 1, 2
    table.time_out()
    page, others = sit(devices, server, table, options=options)
    rules = [page.locator(".how-to-page").inner_text() for _ in how_to_pages(page)]
    assert "twin out of turn" in rules[0]
    assert any("At 10 cards you are out" in text for text in rules)

    move(others[2], "draw")
    move(others[3], "draw")
    expect(card(page, "red-1")).to_be_enabled()
    tap(page, "red-1")
    expect(results(page)).to_contain_text("Missed 3 turns")
    knocked_out = results(page).locator(".drumbl-tally-row", has_text="K.O.")
    expect(knocked_out.locator(".drumbl-card")).to_have_count(10)
    expect(knocked_out).to_contain_text("27 points")

    results(page).get_by_role("button", name="History").tap()
    expect(page.locator(".shell-caption")).to_contain_text("Cy is knocked out!")


def test_alone_a_forfeit_does_not_leave_one_watching_bots(devices, start_server):
    table = deal(["red-1", cards(green_2=30), cards(green_3=30)], target=100_000)
    table.state.misses[0] = 2
    table.time_out()
    table.bots = dict.fromkeys([1, 2])
    server = start_server(pace=20)
    code, tokens = plant(server, table, NAMES[:3])
    page = devices.enter(server, code, tokens[0])
    expect(results(page)).to_contain_text("Missed 3 turns")
