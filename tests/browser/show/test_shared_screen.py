"""Getting the shared screen onto a television, and what it does there untouched."""

import re

from playwright.sync_api import expect

from droom.engine import find_game, make_bot
from droom.engine.playout import Playout
from tests.browser.harness import TV, check_screen
from tests.browser.shell.rooms import button, shared_screen
from tests.support.planting import plant

NAMES = ["Ann", "Kwabena", "Zoë", "Grandma Rosalind", "Bo", "Bartholomäus", "Mei", "Priya"]
UNTOUCHED = """
    window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (time) {
        notes += 1;
        window.hasKnocked ||= this.type === "triangle";
        start.call(this, time);
    };
    let isAllowed = false;
    addEventListener("keydown", () => (isAllowed = true), true);
    window.AudioContext = class extends AudioContext {
        constructor() { super(); this.suspend() }
        get state() { return isAllowed ? super.state : "suspended" }
        async resume() { if (isAllowed) await super.resume() }
    };"""
IN_SIGHT = """(rows) => rows.filter((row) => {
    const { top, bottom, height } = row.getBoundingClientRect();
    const box = row.closest(".shell-results, .shell-seating").getBoundingClientRect();
    return height && top >= box.top && bottom <= box.bottom;
}).map((row) => row.getAttribute("key"))"""


def crowd(count):
    return [f"{NAMES[number % len(NAMES)]} {number}" for number in range(count)]


def test_a_television_that_types_the_code_is_one_click_from_the_shared_screen(devices, server):
    (ann,) = server.party("vigil", names=["Ann"], start=False)
    page = devices.open(server.url + ann.code, TV, touch=False)
    page.get_by_role("link", name="This is the TV").click()
    expect(page.locator(".shell-tv-lobby .lesson-card:visible")).to_contain_text("Gather gold")
    ann.catch_up()
    assert len(ann.room["members"]) == 1


def test_any_key_wakes_the_music_and_its_own_switch_outlasts_a_reload(devices, server):
    ann, _ = server.party("clans", start=False)
    page = devices.open(size=TV, touch=False)
    page.add_init_script(UNTOUCHED)
    page.goto(f"{server.url}{ann.code}/tv")
    expect(page.locator(".shell-wake")).to_be_visible()
    check_screen(page, "tv-asleep")
    assert page.evaluate("notes") == 0
    page.keyboard.press("ArrowDown")
    page.wait_for_function("() => notes > 0")
    expect(page.locator(".shell-wake")).to_have_count(0)
    button(page, "Music").click()
    check_screen(page, "tv-switches")
    page.reload()
    expect(page.locator(".shell-door")).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(button(page, "Music")).to_have_attribute("aria-pressed", "false")
    expect(button(page, "Effects")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".shell-wake")).to_have_count(0)
    assert page.evaluate("notes") == 0
    page.keyboard.press("e")
    page.keyboard.press("m")
    page.wait_for_function("() => notes > 0")
    # With the effects off, only the pulse under a clock knocks.
    assert not page.evaluate("hasKnocked")
    ann.do("start")
    page.wait_for_function("() => hasKnocked")


def test_sixty_in_the_lobby_all_find_their_names_at_once(devices, server):
    (host,) = server.party("vigil", names=["Ann"], start=False)
    for name in crowd(59):
        server.join(host.code, name)
    screen = shared_screen(devices, server, host.code)
    rows = screen.locator(".shell-crowd li")
    expect(rows).to_have_count(60)
    check_screen(screen, "tv-sixty")
    assert len(rows.evaluate_all(IN_SIGHT)) == 60
    last = rows.last.bounding_box()
    assert last["y"] + last["height"] > 0.85 * TV[1]


def test_places_that_do_not_fit_take_turns_and_say_which_they_are(devices, server):
    vigil = find_game("vigil")
    table = Playout(vigil, [make_bot(vigil, "easy") for _ in range(60)])
    table.play_to_end()
    del table.bots[0]
    code, _ = plant(server, table, crowd(60))
    screen = devices.open(size=TV, touch=False)
    screen.clock.install()
    screen.goto(f"{server.url}{code}/tv")
    places = screen.locator(".shell-places")
    expect(places).to_have_attribute("data-range", re.compile(r"^1.\d\d of 60$"))
    check_screen(screen, "tv-end-sixty")
    first = places.locator("li").evaluate_all(IN_SIGHT)
    screen.clock.run_for(9000)
    expect(places).to_have_attribute("data-range", re.compile(r"^\d\d.60 of 60$"))
    assert len({*first, *places.locator("li").evaluate_all(IN_SIGHT)}) == 60


def test_a_screen_whose_room_is_deleted_says_so_and_takes_another_code(devices, server):
    devices.expect_errors("404")
    (ann,), (bo,) = (server.party("droll", names=[name], start=False) for name in ("Ann", "Bo"))
    screen = shared_screen(devices, server, ann.code)
    expect(screen.get_by_text("Ann")).to_be_visible()
    server.request("DELETE", f"api/rooms/{ann.code}", token=ann.token)
    expect(screen.locator("h1")).to_have_text("This room has closed")
    check_screen(screen, "tv-deleted")
    screen.reload()
    expect(screen.locator("h1")).to_have_text("Nothing here")
    screen.get_by_label("Got a code?").fill(bo.code)
    button(screen, "Join").click()
    expect(screen.locator(".shell-tv-lobby")).to_contain_text("Bo")
