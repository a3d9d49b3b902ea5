"""The page of whoever runs the server."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PLAYER_SIZES, check_screen
from tests.support import cloudflared
from tests.support.operator import Operator

NAMES = ["Wilhelmina Josephine", "<b>Bo</b>", "Cy", "Dee", "Eve", "Flo"]
HOMES = ["http://192.168.1.5:8000/", "http://10.0.0.2:8000/"]


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_page(devices, server, **details):
    return devices.open(Operator(server).page, DESKTOP, touch=False, **details)


def on_two_networks():
    """It listens on loopback all the same, and takes no time to miss the first phone."""
    program = (
        "from droom.server import invitations, links, operator; from droom.cli import main;"
        f"links.lan_urls = invitations.lan_urls = lambda _: {HOMES};"
        "operator.FIRST_VISIT_SECONDS = 0; main()"
    )
    return [*cloudflared.hurried()[:2], program]


def test_rooms_are_opened_as_their_owner_shown_and_deleted_and_then_droom_quits(
    devices, start_server
):
    devices.expect_errors("ERR_CONNECTION_REFUSED")
    server = start_server()
    page = open_page(devices, server)
    expect(page.get_by_text("No rooms yet")).to_be_visible()
    assert "key" not in page.url
    oldest, _ = server.create("vigil", name="Gus")
    for game in ("clans", "offerings", "droo", "drumbl", "drumbl"):
        server.create(game)
    ann, *_ = server.party("droll", names=NAMES)
    first = page.locator(".operator-rooms li").first
    expect(first).to_contain_text(f"{ann.code} 6 here")
    expect(first).to_contain_text("<b>Bo</b>, Cy, Dee, and 2 more")
    screen = page.get_by_role("link", name="Shared screen").first
    expect(screen).to_have_attribute("href", f"{ann.code}/tv")
    check_screen(page, "operator", PLAYER_SIZES)

    page.get_by_label("Find a code").fill(oldest.lower())
    expect(first).to_contain_text("Gus")
    button(first, "Open as owner").click()
    expect(page.locator("dialog .shell-qr svg")).to_be_visible()
    check_screen(page, "operator-owner", PLAYER_SIZES)
    gus = devices.open(
        server.url + page.get_by_role("link", name="Open here").get_attribute("href")
    )
    expect(gus.locator(".shell-me")).to_contain_text("Gus")
    page.keyboard.press("Escape")
    button(first, "Delete").click()
    button(page.locator("dialog"), "Delete").click()
    expect(page.get_by_text("There is no room with that code")).to_be_visible()
    assert server.request("GET", f"api/rooms/{oldest}").error == "room_not_found"
    gus.close()

    button(page, "Quit").click()
    expect(page.locator("dialog")).to_contain_text("A game is on")
    button(page.locator("dialog"), "Quit").click()
    expect(page.get_by_role("heading", name="Droom has stopped")).to_be_visible()
    assert server.process.wait(20) == 0


def test_sharing_is_turned_on_and_off_and_says_how_it_stands(
    devices, start_server, tmp_path, monkeypatch
):
    monkeypatch.setenv("PATH", str(tmp_path))
    server = start_server(command=cloudflared.hurried(HOLD_SECONDS=4, LONGEST_RETRY_SECONDS=0.5))
    page = open_page(devices, server)
    switch, status = page.get_by_role("switch"), page.locator(".operator-sharing [role=status]")
    switch.click()
    expect(status).to_contain_text("Sharing needs Cloudflare’s free program")
    check_screen(page, "operator-missing", PLAYER_SIZES)
    cloudflared.install(tmp_path)
    expect(status.locator(".operator-wait")).to_be_visible()
    expect(page.locator(".shell-address")).to_contain_text("127.0.0.1")
    check_screen(page, "operator-waiting")
    expect(page.locator(".shell-address")).to_contain_text("trycloudflare.com")
    check_screen(page, "operator-shared", PLAYER_SIZES)
    switch.click()
    button(page, "Stop sharing").click()
    expect(page.locator(".shell-address")).to_contain_text("127.0.0.1")


@pytest.mark.parametrize("locale", ["en-GB", pytest.param("de-DE", marks=pytest.mark.thorough)])
def test_until_a_phone_comes_it_names_the_causes_and_offers_another_address(
    devices, start_server, locale
):
    server = start_server(command=on_two_networks())
    server.create("droll")
    page = open_page(devices, server, locale=locale)
    expect(page.locator(".operator-causes li")).to_have_count(3)
    check_screen(page, f"operator-no-phone-{locale}", PLAYER_SIZES)
    page.get_by_role("radio", name="10.0.0.2:8000").click()
    expect(page.locator(".shell-address")).to_have_text("10.0.0.2:8000")
    server.request("GET", "", headers={"X-Forwarded-For": "192.168.1.9"})
    expect(page.locator(".operator-causes")).to_have_count(0)


def test_without_the_key_it_says_how_to_get_in(devices, server):
    devices.expect_errors("401")
    page = devices.open(f"{server.url}operator#key=yesterdays")
    expect(page.get_by_role("alert")).to_contain_text("its key changes at each start")
    expect(button(page, "Quit")).to_have_count(0)
    check_screen(page, "operator-no-key")
