"""A second tap never does something else, and quick taps that are meant all count."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.harness import double_tap

SCREEN = """() => {
    window.taps = [];
    const style = { width: "200px", height: "200px" };
    const button = (words, more) => h("button", { style, ...more, onclick() {
        taps.push(words);
        render(root, NEXT);
    } }, words);
    render(root, button("Draw"));
}"""


@pytest.mark.parametrize(
    ("after", "taps"),
    [
        ("button('Keep')", 1),
        ("button('Draw', { key: 'its neighbour' })", 1),
        ("button('Draw', { 'aria-pressed': false })", 1),
        ("h('div', { style, onpointerdown: () => taps.push('dot') })", 1),
        ("button('Draw')", 2),
        ("button('Draw' + taps.length)", 2),
    ],
)
def test_a_second_tap_counts_only_on_the_same_control(page, after, taps):
    page.evaluate(SCREEN.replace("NEXT", after))
    double_tap(page.locator("main button"), 280)
    assert len(page.evaluate("taps")) == taps


def take_turns(page):
    """A button that says Draw and Keep by turns, pressed at the test's own pace from now on."""
    page.evaluate(SCREEN.replace("NEXT", "button(taps.length % 2 ? 'Keep' : 'Draw')"))
    page.locator("main button").hover()
    page.locator("main button").focus()
    page.wait_for_timeout(300)
    page.evaluate("window.hurried = true")


def press_enter(page, *presses):
    """Each press is its seconds after the first, and whether it is the key repeating itself."""
    cdp, start = page.context.new_cdp_session(page), time.time()
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13}
    for after, repeats in presses:
        cdp.send(
            "Input.dispatchKeyEvent", enter | {"timestamp": start + after, "autoRepeat": repeats}
        )


def test_a_double_click_does_not_fall_through_but_two_clicks_do(page):
    take_turns(page)
    page.locator("main button").dblclick()
    page.locator("main button").click()
    assert page.evaluate("taps") == ["Draw", "Keep"]


def test_a_click_does_not_take_a_meaning_that_came_while_the_mouse_was_down(page):
    take_turns(page)
    page.mouse.down()
    page.evaluate("document.querySelector('main button').textContent = 'Keep'")
    page.mouse.up()
    assert page.evaluate("taps") == []


@pytest.mark.parametrize(
    ("second", "taps"), [((0.3, False), 1), ((9, True), 1), ((9, False), 2)], ids=str
)
def test_an_enter_that_is_doubled_or_held_counts_once(page, second, taps):
    take_turns(page)
    press_enter(page, (0, False), second)
    assert page.evaluate("taps") == ["Draw", "Keep"][:taps]


def test_two_enters_do_not_answer_the_question_that_the_first_one_opened(page):
    page.evaluate("""() => {
        const choices = [{ value: "red", label: "Red" }];
        render(root, h("button", { onclick: () => pick({ title: "Colour", choices }) }, "Wild"));
        root.firstChild.focus();
    }""")
    page.wait_for_timeout(300)
    page.evaluate("window.hurried = true")
    press_enter(page, (0, False), (0.3, False))
    expect(page.get_by_role("button", name="Red")).to_be_focused()


@pytest.mark.parametrize("part", ["label", "input"])
def test_a_double_tap_throws_a_switch_once(page, part):
    page.evaluate("""() => {
        window.thrown = [];
        render(root, switchRow({ label: "Lock", value: false, onChange: (on) => thrown.push(on) }));
    }""")
    double_tap(page.locator(f"main {part}"))
    assert page.evaluate("thrown") == [True]


@pytest.mark.parametrize("marks", [{"isComposing": True}, {"keyCode": 229}], ids=str)
def test_the_enter_that_ends_a_composition_is_the_input_methods_alone(page, marks):
    heard = page.evaluate(
        """(marks) => {
            const heard = [];
            render(root, h("input", { onkeydown: ({ keyCode }) => heard.push(keyCode) }));
            for (const more of [marks, { keyCode: 13 }]) {
                const enter = new KeyboardEvent("keydown", { key: "Enter", ...more });
                root.firstChild.dispatchEvent(enter);
            }
            return heard;
        }""",
        marks,
    )
    assert heard == [13]


def test_quick_dots_on_a_drawing_all_count(page):
    page.evaluate("""() => {
        const style = { width: "200px", height: "200px" };
        const dotted = () => h("p", { style }, root.textContent + ".");
        const dot = () => root.firstChild.replaceChildren(dotted());
        render(root, h("div", { style, onpointerdown: dot }));
    }""")
    double_tap(page.locator("main div"), 120)
    assert page.locator("main").inner_text() == ".."


@pytest.mark.parametrize(("words", "taps"), [("Vote", []), ("Guess", ["Guess"])])
def test_a_control_that_appears_under_a_finger_takes_no_tap_unless_it_was_there(page, words, taps):
    page.evaluate(
        """async (words) => {
            window.taps = [];
            const button = (words) => h("button", { onclick: () => taps.push(words) }, words);
            root.replaceChildren(button("Guess"));
            await new Promise((done) => setTimeout(done, 300));
            window.hurried = true;
            addEventListener("pointerup", () => root.replaceChildren(button(words)));
        }""",
        words,
    )
    page.locator("main button").tap()
    assert page.evaluate("taps") == taps
