"""A second tap does nothing else, and no work is thrown away."""

from playwright.sync_api import expect

from droom.games.droll.actions import Guess
from tests.browser.droll.hands import lines_on, mouse_drag
from tests.browser.droll.seats import NAMES, PAD, all_act, button, heights, sit_down
from tests.browser.harness import double_tap
from tests.games.droll.table import drawing, guessing
from tests.support.planting import plant

CUT_OFF = """(() => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (!(sessionStorage.cutOff && JSON.parse(text).type === "act")) send.call(this, text);
    };
})()"""


def test_double_taps_make_dots_but_press_each_button_once(devices, server):
    page, (bo, cy) = sit_down(devices, server, drawing(options={"draw_seconds": 0}))
    double_tap(page.locator(".droll-pad"))
    assert heights(page) == [5, 5]
    double_tap(button(page, "Done"))
    assert bo.until(lambda update: update["view"]["ready"])["view"]["ready"] == [0]
    expect(button(page, "Not yet")).to_be_visible()

    all_act([bo, cy], {"type": "ready"})
    all_act([bo], {"type": "guess", "die": 0, "text": "cars"})
    double_tap(button(page, "Done"))
    expect(button(page, "Not yet")).to_be_visible()
    # With the page's timers stopped, only the tap can end the build-up.
    page.evaluate("void (window.setTimeout = () => 0)")
    all_act([bo, cy], {"type": "ready"})
    double_tap(button(page, "Show me"))
    expect(button(page, "Next")).to_be_visible()

    page.locator(".droll-answer").click()
    bo.catch_up()
    assert bo.until(lambda update: update["view"]["showing"]["asking"])["view"]["ready"] == []
    double_tap(button(page, "Ask the table"))
    bo.until(lambda update: update["view"]["showing"]["vote"])
    expect(page.locator(".droll-vote")).to_contain_text("Waiting for Bo and Cy")


def test_a_line_outlives_a_pause_and_a_reload_and_a_cleared_copy_comes_back(devices, server):
    code, tokens = plant(server, drawing(options={"draw_seconds": 0}), NAMES)
    page, host = devices.enter(server, code, tokens[1]), server.connect(code, tokens[0])
    box = page.locator(PAD).bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + 200, box["y"] + box["height"] / 2)
    host.do("pause")
    expect(page.locator(".shell-pause")).to_be_visible()
    page.mouse.up()
    page.reload()
    [line] = lines_on(page.locator(PAD))
    assert line[-1][0] > 550
    host.do("pause", paused=False)

    button(page, "Copy").click()
    button(page, "Clear").click()
    mouse_drag(page, PAD, [(0.2, 0.8), (0.8, 0.8)])
    button(page, "Copy").click()
    button(page, "Done").click()
    host.until(lambda update: update["view"]["ready"])
    page.reload()
    assert heights(page) == [8]
    expect(page.locator(".droll-thumbs :not(.blank) > svg")).to_have_count(3)


def test_an_unsent_guess_outlives_a_reload_and_the_last_box_starts_the_countdown(devices, server):
    table = guessing(options={"short": True, "guess_seconds": 900})
    table.act(0, Guess(1, "boats"))
    code, tokens = plant(server, table, NAMES)
    page, bo = devices.enter(server, code, tokens[0]), server.connect(code, tokens[1])
    page.add_init_script(CUT_OFF)
    page.evaluate(f"sessionStorage.cutOff = 1; {CUT_OFF}")
    box = page.get_by_role("textbox", name="Your guess for Cy’s die")
    box.fill("sand")
    page.reload()
    expect(box).to_have_value("sand")
    assert bo.catch_up()["view"]["countdown_by"] is None

    page.evaluate("delete sessionStorage.cutOff")
    page.reload()
    box.fill("desert")
    bo.until(lambda update: update["view"]["countdown_by"] == 0)
    expect(box).to_be_focused()
