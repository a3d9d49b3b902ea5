import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PLAYER_SIZES, check_screen
from tests.browser.shell.rooms import button
from tests.browser.steps import open_room

LIST = "our street, grandad's shed, Our Street, lost socks, the school play, rainy Sundays"


@pytest.fixture
def host(devices, server):
    page, page.code = open_room(devices, server, "droll")
    button(page, "Edit: Your own themes").click()
    return page


def paste(page, text, label="Use this list"):
    page.locator("dialog textarea").fill(text)
    sheet_button(page, label).click()
    expect(page.locator("dialog textarea")).to_have_value("")


def sheet_button(page, name):
    return page.locator("dialog").last.get_by_role("button", name=name, exact=True)


def choose_file(page, data):
    expect(page.locator(".upload-editor")).to_have_attribute("aria-busy", "false")
    file = {"name": "Week 12.csv", "mimeType": "text/csv", "buffer": data}
    page.locator("dialog input[type=file]").set_input_files(file)


def test_the_host_sees_the_first_themes_and_a_guest_sees_none(devices, server, host):
    guest = devices.enter(server, host.code, server.join(host.code, "Bo"))
    expect(host.locator("dialog textarea")).to_be_visible()
    check_screen(host, "upload-empty")
    paste(host, LIST)
    check_screen(host, "upload-read", PLAYER_SIZES)
    sheet_button(host, "Done").click()
    host.get_by_role("button", name=re.compile("Add a.* bot")).first.click()
    card = host.locator(".upload-card")
    expect(card.locator("li")).to_have_text(["our street", "grandad's shed", "+3"])
    expect(card).to_contain_text("Bots cannot guess")
    assert "lost socks" not in host.content()
    card.scroll_into_view_if_needed()
    check_screen(host, "upload-card")
    expect(guest.locator(".upload-card")).to_contain_text("5 themes read")
    assert "our street" not in guest.content()

    only_mine = card.get_by_role("switch", name="Only my themes")
    for name in "CDEFG":
        server.join(host.code, name)
    expect(card).to_contain_text("themes from the deck fill in")
    button(host, "Edit: Your own themes").click()
    paste(host, "the bus, wet paint, a long queue", "Add")
    sheet_button(host, "Done").click()
    expect(only_mine).to_be_checked()
    only_mine.click()
    expect(guest.locator(".upload-card")).to_contain_text("themes from the deck fill in")
    expect(only_mine).not_to_be_checked()


def test_a_list_is_corrected_in_place_saved_by_name_and_used_in_another_room(server, host):
    paste(host, LIST)
    paste(host, "theme,also\nthe sea,ocean", "Add")
    sheet_button(host, "See and edit all (spoilers)").click()
    host.get_by_label("Theme 1").fill("our road")
    sheet_button(host, "Strike out grandad's shed").click()
    check_screen(host, "upload-rows")
    sheet_button(host, "Save a copy").click()
    host.get_by_label("Name of the list").fill("Fridays")
    host.keyboard.press("Enter")
    expect(sheet_button(host, "Fridays 5")).to_be_visible()
    sheet_button(host, "Done").click()
    expect(host.locator(".upload-card li")).to_have_text(["our road", "lost socks", "+3"])

    other = server.request("POST", "api/rooms", {"name": "Ann", "game": "droll"}).json
    host.evaluate("room => localStorage['droom.rooms'] = JSON.stringify([room])", other)
    host.goto(server.url + other["code"])
    button(host, "Edit: Your own themes").click()
    expect(sheet_button(host, "Fridays 5")).to_be_visible()
    check_screen(host, "upload-saved")
    sheet_button(host, "Fridays 5").click()
    expect(host.locator("dialog")).to_contain_text("5 themes read")
    path = f"api/rooms/{other['code']}/upload"
    items = server.request("GET", path, token=other["token"]).json["items"]
    assert (items[0]["text"], items[-1]) == ("our road", {"text": "the sea", "also": ["ocean"]})


def test_the_page_asks_for_the_column_and_a_refusal_loses_nothing(devices, host):
    devices.expect_errors("status of 400")
    choose_file(host, "English;French\r\nfair;fête\r\nsummer;été".encode("cp1252"))
    expect(sheet_button(host, "French: fête, été")).to_be_visible()
    check_screen(host, "upload-column")
    sheet_button(host, "French: fête, été").click()
    expect(host.locator("dialog .upload-chips li")).to_have_text(["fête", "+1"])
    sheet_button(host, "Wrong column?").click()
    sheet_button(host, "English: fair, summer").click()
    expect(host.locator("dialog .upload-chips li")).to_have_text(["fair", "+1"])

    host.locator("dialog textarea").fill("half a thought")
    choose_file(host, b"%PDF-1.7")
    sheet_button(host, "Replace the list").click()
    expect(host.locator("dialog")).to_contain_text("not plain text (format: PDF)")
    host.reload()
    button(host, "Edit: Your own themes").click()
    expect(host.locator("dialog")).to_contain_text("2 themes read")
    expect(host.locator("dialog textarea")).to_have_value("half a thought")
