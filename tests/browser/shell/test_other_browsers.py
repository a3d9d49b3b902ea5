"""What Safari, Firefox and old browsers do differently, acted out in Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from droom.engine import find_game, installed_games
from droom.server.web_folders import SHELL, web_folder
from tests.browser.harness import check_screen
from tests.browser.shell.rooms import DECK, table_for_two
from tests.browser.steps import wait_for_stage

EXAMPLE = Path(__file__).parents[3] / "examples/droom-fibs/src"
FOLDERS = {SHELL, EXAMPLE, *(web_folder(find_game(game)) for game in installed_games())}
TOO_NEW = {
    "ARIA properties": ("js", r"\.aria[A-Z]"),
    "bare user-select": ("css", r"(?m)^(?! *-webkit-user-select).*\n +user-select:"),
    "bare mask": ("css", r"\{(?:(?!-webkit-mask)[^{}])*\n +mask(-image)?:"),
    "nested rules": ("css", r"(^|[{};])\s*[^@\s{};][^{};]*\{[^{}]*\{"),
    "copying an array": ("js", r"\.(toSorted|toReversed|toSpliced|with)\("),
    "new statics": (
        "js",
        r"(Object|Map)\.groupBy|\.(fromAsync|withResolvers|canParse)\(|Signal\.any|URL\.parse",
    ),
    "sets": ("js", r"\.(union|intersection|difference|is(Sub|Super)setOf|isDisjointFrom)\("),
    "iterator helpers": ("js", r"[\w)]\.(keys|values|entries)\(\)\s*\.(?!next)\w"),
    "lookbehind": ("js", r"\(\?<[=!]"),
    "new interfaces": (
        "js",
        r"Intl\.(Segmenter|DurationFormat)\(|(show|toggle)Popover|startViewTransition|OffscreenCanvas"
        r"|checkVisibility|cancelAndHoldAtTime|requestIdleCallback",
    ),
    "colour functions": ("[cj]s*", r"\b(color-mix|light-dark|(ok)?l(ch|ab))\(|(rgb|hsl)\(from"),
    "maths": ("css", r"\b(a?(sin|cos|tan)|round|mod|rem|abs|sign|pow|sqrt|linear)\("),
    "units": ("css", r"\d(r?lh|r?cap|rex|rch)\b"),
    "properties": ("css", r"\s(zoom|field-sizing|anchor-name|transition-behavior|text-box):"),
    "values": ("css", r"\bsafe (center|end|start)|subgrid"),
    "rules": ("css", r"@(property|scope|starting-style|container style)|child\([^)]* of "),
    "ranges in media queries": ("css", r"@media[^{]*[<>]"),
}
WAKE_LOCK_AS_IN_SAFARI = """
    window.locks = [];
    addEventListener("pointerup", () => (window.tapped = true));
    navigator.wakeLock.request = async () => {
        if (!window.tapped) throw new DOMException("Permission was denied", "NotAllowedError");
        return locks[locks.push({ released: false }) - 1];
    };"""
WITHHOLD = """
    const refuse = () => { throw new DOMException("Refused", "SecurityError") };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(AudioContext.prototype, "state", { value: "interrupted" });
    AudioContext.prototype.resume = async () => refuse();
    for (const name of ["wakeLock", "vibrate", "userActivation"]) delete Navigator.prototype[name];
"""


@pytest.mark.parametrize(
    "ageing",
    [
        "CSS.supports = (_, value) => !value?.includes('dvh')",
        "CSS.supports = (test) => !test.includes(':has')",
    ],
)
def test_a_browser_that_is_too_old_is_told_so_in_its_language(devices, server, ageing):
    page = devices.open(locale="de")
    page.add_init_script(ageing)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.url)
    expect(page.get_by_role("heading")).to_contain_text("Dieser Browser ist zu alt")
    check_screen(page, "outdated")
    assert [url for url in asked if url.endswith("/actions.js")] == []


def test_an_old_television_is_told_to_cast_the_page(devices, server):
    page = devices.open()
    page.add_init_script("CSS.supports = () => false")
    page.goto(f"{server.url}/ABCD/tv")
    expect(page.get_by_role("heading")).to_contain_text("cast it to the TV")


def test_a_module_that_does_not_arrive_leaves_a_sentence(devices, server):
    devices.expect_errors("ERR_FAILED")
    page = devices.open()
    page.route("**/kit/dom.js", lambda route: route.abort())
    page.goto(server.url)
    expect(page.get_by_role("heading")).to_contain_text("Droom could not load")


def test_a_page_that_back_brings_out_of_memory_starts_afresh(devices, server):
    page, _ = table_for_two(devices, server)
    with page.expect_event("load"):
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    wait_for_stage(page)


def test_a_wake_lock_that_needs_a_tap_is_taken_at_the_first_and_only_once(devices, server):
    page, _ = table_for_two(devices, server)
    page.add_init_script(WAKE_LOCK_AS_IN_SAFARI)
    page.reload()
    wait_for_stage(page)
    assert page.evaluate("locks.length") == 0
    for _ in range(2):
        page.locator(".drumbl-title").tap()
    assert page.evaluate("locks.length") == 1
    page.evaluate("locks[0].released = true")
    page.locator(".drumbl-title").tap()
    assert page.evaluate("locks.length") == 2


def test_a_phone_without_storage_sound_or_a_wake_lock_still_plays(devices, server):
    page = devices.open()
    page.add_init_script(WITHHOLD)
    page.goto(server.url)
    page.locator(".shell-ways .primary").tap()
    wait_for_stage(page)
    page.locator(DECK).tap(force=True)
    expect(page.locator(".drumbl-held").first).to_be_visible()


def test_the_code_box_shows_between_the_bars_of_safari_on_a_small_iphone(devices, server):
    page = devices.open(server.url, (375, 553))
    expect(page.locator(".shell-code-field")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("suffix", "pattern"), TOO_NEW.values(), ids=TOO_NEW)
def test_no_file_relies_on_what_a_supported_browser_lacks(suffix, pattern):
    files = [path for folder in FOLDERS for path in folder.rglob(f"*.{suffix}")]
    assert files
    code = {path: re.sub(r"(?s)/\*.*?\*/", "", path.read_text("utf-8")) for path in files}
    assert [path.name for path in files if re.search(pattern, code[path])] == []
