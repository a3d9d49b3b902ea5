"""The next screen's files come while this one is read, and a failure among them loses nothing."""

from playwright.sync_api import expect

from tests.browser.shell.rooms import DECK, button
from tests.browser.steps import give_name

FRAMES_AND_TIMERS = """async () => {
    let calls = 0;
    const pause = setTimeout.bind(window);
    for (const name of ["requestAnimationFrame", "setTimeout"]) {
        const real = window[name].bind(window);
        window[name] = (...details) => (calls++, real(...details));
    }
    await new Promise((done) => pause(done, 600));
    const endless = ({ effect }) => effect.getComputedTiming().endTime === Infinity;
    return calls + document.getAnimations().filter(endless).length;
}"""


def test_a_home_page_that_has_been_read_is_at_rest_and_deals_with_no_more_files(devices, server):
    page = devices.open(motion=True)
    with page.expect_response("**/art/powers.js"), page.expect_response("**/play/stopping.js"):
        page.goto(server.url)
    assert page.evaluate(FRAMES_AND_TIMERS) == 0
    page.route("**/static/**", lambda _never_answered: None)
    button(page, "Play").tap()
    expect(page.locator(DECK)).to_be_visible()


def test_a_guest_whose_wifi_blinked_on_the_join_page_still_gets_their_seat(devices, server):
    devices.expect_errors("ERR_FAILED")
    code, _ = server.create("drumbl")
    page = devices.open()
    page.route("**/net/session.js", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed"):
        page.goto(server.url + code)
    give_name(page, "Bo")
    expect(page.locator(".shell-seats bdi")).to_have_text(["Ann", "Bo"])
