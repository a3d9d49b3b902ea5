"""A second tap never does something else, and quick taps that are meant all count."""

import pytest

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
        ("button('Draw', { 'aria-pressed': true })", 1),
        ("h('div', { style, onpointerdown: () => taps.push('dot') })", 1),
        ("button('Draw')", 2),
        ("button('Draw' + taps.length)", 2),
    ],
)
def test_a_second_tap_counts_only_on_the_same_control(page, after, taps):
    page.evaluate(SCREEN.replace("NEXT", after))
    double_tap(page.locator("main button"), 280)
    assert len(page.evaluate("taps")) == taps


def test_a_double_click_does_not_fall_through_but_two_clicks_do(page):
    page.evaluate(SCREEN.replace("NEXT", "button(taps.length % 2 ? 'Keep' : 'Draw')"))
    page.evaluate("window.hurried = true")
    page.locator("main button").dblclick()
    page.locator("main button").click()
    assert page.evaluate("taps") == ["Draw", "Keep"]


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
