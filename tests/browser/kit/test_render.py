"""`render` shows what a fresh tree would, and keeps the nodes."""

from playwright.sync_api import expect

from tests.browser.harness import check_screen


def test_any_tree_rendered_over_any_other_looks_as_if_it_were_built_afresh(page):
    differing = page.evaluate("""() => {
        let seed = 1;
        const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
        const tree = (depth) => Array.from({ length: roll(7) }, () => {
            if (!depth || !roll(5)) return ["a", "b", false][roll(3)];
            const attributes = { key: roll(5) || null, title: [null, "x", "y"][roll(3)] };
            return h(["p", "p.one", "div"][roll(3)], attributes, tree(depth - 1));
        });
        const fresh = h("main", { tabindex: -1 });
        return [...Array(300).keys()].filter(() => {
            const from = seed;
            fresh.replaceChildren(...tree(3).filter(Boolean));
            seed = from;
            render(root, tree(3));
            return !root.isEqualNode(fresh);
        });
    }""")
    assert differing == []


def test_typed_text_and_the_focus_stay_with_a_row_that_moves(page):
    page.evaluate("""window.draw = (keys) =>
        render(root, keys.map((key) => h("input", { key, id: key, value: "" }))), 0""")
    page.evaluate("draw(['a', 'b', 'c'])")
    page.locator("#c").fill("half a wor")
    page.evaluate("draw(['c', 'd', 'a'])")
    page.keyboard.type("d")
    expect(page.locator("input").first).to_have_value("half a word")


def test_a_kept_element_takes_the_new_listener_and_keeps_what_others_gave_it(page):
    heard, classes, colour = page.evaluate("""() => {
        const heard = [];
        const draw = (word, color) => render(root, word === "two" && h("p"),
            h("button", { class: word, style: { color }, onclick: () => heard.push(word) }));
        draw("one", "red");
        const button = root.firstChild;
        button.classList.add("flying");
        draw("two", "blue");
        button.click();
        return [heard, button.className, button.style.color];
    }""")
    assert (heard, classes, colour) == (["two"], "flying two", "blue")


def test_the_data_has_the_last_word_on_a_box_and_a_list(page):
    page.evaluate("""window.draw = () => render(root, h("input", { type: "checkbox" }),
        h("select", null, h("option", null, "a"), h("option", { selected: true }, "b"))), draw()""")
    page.locator("input").check()
    page.locator("select").select_option("a")
    page.evaluate("draw()")
    expect(page.locator("input")).not_to_be_checked()
    expect(page.locator("select")).to_have_value("b")


def test_what_is_kept_is_made_once_and_never_leaves_the_page(page):
    log = page.evaluate("""() => {
        const log = [];
        const own = h("input");
        const create = () => (log.push("made"), h("canvas"));
        const draw = (n) => render(root,
            h("div", null, n, keep(own), keep("art", create, () => log.push(n))));
        draw(1);
        own.focus();
        own.onblur = () => log.push("blurred");
        const motion = own.animate({ opacity: [0, 1] }, 5000);
        draw(2);
        return [...log, motion.playState, document.activeElement === own];
    }""")
    assert log == ["made", 1, 2, "running", True]


def test_the_strip_follows_a_rename_a_score_and_an_absence(page):
    page.evaluate("""window.draw = (name, connected, score) => {
        const players = [{ member: 1, connected: true }, { member: 2, name, connected }];
        const countdown = { totalMs: 20000, leftMs: () => 15000, ticking: false };
        const look = (seat) => ({ score, countdown: seat ? null : countdown, awaited: !seat });
        render(root, h("h1", null, "Table"), playerStrip({ seat: 0, players }, look));
    }, draw("Bo", true, 0)""")
    page.evaluate("draw('Bob', false, -3)")
    expect(page.locator(".seat-name")).to_have_text(["You", "Bob"])
    expect(page.locator(".seat-score")).to_have_text(["\N{MINUS SIGN}3"] * 2)
    expect(page.get_by_role("img", name="Away")).to_be_visible()
    check_screen(page, "strip")
