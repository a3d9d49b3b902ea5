import struct

from playwright.sync_api import expect

from droom.engine.clock import Timing
from droom.games.droll.actions import Stroke
from droom.words.theme import Theme
from tests.browser.droll.hands import finger_drag, lines_on, mouse_drag, pen_drag
from tests.browser.droll.seats import (
    FRAME,
    NAMES,
    PAD,
    all_act,
    button,
    heights,
    sit_down,
    skip_the_build_up,
)
from tests.browser.harness import LANDSCAPE, PHONE, announcements, has_focus
from tests.browser.steps import open_room, results, start_game
from tests.games.droll.table import Table, drawing, guessing, scoring
from tests.support.planting import plant

TOP, MIDDLE, BOTTOM = ([(0.2, y), (0.5, y), (0.8, y)] for y in (0.2, 0.5, 0.8))


def picture_changes(page, action):
    read = "document.querySelector('.droll-table').toDataURL()"
    before = page.evaluate(read)
    action()
    page.wait_for_function(f"(before) => {read} !== before", arg=before)


def test_three_people_draw_walk_round_guess_overturn_a_verdict_and_finish(devices, server):
    table = Table(options={"turns": 1}, timing=Timing("off"))
    for die, theme in zip(table.state.dice, ["desert", "pirates", "bakery"], strict=True):
        die.card = (Theme("unchosen"), Theme(theme))
    code, tokens = plant(server, table, NAMES)
    server.connect(code, tokens[0]).do("set_clocks", clocks="off")
    ann, bo, cy = pages = [
        devices.enter(server, code, tokens[0]),
        devices.enter(server, code, tokens[1], LANDSCAPE, touch=False),
        devices.enter(server, code, tokens[2], PHONE, motion=True),
    ]
    for page in pages:
        page.locator(".droll-theme").last.click()
    for page, drag in zip(pages, [finger_drag, mouse_drag, pen_drag], strict=True):
        drag(page, PAD, TOP)
        button(page, "Next face").click()
        drag(page, PAD, BOTTOM)
        assert heights(page) == [8]
        button(page, "Done").click()

    expect(ann.locator(".droll-guess")).to_have_count(2)
    picture_changes(ann, lambda: finger_drag(ann, FRAME, MIDDLE))
    picture_changes(bo, lambda: mouse_drag(bo, FRAME, MIDDLE))
    picture_changes(bo, lambda: bo.locator(FRAME).press("ArrowLeft"))
    guesses = [["pirate", "farm"], ["dessert", "bakery"], ["desert", "zoo"]]
    for page, texts in zip(pages, guesses, strict=True):
        page.locator(".droll-guess input").first.focus()
        for text in texts:
            page.keyboard.insert_text(text)
            page.keyboard.press("Enter")
        page.keyboard.press("Enter")

    skip_the_build_up(bo)
    bo.get_by_text("Count it?").click()
    expect(cy.locator(".droll-vote")).to_contain_text("Should “dessert” count for “desert”?")
    expect(bo.locator(".droll-vote")).to_contain_text("Waiting for Ann and Cy")
    button(ann, "Yes").click()
    expect(cy.locator(".droll-answer[data-outcome=right]")).to_have_count(2)
    expect(cy.locator(".droll-cheer")).to_have_text("Everyone got it!")
    assert "Cy guessed desert: right." in announcements(ann)
    assert has_focus(ann)
    for title in ["Die 2 of 3", "Die 3 of 3", "Game over"]:
        for page in pages:
            skip_the_build_up(page)
            button(page, "Next").click()
        for page in pages:
            expect(page.locator(".droll-step")).to_contain_text(title)

    expect(results(ann).locator(".shell-score")).to_have_text(["3 points", "3 points", "2 points"])
    expect(results(ann).locator(".droll-exhibit h4")).to_have_text(["desert", "pirates", "bakery"])
    faces = results(ann).locator(".droll-face").all()
    assert sum(len(lines_on(face)) for face in faces) == 6
    button(ann, "The gallery").click()
    expect(results(ann).locator(".droll-six").first).to_be_in_viewport(ratio=1)
    with ann.expect_download() as saved:
        button(ann, "Save picture").click()
    header = saved.value.path().read_bytes()[:24]
    assert (header[1:4], struct.unpack(">I", header[16:20])) == (b"PNG", (1492,))


