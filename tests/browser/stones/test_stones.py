import math
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import (
    PLAYER_SIZES,
    TV,
    announcements,
    check_screen,
    double_tap,
    has_focus,
)
from tests.browser.steps import how_to_pages, play_alone, results, start_game
from tests.browser.stones import positions

TIGHT_SIZES = [(320, 568), (667, 375)]
GAMES = ["offerings", "clans", "vigil"]
OPEN = {
    "offerings": ".stones-key[aria-disabled=false]",
    "clans": ".stones-held-card[aria-disabled=false]",
    "vigil": ".stones-choice [aria-disabled=false]",
}
OUT_OF_TIME = {
    "offerings": "Time ran out, so you bid your lowest.",
    "clans": "Time ran out, so your lowest card was played.",
    "vigil": "Time ran out, so you left the circle.",
}
# The shell keeps only the latest announcements, so a whole game's are collected as they come.
LISTEN = """() => {
    const log = document.querySelector("#announcer");
    const texts = (lines) => [...lines].map((line) => line.textContent);
    window.heard = texts(log.children);
    const note = (changes) => heard.push(...changes.flatMap((change) => texts(change.addedNodes)));
    new MutationObserver(note).observe(log, { childList: true });
}"""


def turns(page, game):
    """Yield the first control that can be used, each time there is one, until the game ends."""
    while True:
        page.wait_for_function(
            "(wanted) => document.querySelector(wanted)",
            arg=f"{OPEN[game]}, .shell-end:not([hidden])",
        )
        if results(page).is_visible():
            return
        yield page.locator(OPEN[game]).first


def walk_to(page, selector, key="Tab"):
    for _ in range(12):
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{key} never reaches {selector}")


def heard(page, pattern):
    return sum(bool(re.search(pattern, line)) for line in page.evaluate("heard"))


def enter(devices, server, table, **details):
    code, token = positions.seat(server, table)
    page = devices.enter(server, code, token, **details)
    expect(page.locator(".seat-tile").first).to_be_visible()
    return page


def scores(page, within=".stones-table"):
    return page.locator(f"{within} .seat-score").all_text_contents()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_by_touch_from_the_home_page_to_its_history(devices, server, game):
    page = play_alone(devices, server, game, bots=1)
    for turn, control in enumerate(turns(page, game)):
        if game == "vigil":
            page.locator(".stones-leave" if turn % 2 else ".stones-stay").tap()
            continue
        if control.get_attribute("aria-pressed") == "false":
            control.tap()
        page.locator(".stones-controls .primary").tap()
    final = scores(page)
    listed = results(page).locator(".shell-score").all_text_contents()
    assert sorted(line.split()[0] for line in listed) == sorted(final)

    page.get_by_role("button", name="History").tap()
    history = page.locator(".shell-history")
    expect(history.locator(".seat-score")).to_have_text(["0", "0"])
    for _ in range(2):
        history.get_by_role("button", name="Next move").tap()
    face_up = {"offerings": ".seat-tile .stones-bid:not(.is-sealed)"}
    expect(history.locator(face_up.get(game, ".stones-deck .stones-card")).first).to_be_visible()
    check_screen(page, f"{game}-history")
    history.get_by_role("slider").press("End")
    expect(history.locator(".seat-score")).to_have_text(final)


def test_offerings_by_keyboard_alone(devices, server):
    page = play_alone(devices, server, "offerings", bots=2, touch=False)
    page.evaluate(LISTEN)
    walk_to(page, ".stones-key")
    for _ in turns(page, "offerings"):
        assert has_focus(page)
        walk_to(page, OPEN["offerings"], "ArrowRight")
        if not page.locator(".stones-key[aria-pressed=true]").count():
            page.keyboard.press("Enter")
        page.keyboard.press("Enter")
    assert has_focus(page)
    assert heard(page, r"^Your bid is sealed\.$") == 10
    assert heard(page, r"(highest|lowest) bid, \d+\.$|nobody takes") == 10
    assert heard(page, r"^[+−]\d+ is on offer\.") >= 9


def test_clans_by_keyboard_alone(devices, server):
    page = play_alone(devices, server, "clans", bots=1, touch=False)
    page.evaluate(LISTEN)
    for turn, _ in enumerate(turns(page, "clans")):
        if turn == 0:
            walk_to(page, ".stones-bar-button")
            for key in ("Enter", "ArrowRight", "Escape", "Enter", "ArrowLeft", "Tab", "Enter"):
                page.keyboard.press(key)
                assert has_focus(page)
        else:
            walk_to(page, ".stones-held-card", "Shift+Tab")
            page.keyboard.press("Enter")
            page.keyboard.press("Enter")
        assert has_focus(page)
    assert heard(page, r"^You put a bar between \d+ and \d+\.$") == 1
    assert heard(page, r"^You take (day|night) \d+\. Stones \d+ to \d+ ") == 7
    assert heard(page, r"^You draw (day|night) \d+\.$") == 7
    assert heard(page, r"^Place a disk on .*\? You would have \d+\.$") == 7
    assert heard(page, r" (takes (day|night)|puts a bar)") >= 7


