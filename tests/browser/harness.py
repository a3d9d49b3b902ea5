"""Phones for browser tests, and the checks that every screen must pass."""

import json
import os
import re
import time
from functools import cache
from pathlib import Path

SMALL_PHONE = (360, 640)
PHONE = (390, 844)
LANDSCAPE = (844, 390)
DESKTOP = (1440, 900)
TV = (1920, 1080)
PLAYER_SIZES = (SMALL_PHONE, PHONE, LANDSCAPE, DESKTOP)

LAN_HOST = "party.test"
"""Loopback under another name: unlike localhost, not a secure context, just as on a LAN."""

HERE = Path(__file__).parent
AXE = HERE.parent.parent / "node_modules" / "axe-core" / "axe.min.js"
REPORT_CSP = """addEventListener("securitypolicyviolation",
    (event) => console.error(`CSP: ${event.violatedDirective} ${event.blockedURI}`))"""


class Devices:
    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._expected = []
        self.problems = []

    def open(self, url=None, size=SMALL_PHONE, *, touch=True, locale="en-GB", motion=False):
        """A new device with storage of its own. Animations are off unless `motion`."""
        context = self._browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=touch,
            ignore_https_errors=True,
            locale=locale,
            reduced_motion="no-preference" if motion else "reduce",
            device_scale_factor=float(os.environ.get("DROOM_SCREENSHOT_SCALE", "1")),
        )
        context.set_default_timeout(20_000)
        context.add_init_script(REPORT_CSP)
        context.add_init_script(_script(HERE / "unhurried.js"))
        context.on("console", lambda line: line.type == "error" and self._note(line.text))
        context.on("weberror", lambda failure: self._note(failure.error.stack))
        self._contexts.append(context)
        page = context.new_page()
        if url:
            page.goto(url)
        return page

    def enter(self, server, code, token, size=SMALL_PHONE, **details):
        """A device that is already a member of a room."""
        page = self.open(size=size, **details)
        rooms = json.dumps(json.dumps([{"code": code, "token": token}]))
        page.add_init_script(
            f"sessionStorage.entered ??= localStorage.setItem('droom.rooms', {rooms}) ?? 1"
        )
        page.goto(server.url + code)
        return page

    def expect_errors(self, pattern):
        """Allow console errors that the test itself provokes, such as a refused connection."""
        self._expected.append(pattern)

    def close(self):
        for context in self._contexts:
            context.close()

    def _note(self, problem):
        if not any(re.search(pattern, problem) for pattern in self._expected):
            self.problems.append(problem)


def check_screen(page, name, sizes=()):
    """Check accessibility as the page is, and layout at its own size and at each of `sizes`.

    With `DROOM_SCREENSHOTS=folder`, also save a picture at each size.
    """
    own = page.viewport_size
    for width, height in dict.fromkeys([(own["width"], own["height"]), *sizes]):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(_script(HERE / "settle.js"))
        if folder := os.environ.get("DROOM_SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}-{width}x{height}.png")
        faults = page.evaluate(_script(HERE / "layout_faults.js"))
        assert faults == [], f"{name} at {width}x{height}: {faults}"
    if sizes:
        page.set_viewport_size(own)
        page.evaluate(_script(HERE / "settle.js"))
    violations = axe_violations(page)
    assert violations == [], f"{name}: {violations}"


def double_tap(target, gap_ms=180):
    """Touch the middle of `target` twice, whatever is there by the second time.

    The touches carry their own times, so that a slow machine does not widen the gap.
    """
    page = target.page
    target.tap(trial=True)
    page.evaluate(_script(HERE / "settle.js"))
    box = target.bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    cdp = page.context.new_cdp_session(page)
    start = time.time()

    def tap(at):
        for kind, points in (("touchStart", [finger]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": at}
            cdp.send("Input.dispatchTouchEvent", touch)

    tap(start)
    page.evaluate("window.hurried = true")
    page.wait_for_timeout(gap_ms)
    tap(start + gap_ms / 1000)
    page.evaluate(_script(HERE / "settle.js"))
    page.evaluate("window.hurried = false")
    cdp.detach()


def axe_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_script(AXE))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    return [
        (rule["id"], node["target"], node["failureSummary"])
        for rule in found
        for node in rule["nodes"]
    ]


def announcements(page):
    """What a screen reader has been told lately."""
    return page.locator("#announcer p").all_text_contents()


def has_focus(page):
    """Whether the keyboard's focus is on something, and so has not been lost."""
    return page.evaluate("![null, document.body].includes(document.activeElement)")


@cache
def _script(path):
    return path.read_text(encoding="utf-8")
