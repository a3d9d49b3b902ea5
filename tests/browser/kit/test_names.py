"""A name fits its box: never broken inside a word, and never cut to the same letters as another."""

import pytest
from playwright.sync_api import expect

SHOW = """([names, width, wraps]) => {
    const style = { width: `${width}px`, "font-size": "20px" };
    render(root, names.map((name) => h("p.display", { style }, personName(name))));
    for (const node of root.querySelectorAll("bdi")) node.style.whiteSpace = wraps ? "normal" : "";
}"""


def shown(page, names, width, wraps=False):
    page.evaluate(SHOW, [names, width, wraps])
    expect(page.locator("bdi[data-fitted]")).to_have_count(len(names))
    expect(page.locator("bdi")).to_have_text(names)
    return page.locator("bdi").evaluate_all("(all) => all.map((node) => node.dataset.fitted)")


def test_a_long_word_shrinks_rather_than_break(page):
    assert shown(page, ["Infrastructure"], 105, wraps=True) == ["Infrastructure"]
    assert page.locator("bdi").bounding_box()["height"] < 30


@pytest.mark.parametrize("width", [45, 70])
def test_names_that_start_alike_are_cut_to_different_letters(page, width):
    names = [f"{who} {name}" for who in ("Grandma", "Grandpa") for name in ("Josephine", "Josef")]
    names += ["Bartholomew the Great", "Bartholomew the Great 2"]
    assert len(set(shown(page, names, width))) == len(names)


def test_a_name_that_comes_to_fit_is_shown_as_it_is(page):
    shown(page, ["Grandma Josephine"], 70)
    page.evaluate(SHOW, [["Gran"], 70, False])
    expect(page.locator("bdi[data-fitted]")).to_have_count(0)


def test_a_long_name_does_not_crowd_out_its_partner(page):
    (fitted,) = shown(page, ["Bartholomew the Great & Tim"], 110)
    assert fitted.startswith("Barth")
    assert fitted.endswith("… & Tim")


def test_a_pair_is_cut_alike_whether_or_not_one_of_them_is_named_alone(page):
    pair = "Bartholomew the Great & Grandpa Joe"
    (alone,) = shown(page, [pair], 110)
    assert shown(page, ["Bartholomew the Great", pair], 110)[1] == alone


@pytest.mark.parametrize("wraps", [False, True])
def test_no_letter_of_what_is_shown_is_clipped(page, wraps):
    for width in range(60, 125, 8):
        shown(page, ["Bartholomäus", "Infrastructure"], width, wraps)
        spare = page.locator("bdi").evaluate_all("""async (names) => {
            await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
            return names.map((name) => {
                const { fontSize } = getComputedStyle(name, "::after");
                const style = { "font-size": fontSize, position: "absolute" };
                const copy = root.appendChild(h("span.display", { style }, name.dataset.fitted));
                return name.clientWidth - copy.getBoundingClientRect().width;
            });
        }""")
        assert min(spare) >= 0