def test_vigil_by_keyboard_alone(devices, server):
    page = play_alone(devices, server, "vigil", bots=2, touch=False)
    page.evaluate(LISTEN)
    for _ in turns(page, "vigil"):
        walk_to(page, ".stones-leave")
        page.keyboard.press("Enter")
        assert has_focus(page)
    assert heard(page, r"^You leave .*bank \d+: \d+ carried, \d+ from the altar\.") == 5
    assert heard(page, r"^Stay or leave\? You carry \d+, the altar holds 3, and 4 of \d+ ") >= 4
    assert heard(page, r"^Vigil \d begins\.") >= 4


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("position", "seats"),
    [(positions.bids_revealed, 10), (positions.clans_turn, 5), (positions.choosing, 100)],
)
def test_a_full_table_in_german_at_every_size_and_on_tv(devices, server, position, seats):
    table = position(seats)
    page = enter(devices, server, table, locale="de-DE")
    check_screen(page, f"{table.game.id}-full", [*PLAYER_SIZES, *TIGHT_SIZES])
    for number in how_to_pages(page):
        check_screen(page, f"{table.game.id}-how-to-{number}")
    tv = devices.open(f"{page.url}/tv", TV)
    expect(tv.locator(".seat-tile")).to_have_count(min(seats, 10))
    expect(tv.locator(".stones-table button:visible")).to_have_count(0)
    check_screen(tv, f"{table.game.id}-tv")


def test_a_spent_bid_says_why_and_a_picked_bid_is_not_yet_sent(devices, server):
    table = positions.bidding(3)
    page = enter(devices, server, table, motion=True)
    spent = min(set(range(1, 11)) - set(table.view(0).playable))
    page.locator(".stones-key").nth(spent - 1).tap(force=True)
    assert announcements(page)[-1] == f"You have already used your {spent}."
    page.locator(OPEN["offerings"]).first.tap()
    expect(page.locator(".stones-key[aria-pressed=true]")).to_have_count(1)
    expect(page.locator(".stones-progress")).to_have_text("Card 5/10")
    check_screen(page, "offerings-picked")
    page.get_by_role("button", name="Seal").tap()
    expect(page.locator(".stones-progress")).to_have_text("Card 6/10")


def test_a_touch_on_the_ring_moves_the_bar_to_the_nearest_gap_and_shows_the_result(devices, server):
    table = positions.reach("clans", 2, lambda view: view.round == 2 and view.choices)
    page = enter(devices, server, table, motion=True)
    page.locator(".stones-bar-button").tap()
    ring = page.locator(".stones-ring").bounding_box()
    page.touchscreen.tap(ring["x"] + ring["width"] / 2, ring["y"] + ring["height"] * 0.9)
    expect(page.locator(".stones-status")).to_have_text("Bar between 15 and 16?")
    expect(page.locator(".stones-payout")).to_have_count(len(table.view(0).regions) + 1)
    check_screen(page, "clans-bar")
    page.get_by_role("button", name="Place").tap()
    expect(page.locator("#announcer")).to_contain_text("You put a bar between 15 and 16.")


def test_a_finger_drags_the_bar_round_the_ring_and_lifting_it_places_nothing(devices, server):
    table = positions.reach("clans", 2, lambda view: view.round == 1 and view.choices)
    page = enter(devices, server, table)
    page.locator(".stones-bar-button").tap()
    ring = page.locator(".stones-ring").bounding_box()
    finger = page.context.new_cdp_session(page)

    def touch(kind, after_stone):
        angle, half = after_stone / 30 * math.tau, ring["width"] / 2
        x = ring["x"] + half * (1 + 0.8 * math.sin(angle))
        y = ring["y"] + half * (1 - 0.8 * math.cos(angle))
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})

    touch("touchStart", 4)
    # No bar may go within three stones of another, so from 11 it jumps to the nearest open gap.
    for after_stone, left in [(6, 6), (11, 13), (16, 16), (25, 25)]:
        touch("touchMove", after_stone)
        expect(page.locator(".stones-status")).to_have_text(f"Bar between {left} and {left + 1}?")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    # Chromium takes a tap so soon after a swipe as a wish to stop the swipe.
    page.get_by_role("button", name="Place").click()
    expect(page.locator("#announcer")).to_contain_text("You put a bar between 25 and 26.")


def test_each_held_card_shows_what_it_would_gain(devices, server):
    table = positions.clans_turn(3)
    view = table.view(0)
    gains = [choice.scores[0] - view.scores[0] for choice in view.choices[: len(view.hand)]]
    assert any(gains)
    page = enter(devices, server, table)
    shown = page.locator(".stones-held-card .stones-change")
    expect(shown).to_have_text([f"+{gain}" if gain else "" for gain in gains])


