"""The checks that other browser tests lean on must be able to fail."""

import pytest

from tests.browser.harness import check_screen

PAGE = '<html lang="en"><title>T</title><main><h1>T</h1>{}</main></html>'


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ("<button>Go</button>", "is only"),
        ('<div style="width: 500px">Wide</div>', "scrolls sideways"),
        ('<div style="width: 20px; overflow: hidden">Unbreakable</div>', "does not fit"),
        ('<div style="color: #ddd">Faint</div>', "color-contrast"),
    ],
)
def test_a_faulty_screen_fails(devices, markup, fault):
    page = devices.open()
    page.set_content(PAGE.format(markup))
    with pytest.raises(AssertionError, match=fault):
        check_screen(page, "faulty")


def test_a_csp_violation_is_noticed(devices, server):
    page = devices.open(server.url)
    with page.expect_console_message(lambda line: line.text.startswith("CSP")):
        page.evaluate("document.body.setAttribute('style', 'color: red')")
    assert any(problem.startswith("CSP: style-src") for problem in devices.problems)
    devices.problems.clear()
