"""From the home page or a link to a seat in the lobby."""

import json
import re

from playwright.sync_api import expect

from tests.browser.harness import LAN_HOST, PLAYER_SIZES, announcements, check_screen, has_focus
from tests.browser.shell.rooms import button, member, row, until_room
from tests.browser.steps import (
    choose,
    choose_game,
    give_name,
    join_by_link,
    open_menu,
    open_room,
    wait_for_stage,
)


def watch(server, page):
    return server.connect(page.url.rpartition("/")[2])


def test_play_deals_a_hand_with_no_name_asked_and_waits_while_the_rules_are_read(devices, server):
    page = devices.open(server.url)
    button(page, "Play").tap()
    wait_for_stage(page)
    watcher = watch(server, page)
    assert watcher.update["phase"] == "playing"
    button(page, "How to play").click()
    until_room(watcher, lambda room: room["paused"])
    page.keyboard.press("Escape")
    until_room(watcher, lambda room: not room["paused"])

    button(page, "How to play").click()
    until_room(watcher, lambda room: room["paused"])
    page.reload()
    until_room(watcher, lambda room: not room["paused"])

    page.goto(server.url)
    page.get_by_role("link", name=f"Back to room {watcher.code}").click()
    wait_for_stage(page)


def test_bots_and_options_for_playing_alone_fit_the_game_and_are_remembered(devices, server):
    page = devices.open(server.url)
    choose_game(page, "droll")
    page.locator(".shell-opponents").click()
    expect(row(page, "Bots").locator("option").first).to_have_text("2")
    page.keyboard.press("Escape")
    choose_game(page, "drumbl")
    page.locator(".shell-opponents").click()
    for label, value in {"Bots": "1", "Level": "Easy", "Mode": "Race"}.items():
        choose(row(page, label), value)
    page.reload()
    button(page, "Play").click()
    wait_for_stage(page)
    room = watch(server, page).room
    assert [each["bot"] for each in room["members"]] == [None, "easy"]
    assert room["options"]["mode"] == "race"


def test_the_code_box_explains_a_wrong_code_and_takes_a_pasted_link(devices, server):
    devices.expect_errors("404")
    code, _ = server.create("drumbl")
    page = devices.open(server.url)
    for typed, answer in {"ab": "four letters", "aaaa": "no room with that code"}.items():
        page.get_by_label("Got a code?").fill(typed)
        page.keyboard.press("Enter")
        expect(page.locator(".toast").last).to_contain_text(answer)
    page.get_by_label("Got a code?").fill(server.url + code.lower())
    page.keyboard.press("Enter")
    expect(page).to_have_title(f"Come and play Drumbl! Room {code}")
    give_name(page, " ")
    expect(page.get_by_role("alert")).to_have_text("Type a name first.")


def test_a_guest_sits_sees_the_hosts_choices_and_keeps_the_seat_on_reload(devices, server):
    host, code = open_room(devices, server, "drumbl")
    name = "<img src=x> مرحبا"
    guest = join_by_link(devices, server, code, name)
    expect(host.locator(".shell-seats bdi")).to_have_text(["Ann", name])
    assert any("has joined" in sentence for sentence in announcements(host))

    choose(row(host, "Mode"), "Race")
    choose(row(host, "Pace"), "Relaxed")
    host.get_by_text("More options").click()
    choose(row(host, "Clocks"), "Off")
    host.get_by_text("House rules").click()
    host.get_by_role("switch", name="No stacking").check()
    guest.reload()
    expect(guest.locator("summary .chip")).to_have_text(["No stacking", "Clocks: Off"])
    expect(row(guest, "Mode").locator(".chip")).to_have_text("Race")
    expect(row(guest, "Pace")).to_have_text("PaceRelaxedTime for a turn: 60 s")
    expect(row(guest, "Points to win")).to_be_hidden()
    expect(guest.locator(".shell-lobby :is(input, select)")).to_have_count(0)
    expect(guest.locator(".shell-start-status")).to_contain_text("Waiting for Ann to start…")

    guest.locator(".shell-me button").click()
    button(guest, "Change my name").click()
    give_name(guest, "Bo")
    expect(host.locator(".shell-seats bdi")).to_have_text(["Ann", "Bo"])


