import pytest
from playwright.sync_api import expect

from tests.browser.drumbl.seats import LONGEST_NAMES, NAMES, card, hand, move, sit, some_cards, tap
from tests.browser.harness import (
    LANDSCAPE,
    PLAYER_SIZES,
    SMALL_PHONE,
    TV,
    announcements,
    check_screen,
    has_focus,
)
from tests.browser.steps import (
    choose,
    how_to_pages,
    join_by_link,
    play_alone,
    results,
    wait_for_stage,
)
from tests.games.drumbl.positions import cards, deal
from tests.support.planting import plant

# One round trip a move: a playable card or else the deck, and the first choice of any picker.
TAP_SOMETHING = """() => {
    const offers = ["dialog .button:not(.round)", ".drumbl-held.playable", ".drumbl-deck.playable"];
    const offer = offers.map((selector) => document.querySelector(selector)).find(Boolean);
    offer?.click();
    return Boolean(offer);
}"""
# A round's scores are gone again in a moment, so the focus's visit to them is noted as it happens.
TRAIL_THE_FOCUS = """() => {
    window.trail = [];
    addEventListener("focusin", ({ target }) => trail.push(target.classList[0]));
}"""
COVERED_CARDS = """() => [...document.querySelectorAll(".drumbl-held")].filter((card) => {
    const { x, y } = card.getBoundingClientRect();
    return !card.contains(document.elementFromPoint(x + 22, y + 22));
}).length"""
CRAMPED = """(selectors) => {
    const parts = [...document.querySelectorAll(selectors.join())];
    const box = (node) => node.getBoundingClientRect();
    const shared = (a, b) => [
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    ];
    return parts.filter((part) => {
        const [width, height] = shared(box(part), box(part.closest(".drumbl-stage")));
        const hits = (other) => other !== part && Math.min(...shared(box(part), box(other))) > 1;
        return width < box(part).width - 1 || height < box(part).height - 1 || parts.some(hits);
    }).map((part) => part.className);
}"""
SMALLEST_PHONE = (320, 568)


def assert_roomy(page, parts):
    """On small phones, either way up, no part runs off the stage or lies over another."""
    for width, height in (SMALLEST_PHONE, (667, 375), SMALL_PHONE):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        assert page.evaluate(CRAMPED, parts) == [], (width, height)


def test_two_people_play_a_round_to_its_end_and_one_reloads_midway(devices, server):
    hands = ["red-1 red-3 red-skip green-4 wild", "red-2 red-8 red-draw2 red-fetch draw4"]
    table = deal(hands, deck="yellow-6 red-9 green-7 " * 10, target=1)
    code, tokens = plant(server, table, NAMES[:2])
    ann, bo = (devices.enter(server, code, token) for token in tokens)
    for page, name in [(ann, "red-1"), (bo, "red-2")]:
        expect(card(page, name)).to_be_enabled()
        tap(page, name)
    expect(bo.locator(".drumbl-held")).to_have_count(4)
    before = hand(bo)
    bo.reload()
    expect(bo.locator(".drumbl-title")).to_have_text("Ann’s turn")
    assert hand(bo) == before

    for page in (ann, bo):
        page.evaluate(f"void setInterval({TAP_SOMETHING}, 20)")
    for page in (ann, bo):
        expect(results(page).locator(".drumbl-tally-row")).to_have_count(2, timeout=90_000)
    assert sorted(bool(hand(page)) for page in (ann, bo)) == [False, True]
    gains = {page.locator(".drumbl-tally-gain").inner_text() for page in (ann, bo)}
    assert len(gains) == 1


def test_two_taps_from_home_reach_a_dealt_hand(devices, server):
    page = play_alone(devices, server, "drumbl")
    expect(page.locator(".drumbl-held").nth(0)).to_be_visible()
    expect(page.locator(".drumbl-stage.acting")).to_be_visible()


@pytest.mark.thorough
def test_one_person_finishes_a_race_against_bots_with_the_cards_flying(devices, server):
    page = devices.open(server.url, motion=True)
    page.locator(".shell-opponents").click()
    choose(page.locator("dialog .shell-row").first, "2")
    choose(page.locator("dialog .shell-row", has_text="Race"), "Race")
    page.locator("dialog .primary.large").click()
    wait_for_stage(page)
    page.evaluate(f"void setInterval({TAP_SOMETHING}, 20)")
    expect(results(page)).to_contain_text("3rd", timeout=90_000)


