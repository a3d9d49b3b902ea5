"""A player can tell what happened, and which rules are in force."""

from playwright.sync_api import expect

from droom.games.drumbl.state import Bill
from tests.browser.drumbl.seats import NAMES, card, move, sit, some_cards, tap
from tests.browser.harness import LANDSCAPE, PLAYER_SIZES, SMALL_PHONE, TV, check_screen
from tests.browser.steps import how_to_pages, open_menu, results
from tests.games.drumbl.positions import cards, deal
from tests.support.planting import plant

HIDDEN_CORNERS = """(selector) => [...document.querySelectorAll(selector)].filter((card) => {
    const numberSpots = [[12, 14], [30, 14], [12, 33], [30, 33]];
    return numberSpots.some((spot) => {
        const { x, y } = new DOMPoint(...spot).matrixTransform(card.getScreenCTM());
        const seen = document.elementsFromPoint(x, y).find((node) => !node.matches("button"));
        return !card.contains(seen);
    });
}).length"""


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


def test_the_last_rounds_cards_have_their_faces_on_a_phone_and_the_shared_screen(devices, server):
    table = deal(["red-1", "blue-1 blue-2 wild", "green-3"], target=1, turn_seconds=240)
    page, _ = sit(devices, server, table, motion=True)
    shared = devices.open(page.url + "/tv", TV, motion=True)
    expect(shared.locator(".drumbl-seat")).to_have_count(3)
    tap(page, "red-1")
    for screen in (page, shared):
        expect(results(screen).locator(".drumbl-card > g")).to_have_count(4)
        expect(results(screen)).to_contain_text("53 points in hand")


def test_someone_who_may_jump_in_is_not_told_that_it_is_their_turn(devices, server):
    table = deal(["red-5 blue-1", "red-6 red-7"], jump_in=True, turn_seconds=240)
    table.state.turn = 1
    page, others = sit(devices, server, table)
    expect(page.locator(".drumbl-title")).to_have_text("Jump in!")
    expect(page.locator(".shell-bar")).not_to_contain_text("Your turn")
    assert "turn" not in page.title()
    move(others[1], card="red-6")
    expect(page.locator(".shell-bar")).to_contain_text("Your turn")


def test_someone_knocked_out_is_promised_no_round_and_goes_on_hearing_the_news(devices, server):
    hands = [cards(green_2=9), "red-1 red-2", "red-3 red-4"]
    table = deal(hands, mode="knockout", knockout_at=10, target=1, turn_seconds=240)
    page, others = sit(devices, server, table)
    page.locator(".drumbl-deck").tap()
    expect(page.locator(".drumbl-befell")).to_contain_text("knocked out")
    expect(page.locator(".drumbl-hint")).to_have_text("You are out of this round.")
    move(others[1], card="red-1")
    expect(page.locator(".drumbl-news")).to_have_text("Bo played Red 1.", use_inner_text=True)


def test_no_tag_or_lifted_card_hides_a_number_and_the_history_shows_each_one(devices, server):
    table = deal([f"red-draw2 {some_cards(9)}", some_cards(40)], turn_seconds=240, seven_zero=True)
    table.state.deck = some_cards(6, 3).split()
    table.state.facing = Bill(total=6, weight=2)
    table.time_out()
    table.state.turn = 0
    page, _ = sit(devices, server, table)
    expect(page.locator(".drumbl-fresh")).to_have_count(6)
    for size in PLAYER_SIZES:
        page.set_viewport_size({"width": size[0], "height": size[1]})
        check_screen(page, "drumbl-tags")
        assert page.evaluate(HIDDEN_CORNERS, ".drumbl-held .drumbl-card") == 0

    page.set_viewport_size({"width": SMALL_PHONE[0], "height": SMALL_PHONE[1]})
    open_menu(page)
    page.get_by_role("button", name="Finish now").tap()
    page.locator("dialog .danger, dialog .dialog-choices .primary").last.tap()
    results(page).get_by_role("button", name="History").tap()
    page.get_by_role("button", name="To the end").tap()
    check_screen(page, "drumbl-large-hands", [LANDSCAPE])
    assert page.evaluate(HIDDEN_CORNERS, "dialog .drumbl-seat .drumbl-card") == 0