@pytest.mark.parametrize("game", GAMES)
def test_a_player_who_runs_out_of_time_is_told_what_was_done(devices, server, game):
    code, token = server.create(game, {"decision_seconds": 1})
    server.connect(code, server.join(code, "Bo"))
    page = devices.enter(server, code, token)
    start_game(page)
    expect(page.locator(".toast")).to_have_text(OUT_OF_TIME[game])
    assert OUT_OF_TIME[game] in announcements(page)


def test_the_regions_are_counted_one_by_one_up_to_the_final_scores(devices, start_server):
    table = positions.reach("clans", 2, lambda view: view.turns == [0] and len(view.bars) < 7)
    [choice, *_] = table.view(0).choices
    page = enter(devices, start_server(pace=100), table, motion=True)
    page.evaluate(LISTEN)
    page.locator(OPEN["clans"]).first.tap()
    page.get_by_role("button", name="Place").tap()
    expect(page.locator(".stones-news").first).to_have_text(re.compile(r"^Stones \d+ to 30 "))
    assert heard(page, r"^Stones \d+ to \d+ ") == len(table.view(0).regions)
    expect(page.locator(".seat-score")).to_have_text([str(n) for n in choice.scores])


def test_a_crowd_shows_the_leaders_and_me_and_lists_everyone_on_request(devices, server):
    page = enter(devices, server, positions.choosing(100))
    expect(page.locator(".seat-tile:visible")).to_have_count(4)
    expect(page.locator(".seat-tile.mine")).to_be_visible()
    page.locator(".stones-headcount").tap()
    banks = [int(score) for score in scores(page, "dialog")]
    assert (len(banks), banks) == (100, sorted(banks, reverse=True))


def test_a_spectator_sees_why_the_vigil_ended_and_has_no_controls(devices, server):
    table = positions.second_omen(2)
    code, _ = positions.seat(server, table)
    page = devices.enter(server, code, server.join(code, "Zed"))
    expect(page.locator(".stones-news").first).to_contain_text(re.compile(r"A second \w+ omen!"))
    expect(page.locator(".stones-gauge-risk b")).to_have_text("–")
    expect(page.locator(".stones-controls")).to_be_hidden()
    check_screen(page, "vigil-spectator")


def test_a_double_tap_picks_a_bid_without_sealing_it(devices, server):
    page = enter(devices, server, positions.bidding(3))
    double_tap(page.locator(OPEN["offerings"]).first)
    expect(page.locator(".stones-seal")).to_have_attribute("aria-disabled", "false")
    double_tap(page.locator(".stones-seal"))
    expect(page.locator(".stones-progress")).to_have_text("Card 6/10")
    expect(page.locator(".stones-key.is-spent")).to_have_count(5)


def test_a_double_tap_tries_a_card_or_a_bar_and_does_no_more(devices, server):
    table = positions.reach("clans", 2, lambda view: view.round == 1 and view.choices)
    page = enter(devices, server, table)
    double_tap(page.locator(OPEN["clans"]).first)
    expect(page.locator(".stones-status")).to_contain_text("Place a disk on")
    double_tap(page.locator(".stones-bar-button"))
    expect(page.locator(".stones-status")).to_have_text("Bar between 3 and 4?")
    double_tap(page.get_by_role("button", name="Cancel"))
    expect(page.locator(".stones-status")).to_have_text("Your turn: pick a card or a bar")


def test_a_double_tap_on_stay_answers_one_card_only(devices, server):
    ann, bo = server.party("vigil", {"decision_seconds": 0})
    bo.until(lambda update: update["awaited"])
    cards = len(bo.view["cards"])
    bo.act({"type": "stay"})
    page = devices.enter(server, ann.code, ann.token)
    double_tap(page.locator(".stones-stay"))
    bo.until(lambda u: u["awaited"] and (u["view"]["vigil"], len(u["view"]["cards"])) != (1, cards))
    expect(page.locator(OPEN["vigil"])).to_have_count(2)
    bo.catch_up()
    assert bo.view["awaited"] == [0, 1]


@pytest.mark.parametrize("position", [positions.bidding, positions.clans_turn, positions.choosing])
def test_nothing_is_animated_while_the_table_waits(devices, server, position):
    page = enter(devices, server, position(3), motion=True)
    endless = """table => table.getAnimations({ subtree: true })
        .filter(({ effect }) => effect.getTiming().iterations === Infinity).length"""
    assert page.locator(".stones-table").evaluate(endless) == 0


def test_the_news_has_a_long_name_whole_and_follows_a_change_of_it(devices, server):
    people = server.party("clans", {"decision_seconds": 0}, ("Maximiliane Sonnenschein", "Kwabena"))
    mover = next(person for person in people if person.update["awaited"])
    tv = devices.open(f"{server.url}{mover.code}/tv", TV)
    name = mover.room["members"][people.index(mover)]["name"]
    expect(tv.locator(".stones-status")).to_have_text(f"Waiting for {name}")
    mover.act(mover.view["choices"][0]["action"])
    expect(tv.locator(".stones-news")).to_contain_text(f"{name} takes")
    mover.do("rename", name="Max")
    expect(tv.locator(".stones-news")).to_contain_text("Max takes")