def test_a_whole_round_by_keyboard_is_announced_and_never_loses_the_focus(devices, start_server):
    hands = ["red-1 green-dig blue-skip wild", "red-draw2 blue-2 green-4 yellow-8 yellow-9"]
    table = deal(hands, deck="blue-3 blue-4 green-7 yellow-1 blue-7")
    page, others = sit(devices, start_server(pace=0.2), table, touch=False)

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            assert has_focus(page), key

    def reach(name, key):
        for _ in range(20):
            if (
                page.get_by_role("button", name=name, exact=True)
                .and_(page.locator(":focus"))
                .count()
            ):
                return
            page.keyboard.press(key)
        raise AssertionError(f"{key} never reached {name}")

    def play(name, *picker_keys):
        reach(name, "ArrowRight")
        press("Enter", *picker_keys)

    def hear(*sentences):
        expect(page.locator("#announcer p").last).to_have_text(sentences[-1])
        assert announcements(page)[-len(sentences) :] == list(sentences)
        assert has_focus(page)

    reach("Red 1", "Tab")
    hear("Your turn! Red 5 is on top, and the colour is Red. You can play Red 1 and Wild.")
    play("Blue Skip")
    hear("That card matches neither the colour nor the top card.")
    play("Red 1")
    hear("You played Red 1.")
    move(others[1], card="red-draw2")
    hear("Bo played Red Draw 2.", "You owe 2.", "You owe 2 cards! Tap the deck to take them.")
    press("Shift+Tab", "Enter")
    hear("You paid the bill: 2 cards.")
    move(others[1], "draw")
    turn = "Your turn! Red Draw 2 is on top, and the colour is Red. You can play Wild."
    hear("Bo drew a card.", turn)
    press("Tab")
    play("Wild", "ArrowRight", "ArrowRight", "Enter")
    hear("You played Wild: Green.")
    move(others[1], card="green-4")
    expect(card(page, "green-dig")).to_be_enabled()
    play("Green Dig", "ArrowRight", "ArrowRight", "Enter")
    hear("You played Green Dig.", "Bo must find number 2.")
    move(others[1], card="blue-2")
    expect(card(page, "blue-skip")).to_be_enabled()
    play("Blue Skip")
    expect(card(page, "blue-skip")).to_have_count(0)
    assert "Bo is skipped." in announcements(page)
    play("Blue 3")
    hear("You played Blue 3.", "You have one card left!")
    move(others[1], "draw")
    expect(card(page, "blue-4")).to_be_enabled()
    page.evaluate(TRAIL_THE_FOCUS)
    play("Blue 4")
    expect(page.locator("#announcer")).to_contain_text(
        "You played Blue 4.You win the round and 25 points.Round 2 opens on"
    )
    expect(page.locator(".drumbl-held").first).to_be_focused()
    assert page.evaluate("trail")[-2:] == ["drumbl-scores", "drumbl-held"]


@pytest.mark.thorough
def test_forty_cards_and_a_stacked_bill_fit_every_screen_in_german(devices, server):
    hands = [f"draw4 {some_cards(39)}", some_cards(12), "blue-1", "draw4 red-1", "draw4 red-1"]
    table = deal(hands, turn_seconds=240)
    table.state.turn, table.state.scores = 3, [120, 450, 210, 0, 88]
    page, others = sit(devices, server, table, LONGEST_NAMES, locale="de")
    move(others[3], card="draw4", colour="red")
    move(others[4], card="draw4", colour="blue")
    expect(page.locator(".drumbl-bill")).to_have_text("+8")
    check_screen(page, "drumbl-forty", PLAYER_SIZES)
    assert page.evaluate(COVERED_CARDS) == 0

    shared = devices.open(page.url + "/tv", TV)
    expect(shared.locator(".drumbl-seat")).to_have_count(5)
    expect(shared.locator(".drumbl-stage button:visible")).to_have_count(0)
    check_screen(shared, "drumbl-tv")
    watcher = join_by_link(devices, server, page.url[-4:], "Flo", locale="de")
    expect(watcher.locator(".drumbl-seat")).to_have_count(5)
    check_screen(watcher, "drumbl-watching", [LANDSCAPE])


