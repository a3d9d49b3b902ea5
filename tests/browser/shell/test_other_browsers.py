"""What Safari, Firefox and old browsers do differently, acted out in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import check_screen


@pytest.mark.parametrize(
    "ageing", ["delete Array.prototype.toSpliced", "CSS.supports = () => false"]
)
def test_a_browser_that_is_too_old_is_told_so_in_its_language(devices, server, ageing):
    page = devices.open(locale="de")
    page.add_init_script(ageing)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.url)
    expect(page.get_by_role("heading")).to_contain_text("Dieser Browser ist zu alt")
    check_screen(page, "outdated")
    assert [url for url in asked if "/api/" in url] == []


def test_a_module_that_does_not_arrive_leaves_a_sentence(devices, server):
    devices.expect_errors("ERR_FAILED")
    page = devices.open()
    page.route("**/kit/dom.js", lambda route: route.abort())
    page.goto(server.url)
    expect(page.get_by_role("heading")).to_contain_text("Droom could not load")