def test_the_tools_a_second_finger_and_a_reload(devices, server):
    page, _ = sit_down(devices, server, drawing(options={"draw_seconds": 0}))
    place = page.locator(PAD).bounding_box()
    finger_drag(page, PAD, TOP, second_finger=[(0.5, 0.6), (0.4, 0.8), (0.2, 0.9)])
    [line] = lines_on(page.locator(PAD))
    assert {round(y, -1) for _, y in line} == {200}
    assert (page.locator(PAD).bounding_box(), page.evaluate("visualViewport.scale")) == (place, 1)

    finger_drag(page, PAD, MIDDLE)
    finger_drag(page, PAD, BOTTOM)
    button(page, "Eraser").click()
    finger_drag(page, PAD, [(0.5, 0.4), (0.5, 0.6)])
    assert heights(page) == [2, 8]
    button(page, "Clear").click()
    assert heights(page) == []
    button(page, "Undo").click()
    button(page, "Copy").click()
    expect(button(page, "Face 2, drawn")).to_have_attribute("aria-pressed", "true")
    button(page, "Copy").click(force=True)
    assert "You have used your one copy." in announcements(page)
    finger_drag(page, PAD, MIDDLE)
    button(page, "Done").click()
    expect(page.locator(".droll-waiting")).to_have_text("Waiting for Bo and Cy")

    page.reload()
    assert heights(page) == [2, 8, 5]
    button(page, "Face 1, drawn").click()
    assert heights(page) == [2, 8]


def test_the_page_warns_before_the_ink_runs_out(devices, server):
    table = drawing(options={"draw_seconds": 0})
    for _ in range(21):
        table.act(0, Stroke(5, [999] * 4000))
    page, _ = sit_down(devices, server, table)
    expect(page.locator(".droll-ink-warning")).to_have_text("Your pen is running low.")
    mouse_drag(page, PAD, TOP)
    assert heights(page) == [2]


def test_a_tap_leans_in_and_a_guess_that_is_only_typed_still_counts(devices, server):
    table = guessing(options={"guess_seconds": 0, "short": True})
    table.ready(0)
    page, others = sit_down(devices, server, table)
    frame = page.locator(FRAME).bounding_box()
    # Of three dice, one lies straight across the table.
    page.touchscreen.tap(frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] * 0.3)
    expect(button(page, "All dice")).to_be_visible()

    with page.expect_websocket() as opened:
        page.reload()
    page.get_by_role("textbox", name="Your guess for Bo’s die").focus()
    with opened.value.expect_event("framereceived", lambda frame: '"guess":"pirates"' in frame):
        page.keyboard.type("pirates")
    for _ in ("guessing", "the first die"):
        all_act(others, {"type": "ready"})
    skip_the_build_up(page)
    button(page, "Next").click()
    expect(page.locator(".droll-step")).to_contain_text("Die 2 of 3")
    skip_the_build_up(page)
    expect(page.locator(".droll-answer[data-outcome=right]")).to_contain_text("pirates")


def test_a_foul_takes_the_owner_s_points_off_the_scores(devices, server):
    table = scoring("bakery", "baker", timing=Timing("longest"))
    page, others = sit_down(devices, server, table)
    expect(page.locator(".seat-score")).to_have_text(["2", "1", "1"])
    button(page, "Foul").click()
    button(page, "Ask the table").click()
    others[0].until(lambda update: update["view"]["showing"]["vote"])
    all_act(others, {"type": "vote", "agree": True})
    expect(page.locator(".droll-foul")).to_be_visible()
    expect(page.locator(".seat-score")).to_have_text(["0", "1", "1"])
    assert has_focus(page)


def test_a_die_s_last_seconds_on_show_do_not_tick(devices, server):
    table = scoring("bakery", "baker", timing=Timing("longest"))
    page, _ = sit_down(devices, server, table)
    page.clock.install()
    page.reload()
    expect(page.locator(".droll-banner")).to_be_visible()
    page.clock.fast_forward(table.ms_left - 3000)
    expect(page.locator(".clock-ring.urgent")).to_be_attached()
    assert "5 seconds left." not in announcements(page)


def test_the_shared_screen_circles_the_dice(devices, server):
    code, _ = plant(server, guessing(), NAMES)
    tv = devices.open(f"{server.url}{code}/tv", LANDSCAPE, touch=False, motion=True)
    expect(tv.locator(".droll-onlooker")).to_be_visible()
    for _ in range(3):
        picture_changes(tv, lambda: None)


def test_people_are_dealt_the_hosts_themes(devices, server):
    host, code = open_room(devices, server, "droll")
    others = [server.connect(code, server.join(code, name)) for name in NAMES[1:]]
    button(host, "Edit: Your own themes").click()
    host.locator("dialog textarea").fill("".join(f"fête {c}, " for c in "abcdef"))
    button(host, "Use this list").click()
    button(host, "Done").click()
    expect(host.locator(".shell-lobby")).to_contain_text("6 themes read")

    start_game(host)
    expect(host.locator(".droll-theme")).to_contain_text(["fête", "fête"])
    assert others[0].catch_up()["view"]["card"][0].startswith("fête")