def test_each_picker_fits_and_makes_its_move(devices, server):
    mine = "red-dump red-1 red-2 red-dig red-fetch swap blue-4"
    hands = [mine, "red-3 red-4 green-4", "red-reverse red-6 blue-8 blue-9"]
    table = deal(hands, mode="knockout", turn_seconds=240)
    page, others = sit(devices, server, table, LONGEST_NAMES, locale="de")
    for name in ("red-dig", "red-fetch"):
        tap(page, name)
        check_screen(page, f"drumbl-{name}", [LANDSCAPE])
        page.keyboard.press("Escape")

    tap(page, "red-dump")
    page.locator("dialog").get_by_role("button", name="Rot 2").tap()
    check_screen(page, "drumbl-dump", [LANDSCAPE])
    page.get_by_role("button", name="3 Karten abwerfen").tap()
    move(others[1], card="red-3")
    move(others[2], card="red-6")
    expect(card(page, "swap")).to_be_enabled()
    assert hand(page) == ["red-2", "blue-4", "swap"]

    tap(page, "swap")
    check_screen(page, "drumbl-swap", [LANDSCAPE])
    page.locator(".drumbl-target-choice").last.tap()
    page.locator("dialog").get_by_role("button", name="Grün").tap()
    expect(page.locator(".drumbl-in-force")).to_have_text("Grün")
    assert hand(page) == ["red-reverse", "blue-8", "blue-9"]


def test_a_jump_closes_an_open_picker_and_a_twin_in_hand_is_offered(devices, server):
    table = deal(["wild red-6 blue-1", "red-5 blue-2", "red-6 green-1", "blue-3"], jump_in=True)
    page, others = sit(devices, server, table)
    tap(page, "wild")
    expect(page.locator("dialog")).to_be_visible()
    move(others[1], card="red-5")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".drumbl-news")).to_have_text("Bo jumped in with Red 5.")
    move(others[2], card="red-6")
    expect(page.locator(".drumbl-title")).to_have_text("Jump in!")
    tap(page, "red-6")
    expect(page.locator(".drumbl-title")).to_have_text("Bo’s turn")


def test_someone_who_leaves_does_not_close_the_colour_picker(devices, server):
    page, others = sit(devices, server, deal(["wild swap blue-1", "red-5", "red-6"]))
    tap(page, "wild")
    expect(page.locator("dialog")).to_be_visible()
    others[2].send({"type": "leave", "id": 1})
    expect(page.locator(".drumbl-news")).to_contain_text("Cy")
    page.locator(".drumbl-colour-choice").first.tap()
    others[1].until(lambda update: update["view"]["top"] == "wild")


def test_a_power_card_explains_itself_out_of_turn_and_before_it_is_played(devices, server):
    table = deal(["blue-draw2 scramble", "red-2 red-3", "red-4 red-6"], jump_in=True)
    table.state.turn = 2
    page, others = sit(devices, server, table)
    expect(page.locator(".drumbl-news")).to_have_text("House rules: Jump in")
    tap(page, "blue-draw2")
    expect(page.locator(".toast")).to_have_text(
        "Blue Draw 2: The next player takes 2 cards, or passes the bill on."
    )
    move(others[2], card="red-4")
    expect(card(page, "scramble")).to_be_enabled()
    tap(page, "scramble")
    expect(page.locator("dialog")).to_contain_text("Every hand moves one seat on")
    expect(page.locator("dialog")).not_to_contain_text("you hold")


def test_what_befell_a_player_stays_in_sight_until_they_move(devices, server):
    table = deal(["red-1 blue-1", "red-2 red-3 red-4", "red-skip green-1"])
    table.state.turn = 2
    page, others = sit(devices, server, table)
    move(others[2], card="red-skip")
    move(others[1], card="red-2")
    move(others[2], "draw")
    expect(card(page, "red-1")).to_be_enabled()
    expect(page.locator(".drumbl-befell")).to_have_text("Cy skipped you.")
    tap(page, "red-1")
    expect(page.locator(".drumbl-befell")).to_be_empty()


