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
    page.locator(".lists-more").fill(text)
    sheet_button(page, label).click()
    expect(page.locator(".lists-more")).to_have_value("")


def sheet_button(page, name):
    return page.locator("dialog").last.get_by_role("button", name=name, exact=True)


def choose_file(page, data):
    expect(page.locator(".lists-editor")).to_have_attribute("aria-busy", "false")
    file = {"name": "Week 12.csv", "mimeType": "text/csv", "buffer": data}
    page.locator("dialog input[type=file]").set_input_files(file)


def test_the_host_sees_the_first_themes_and_a_guest_sees_none(devices, server, host):
    guest = devices.enter(server, host.code, server.join(host.code, "Bo"))
    expect(host.locator(".lists-more")).to_be_visible()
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
    expect(sheet_button(host, "French fête été")).to_be_visible()
    check_screen(host, "upload-column")
    sheet_button(host, "French fête été").click()
    expect(host.locator("dialog .upload-chips li")).to_have_text(["fête", "+1"])
    sheet_button(host, "Wrong column?").click()
    sheet_button(host, "English fair summer").click()
    expect(host.locator("dialog .upload-chips li")).to_have_text(["fair", "+1"])

    host.locator(".lists-more").fill("half a thought")
    choose_file(host, b"%PDF-1.7")
    sheet_button(host, "Replace the list").click()
    expect(host.locator("dialog")).to_contain_text("not plain text (format: PDF)")
    host.reload()
    button(host, "Edit: Your own themes").click()
    expect(host.locator("dialog")).to_contain_text("2 themes read")
    expect(host.locator(".lists-more")).to_have_value("half a thought")


def stored(server, host):
    token = host.evaluate("JSON.parse(localStorage['droom.rooms'])[0].token")
    return server.request("GET", f"api/rooms/{host.code}/upload", token=token).json["items"]


def close_sheet(host):
    with host.expect_response(lambda it: "upload" in it.url and it.request.method == "GET"):
        sheet_button(host, "Done").click()


def test_what_was_left_out_is_listed_and_put_back_with_a_tap(server, host):
    choose_file(host, b"Week 12,\nword,hint\nzoo,lions\nsea,waves\nZoo,cages\nfarm,cows\n,hay")
    rows = host.locator(".lists-left-out li")
    expect(rows.locator("bdi")).to_have_text(
        ["Week 12", "lions, waves, cages", "word", "Zoo", "hay"]
    )
    check_screen(host, "upload-left-out", PLAYER_SIZES)
    sheet_button(host, "Put back: word").click()
    host.get_by_text("Left out: 4").wait_for()
    sheet_button(host, "Put back: Zoo").click()
    close_sheet(host)
    assert [it["text"] for it in stored(server, host)] == ["Zoo", "word", "zoo", "sea", "farm"]


def test_all_columns_are_taken_below_a_row_that_the_host_calls_headings(devices, server, host):
    devices.expect_errors("status of 400")
    choose_file(host, b"Animals,Food,Faraway places\ncat,pizza,the South Pole\ndog,soup,Mars")
    expect(sheet_button(host, "Column 1 Animals cat dog")).to_be_visible()
    check_screen(host, "upload-grid", PLAYER_SIZES)
    host.get_by_role("switch", name="The first row is headings").click()
    expect(sheet_button(host, "Animals cat dog")).to_be_visible()
    sheet_button(host, "All columns").click()
    expect(host.locator(".lists-left-out bdi")).to_have_text(["Animals", "Food", "Faraway places"])
    assert len(stored(server, host)) == 6


def test_one_theme_that_is_too_long_costs_no_other_edit_and_is_not_lost(server, host):
    paste(host, "zoo\nsea\nfarm")
    sheet_button(host, "See and edit all (spoilers)").click()
    host.get_by_label("Theme 1").fill("the zoo")
    host.get_by_label("Theme 2").fill(long := "the deep blue sea " * 4)
    sheet_button(host, "Strike out farm").click()
    expect(host.locator(".lists-rows")).to_contain_text("Over 60 characters")
    check_screen(host, "upload-too-long")
    close_sheet(host)
    assert [it["text"] for it in stored(server, host)] == ["the zoo", "sea"]
    button(host, "Edit: Your own themes").click()
    expect(host.locator(".lists-more")).to_have_value(long)


def test_the_host_names_a_language_that_the_judge_knows_less_well(server, host):
    paste(host, "кошка, собака, самолёт")
    expect(host.locator("dialog")).to_contain_text("does not know many of these words")
    host.get_by_label("Language of the list").select_option(label="Russian")
    expect(host.locator("dialog")).to_contain_text("knows these words less well")
    expect(host.locator("dialog .upload-chips li")).to_have_text(["кошка", "+2"])
    check_screen(host, "upload-language")
    paste(host, "дом", "Add")
    close_sheet(host)
    assert [it["language"] for it in stored(server, host)] == ["ru"] * 4
    card = host.locator(".upload-card")
    expect(card).to_contain_text("knows these words less well")
    expect(card.locator("li")).to_have_text(["кошка", "собака", "+2"])
    card.scroll_into_view_if_needed()
    check_screen(host, "upload-card-language")


def test_questions_keep_their_commas_and_quotation_marks_through_an_edit(devices, server):
    host, code = open_room(devices, server, "flock")
    host.code = code
    button(host, "Edit: Your own questions").click()
    questions = ['"To be" or not: what else, in the whole world?', "A cat/dog name, or two", "Rain"]
    paste(host, "\n".join(questions))
    sheet_button(host, "See and edit all (spoilers)").click()
    host.get_by_label("Question 3").fill(edited := "1. Something red, white; or blue")
    check_screen(host, "upload-questions")
    close_sheet(host)
    assert [it["text"] for it in stored(server, host)] == [*questions[:2], edited]


def test_the_host_is_told_when_a_files_encoding_was_guessed(host):
    choose_file(host, "zoo\ncafé\nfarm".encode("cp1252"))
    expect(host.locator(".lists-list")).to_contain_text("not UTF-8")
    check_screen(host, "upload-guessed", PLAYER_SIZES)
    paste(host, "piñata", "Add")
    expect(host.locator(".lists-list")).not_to_contain_text("not UTF-8")
