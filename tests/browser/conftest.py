import os
import shutil

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.harness import LAN_HOST, Devices
from tests.support.programs import missing

expect.set_options(timeout=20_000)

# The headless shell comes first: it opens a device in a fraction of the time.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


# One a module: while Playwright is open its event loop is running, and async tests cannot.
@pytest.fixture(scope="module")
def browser():
    installed = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(
                executable_path=os.environ.get("DROOM_TEST_CHROMIUM") or installed,
                args=CHROMIUM_FLAGS,
            )
        except Error as error:
            missing(f"Chromium cannot start: {error.message.splitlines()[0]}")
        yield chromium
        chromium.close()


@pytest.fixture
def devices(browser):
    """Opens phones. Any console error or CSP violation on one fails the test."""
    opened = Devices(browser)
    yield opened
    opened.close()
    assert opened.problems == []
