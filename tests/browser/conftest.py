import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.harness import Devices
from tests.support.chromium import launch_options
from tests.support.programs import missing

expect.set_options(timeout=20_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


# One a module: while Playwright is open its event loop is running, and async tests cannot.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(**launch_options())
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
