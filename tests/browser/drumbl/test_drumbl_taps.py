"""Real touches: a second tap makes no second move, unless it is one of a run of draws."""

from playwright.sync_api import expect

from tests.browser.drumbl.seats import card, hand, move, sit, tap
from tests.browser.harness import double_tap
from tests.games.drumbl.positions import deal

HOLD_THE_NEXT_MOVE = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (message) {
        if (!message.includes("red-skip")) return send.call(this, message);
        window.release = () => send.call(this, message);
    };
}"""


def held(page, count):
    expect(page.locator(".drumbl-held")).to_have_count(count)


def test_a_double_tap_makes_one_move(devices, server):
    mine = "red-1 red-2 red-skip red-skip red-reverse wild swap"
    page, _ = sit(devices, server, deal([mine, "blue-1 blue-2"], deck="red-9", turn_seconds=240))
    for name in ("wild", "swap"):
        double_tap(card(page, name), 280)
        expect(page.locator(".drumbl-colour-choice")).to_have_count(4)
        page.keyboard.press("Escape")

    # With two players each skip gives the turn back, and a card that fits takes its place.
    for left in (6, 5):
        double_tap(page.locator("[data-card=red-skip]").last, 280)
        held(page, left)
    double_tap(page.locator(".drumbl-deck"), 280)
    expect(page.locator(".drumbl-title")).to_have_text("It fits!")
    assert hand(page) == ["red-1", "red-2", "red-9", "red-reverse", "wild", "swap"]


def test_a_card_that_leaves_in_the_middle_of_a_tap_does_not_pass_it_on(devices, server):
    table = deal(["red-1 red-skip red-reverse", "blue-1 blue-2"], turn_seconds=240)
    page, _ = sit(devices, server, table)
    box = card(page, "red-skip").bounding_box()
    finger = [{"x": box["x"] + 20, "y": box["y"] + 40}]
    cdp = page.context.new_cdp_session(page)
    page.evaluate("window.hurried = true")
    page.evaluate(HOLD_THE_NEXT_MOVE)
    card(page, "red-skip").press("Enter")
    page.wait_for_function("() => window.release")
    cdp.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    page.evaluate("release()")
    held(page, 2)
    cdp.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate("window.hurried = false")
    page.locator(".drumbl-deck").tap()
    expect(page.locator(".drumbl-title")).to_have_text("Bo’s turn")
    assert hand(page) == ["red-1", "red-reverse", "blue-9"]


def test_quick_draws_for_a_demand_all_count_and_stop_at_the_answer(devices, server):
    deck = "blue-2 blue-3 green-4 blue-5"
    table = deal(["blue-1", "red-fetch red-1"], deck=deck, turn_seconds=240)
    table.state.turn = 1
    page, others = sit(devices, server, table)
    move(others[1], card="red-fetch", colour="green")
    expect(page.locator(".drumbl-title")).to_have_text("Find a green card!")
    for count in (3, 4):
        double_tap(page.locator(".drumbl-deck"), 120)
        held(page, count)
    expect(card(page, "green-4")).to_be_enabled()
    expect(page.locator(".toast")).to_have_count(0)


def test_a_seven_or_a_zero_asks_before_it_gives_a_hand_away(devices, server):
    table = deal(["red-0 red-7 green-1", "blue-1 blue-2"], seven_zero=True, turn_seconds=240)
    page, _ = sit(devices, server, table)
    expect(page.locator(".drumbl-lent")).to_have_count(2)
    tap(page, "red-0")
    expect(page.locator("dialog")).to_contain_text("This gives your hand away")
    page.keyboard.press("Escape")
    tap(page, "red-7")
    page.get_by_role("button", name="Play it").tap()
    expect(card(page, "blue-1")).to_be_visible()


def test_a_double_click_on_the_deck_does_not_keep_a_card_that_comes_in_the_middle(devices, server):
    table = deal(["blue-1", "blue-2"], deck="red-9", turn_seconds=240)
    page, _ = sit(devices, server, table, touch=False)
    page.evaluate(HOLD_THE_NEXT_MOVE.replace("red-skip", "draw"))
    page.evaluate("window.hurried = true")
    page.locator(".drumbl-deck").click()
    page.mouse.down(click_count=2)
    page.evaluate("release()")
    expect(page.locator(".drumbl-title")).to_have_text("It fits!")
    page.mouse.up(click_count=2)
    page.evaluate("window.hurried = false")
    card(page, "red-9").click()
    expect(page.locator(".drumbl-news")).to_contain_text("You played Red 9")