@pytest.mark.thorough
def test_round_scores_the_ending_and_the_history_fit_a_full_table(devices, start_server):
    server = start_server(pace=20)
    hands = ["red-1", some_cards(22), "blue-1", some_cards(9, 1), "wild swap"]
    page, _ = sit(devices, server, deal(hands, target=5000), LONGEST_NAMES, locale="de")
    tap(page, "red-1")
    expect(page.locator(".drumbl-scores .drumbl-tally-row")).to_have_count(5)
    check_screen(page, "drumbl-scores", [LANDSCAPE, TV])
    page.close()

    page, _ = sit(devices, server, deal(hands, target=1), LONGEST_NAMES, locale="de")
    tap(page, "red-1")
    expect(results(page).locator(".drumbl-tally-row")).to_have_count(5)
    check_screen(page, "drumbl-ending")
    results(page).get_by_role("button", name="Verlauf").tap()
    shown = page.locator("[data-mode=history] .drumbl-seat-cards .drumbl-card")
    expect(shown).to_have_count(22 + 1 + 9 + 2)
    expect(shown.and_(page.locator("[data-suit=back]"))).to_have_count(0)
    check_screen(page, "drumbl-history", [LANDSCAPE])


@pytest.mark.thorough
def test_every_page_of_the_rules_fits_in_german(devices, server):
    page, _ = sit(devices, server, deal(["red-1", "red-2"], turn_seconds=240), locale="de")
    for number in how_to_pages(page):
        check_screen(page, f"drumbl-how-to-{number}")


def test_a_hand_too_long_for_the_screen_scrolls_to_a_playable_card(devices, server):
    table = deal([f"{cards(green_3=70)} wild", "red-1 red-2"])
    table.state.turn = 1
    page, others = sit(devices, server, table)
    expect(card(page, "wild")).not_to_be_in_viewport()
    move(others[1], card="red-1")
    expect(card(page, "wild")).to_be_in_viewport()


def test_a_big_table_fits_every_screen_from_the_deal_to_the_history(devices, server):
    hands = ["red-1", *(some_cards(10, seed) for seed in range(7))]
    table = deal(hands, mode="knockout", target=1, turn_seconds=240)
    page, _ = sit(devices, server, table, [*LONGEST_NAMES, "Bartholomew", "Jo", "Hannelore"])
    shared = devices.open(page.url + "/tv", TV)
    expect(shared.locator(".drumbl-seat")).to_have_count(8)
    assert shared.evaluate(CRAMPED, [".drumbl-seat", ".drumbl-deck", ".drumbl-status"]) == []
    shared.close()
    check_screen(page, "drumbl-eight")
    assert_roomy(page, [".drumbl-seat", ".drumbl-deck", ".drumbl-status", ".drumbl-hand"])

    tap(page, "red-1")
    results(page).get_by_role("button", name="History").tap()
    expect(page.locator("dialog .drumbl-seat:visible")).to_have_count(8)
    assert_roomy(page, ["dialog .drumbl-seat", "dialog .drumbl-deck"])


def test_five_players_and_a_long_hand_fit_the_smallest_phones(devices, server):
    table = deal([some_cards(20, seed) for seed in range(5)], turn_seconds=240)
    page, _ = sit(devices, server, table, LONGEST_NAMES, size=SMALLEST_PHONE)
    assert page.locator(".drumbl-deck").bounding_box()["width"] >= 44
    assert_roomy(page, [".drumbl-seat", ".drumbl-deck", ".drumbl-status", ".drumbl-hand"])


def test_moves_that_come_faster_than_their_flights_leave_the_whole_table_right(devices, server):
    hands = ["red-1 blue-1", "red-2 swap green-3 green-4", "red-4 yellow-5"]
    table = deal(hands, turn_seconds=0)
    table.state.turn = 1
    page, others = sit(devices, server, table, motion=True)
    move(others[1], card="red-2")
    move(others[2], card="red-4")
    expect(page.locator(".drumbl-title")).to_have_text("Your turn!")
    card(page, "red-1").click(position={"x": 24, "y": 24})
    move(others[1], card="swap", colour="green", target=0)
    expect(page.locator(".drumbl-title")).to_have_text("Cy’s turn")
    expect(page.locator(".drumbl-in-force")).to_have_text("Green")
    expect(page.locator(".drumbl-laid").last).to_contain_text("Swap", ignore_case=True)
    assert hand(page) == ["green-3", "green-4"]
