"""In the shell, a second tap does nothing more, Back closes a sheet, and a notice hides nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import double_tap
from tests.browser.shell.rooms import button, finished_race, row, table_for_two
from tests.browser.steps import choose, open_menu, results, wait_for_stage

ROOMS = "JSON.parse(localStorage['droom.rooms'])"
UNDER_A_TOAST = """async () => {
    const { toast } = await import(new URL("kit.js", document.querySelector("[type=module]").src));
    toast("Maximiliane has lost the connection.");
    const note = document.querySelector(".toast:last-child").getBoundingClientRect();
    const isUnder = ({ left, top, right, bottom }) =>
        left < note.right && right > note.left && top < note.bottom && bottom > note.top;
    const parts = [...document.querySelectorAll("button, h2, [role=timer]")];
    return parts.filter((part) => isUnder(part.getBoundingClientRect())).map((x) => x.outerHTML);
}"""


def test_double_taps_open_one_room_and_take_one_seat(devices, server):
    host = devices.open(server.url)
    double_tap(button(host, "With friends"))
    host.get_by_label("Your name").fill("Ann")
    double_tap(button(host, "Open a room"), 280)
    expect(host.locator(".shell-lobby")).to_be_visible()
    guest = devices.open(host.url)
    guest.get_by_label("Your name").fill("Bo")
    double_tap(button(guest, "Take a seat"), 120)
    expect(guest.locator(".shell-lobby")).to_be_visible()
    assert [page.locator("dialog").count() for page in (host, guest)] == [0, 0]
    assert len(host.evaluate(ROOMS)) == 1
    room = server.connect(host.url.rpartition("/")[2]).room
    assert [each["name"] for each in room["members"]] == ["Ann", "Bo"]


def test_a_double_tap_on_play_deals_once_and_leaves_the_clock_held(devices, server):
    page = devices.open(server.url)
    double_tap(button(page, "Play"), 280)
    wait_for_stage(page)
    assert len(page.evaluate(ROOMS)) == 1
    now = server.connect(page.url.rpartition("/")[2]).update
    assert (now["phase"], now["ticking"]) == ("playing", False)


def test_a_double_tap_on_play_again_starts_one_game(devices, server):
    ann = finished_race(server)
    page = devices.enter(server, ann.code, ann.token)
    double_tap(results(page).locator(".primary"), 280)
    expect(results(page)).to_be_hidden()
    assert server.connect(ann.code).room["match"] == 2


@pytest.mark.parametrize("size", [(360, 640), (844, 390)])
def test_back_closes_one_sheet_at_a_time_and_a_notice_covers_no_control(devices, server, size):
    page, _ = table_for_two(devices, server, size=size)
    address = page.url
    open_menu(page)
    button(page, "People").click()
    for sheets in (2, 1):
        expect(page.locator("dialog")).to_have_count(sheets)
        page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert page.url == address
    assert page.evaluate(UNDER_A_TOAST) == []


def test_options_that_cannot_go_together_spoil_neither_the_sheet_nor_the_next_game(devices, server):
    devices.expect_errors("status of 4")
    page = devices.open(server.url)
    page.locator(".shell-opponents").click()
    limit = row(page, "Cards that knock you out")
    page.get_by_text("House rules").click()
    page.get_by_text("More options").click()
    choose(row(page, "Cards dealt"), "12 (10 with six or more)")
    page.get_by_role("radio", name="Knockout").click()
    limit.get_by_role("radio", name="10").click()
    button(page, "Play").click()
    expect(page.get_by_role("alert")).to_contain_text("12")
    for mode in ("Race", "Knockout"):
        page.get_by_role("radio", name=mode).click()
    expect(limit.get_by_role("radio", name="15")).to_be_checked()

    limit.get_by_role("radio", name="10").click()
    button(page, "Play").click()
    expect(page.get_by_role("alert")).to_contain_text("12")
    page.reload()
    button(page, "Play").click()
    wait_for_stage(page)