def test_opening_a_room_asks_the_name_then_the_mode_then_whom_family_safe_is_for(devices, server):
    page = devices.open(server.url)
    button(page, "With friends").click()
    expect(page.locator("dialog")).to_contain_text(re.compile("Your name.*Mode.*For a class"))
    page.locator(".shell-name-field").fill("Ann")
    choose(row(page, "Mode"), "Race")
    check_screen(page, "open-room", PLAYER_SIZES)
    expect(button(page, "Open a room")).to_be_in_viewport(ratio=1)
    button(page, "Open a room").click()
    expect(page.locator(".shell-lobby").get_by_role("radio", name="Race")).to_be_checked()
    expect(page.locator(".shell-game-card .shell-row:visible > :first-child")).to_have_text(
        ["Mode", "Pace", "Family-safe"]
    )


def test_a_refused_option_goes_back_and_an_unlisted_one_is_shown(devices, server):
    code, token = server.create("drumbl", {"mode": "knockout", "hand_size": 12, "turn_seconds": 77})
    page = devices.enter(server, code, token)
    expect(row(page, "Pace").locator(":checked")).to_have_count(0)
    page.get_by_text("More options").click()
    expect(page.get_by_label("Time for a turn").locator("option:checked")).to_have_text("77 s")
    limit = page.locator(".shell-row", has=page.get_by_role("radio", name="25"))
    limit.get_by_role("radio").first.click()
    expect(page.locator(".toast")).to_contain_text("12")
    expect(limit.get_by_role("radio", name="15")).to_be_checked()


def test_a_ninth_person_is_seated_before_a_bot(devices, server):
    code, token = server.create("drumbl")
    host = devices.enter(server, code, token)
    expect(host.locator(".shell-start-status")).to_contain_text("Invite 1 more player")
    expect(host.locator(".shell-add-bots")).to_be_in_viewport(ratio=1)
    for level in ("Easy", *["Normal"] * 5, "Hard"):
        button(host, f"Add a bot: {level}").click()
    expect(host.locator(".shell-add-bots")).to_be_hidden()
    assert has_focus(host)

    guest = devices.open(server.url + code)
    expect(button(guest, "Take a seat")).to_be_visible()
    give_name(guest, "Flo")
    expect(guest.locator(".shell-seats .shell-me bdi")).to_have_text("Flo")
    expect(host.locator(".shell-seats bdi")).to_have_count(8)


def test_the_host_changes_to_a_game_whose_words_follow_their_language(devices, server):
    page, code = open_room(devices, server, "drumbl", locale="fr")
    watcher = server.connect(code)
    button(page, "Changer de jeu").click()
    page.locator("dialog").get_by_role("button", name="Droll").click()
    assert until_room(watcher, lambda room: room["game"] == "droll")["options"]["language"] == "fr"


def test_plain_http_on_a_lan_copies_the_link(devices, server):
    home = f"http://{LAN_HOST}:{server.port}/"
    page = devices.open(home)
    button(page, "With friends").click()
    give_name(page, "Ann")
    button(page, "Copy link").click()
    assert not page.evaluate("isSecureContext")
    expect(page.locator(".toast")).to_have_text("Link copied.")
    link = page.url
    page.goto(home)
    page.get_by_label("Got a code?").evaluate(
        "box => box.onpaste = (event) => window.pasted = event.clipboardData.getData('text')"
    )
    page.get_by_label("Got a code?").press("Control+V")
    assert page.evaluate("window.pasted") == link


def test_the_language_follows_the_browser_until_it_is_changed(devices, server):
    code, token = server.create("drumbl")
    page = devices.enter(server, code, token, locale="es-MX")
    expect(button(page, "Empezar")).to_be_visible()
    open_menu(page)
    row(page, "Idioma").get_by_role("radio", name="Deutsch").click()
    expect(button(page, "Los geht\N{RIGHT SINGLE QUOTATION MARK}s")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "de")


def test_the_keyboard_alone_opens_a_room_and_starts_a_game(devices, server):
    page = devices.open(server.url, touch=False)

    def press(name):
        wanted = page.get_by_role("button", name=name)
        expect(wanted).to_be_visible()
        for _ in range(30):
            if wanted.evaluate("button => button === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    press("With friends")
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Ann\n")
    press("Add a bot: Easy")
    press(re.compile("^Start$"))
    wait_for_stage(page)
    assert has_focus(page)
    assert "Drumbl begins." in announcements(page)
    assert member(watch(server, page).room, "Ann")["host"]


def test_the_manifest_names_icons_that_exist(server):
    manifest = json.loads(server.request("GET", "manifest.webmanifest").body)
    kinds = [
        server.request("GET", icon["src"]).headers["Content-Type"] for icon in manifest["icons"]
    ]
    assert [kind.partition(";")[0] for kind in kinds] == [
        icon["type"] for icon in manifest["icons"]
    ]
