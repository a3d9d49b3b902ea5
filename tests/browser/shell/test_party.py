"""Host tools, changing device, table talk, the shared screen and the end of a game."""

import re

from playwright.sync_api import expect

from tests.browser.harness import PHONE, TV, announcements, check_screen, has_focus
from tests.browser.shell.rooms import (
    DECK,
    UNHURRIED_RACE,
    button,
    finished_race,
    manage,
    member,
    pass_turn,
    table_for_two,
    until_room,
)
from tests.browser.steps import open_menu, results, wait_for_stage

RECORD_CUES = """
window.cues = { notes: 0, buzzes: 0, locks: 0 };
OscillatorNode.prototype.start = () => cues.notes++;
OscillatorNode.prototype.stop = () => {};
Object.defineProperty(AudioContext.prototype, "state", { value: "running" });
navigator.vibrate = () => cues.buzzes++;
navigator.wakeLock.request = async () => ({ number: cues.locks++, released: false });
"""


def test_the_host_pauses_locks_and_ends_the_game(devices, server):
    page, bo = table_for_two(devices, server)
    open_menu(page)
    page.get_by_role("switch", name="Lock the room").check()
    until_room(bo, lambda room: room["locked"])
    stranger = devices.open(server.url + bo.code)
    expect(stranger.get_by_text("The host has locked this room.")).to_be_visible()

    button(page, "Pause").click()
    until_room(bo, lambda room: room["paused"])
    expect(page.locator(".shell-stage")).to_have_attribute("inert", "")
    button(page, "Resume").click()
    expect(page.locator(".shell-cover")).to_be_hidden()
    assert has_focus(page)

    open_menu(page)
    button(page, "End game").click()
    button(page, "End game").click()
    expect(page.locator(".shell-lobby")).to_be_visible()
    expect(page.locator("dialog")).to_have_count(0)
    assert has_focus(page)


def test_the_host_seats_a_bot_for_someone_absent_and_hands_over(devices, server):
    page, bo = table_for_two(devices, server)
    watcher = server.connect(bo.code)
    page.clock.install()
    bo.close()
    expect(page.locator("#announcer")).to_contain_text("Bo has lost the connection.")
    page.clock.fast_forward(10_000)
    expect(page.locator("#announcer")).to_contain_text("a bot can play for them")
    manage(page, "Bo", "Let a bot play for them")
    button(page, "Hard").click()
    until_room(watcher, lambda room: member(room, "Bo")["stand_in"] == "hard")
    manage(page, "Bo", "Give the seat back")
    until_room(watcher, lambda room: member(room, "Bo")["stand_in"] is None)

    server.connect(bo.code, bo.token)
    manage(page, "Bo", "Make host")
    button(page, "Make host").click()
    expect(page.locator(".toast").last).to_have_text("Bo is now the host.")
    expect(page.locator("dialog .shell-people button")).to_have_count(1)
    expect(page.get_by_text("Host tools")).to_have_count(0)


def test_someone_removed_is_told_and_an_owner_who_leaves_comes_back_as_herself(devices, server):
    code, token = server.create("drumbl")
    host = devices.enter(server, code, token)
    stranger = devices.enter(server, code, server.join(code, "Cy"))
    expect(stranger.locator(".shell-lobby")).to_be_visible()
    manage(host, "Cy", "Remove")
    button(host, "Remove").click()
    expect(stranger.get_by_text("The host has removed you from the room.")).to_be_visible()

    host.keyboard.press("Escape")
    button(host, "Leave room").click()
    expect(host.locator("dialog").last).to_contain_text("it stays yours")
    check_screen(host, "leave", [PHONE])
    button(host, "Leave room").click()
    host.get_by_role("link", name=f"Back to room {code}").click()
    expect(button(host, "Come back")).to_be_visible()
    check_screen(host, "come-back", [PHONE])
    button(host, "Come back").click()
    expect(host.locator(".shell-me")).to_contain_text("Ann You · Host")


def test_a_link_moves_the_seat_once_and_the_old_device_is_told(devices, server):
    devices.expect_errors("status of 4")
    old, _ = table_for_two(devices, server)
    open_menu(old)
    with old.expect_response("**/transfers?*") as answer:
        button(old, "Change device").click()
    link = answer.value.json()["url"]
    expect(old.get_by_role("img", name="QR code")).to_be_visible()
    new = devices.open(link)
    expect(new).to_have_title(re.compile("^Your turn!"))
    assert "#" not in new.url
    expect(old.get_by_role("heading", level=1)).to_have_text("You have changed device")

    old.goto(link)
    expect(old.locator(".toast")).to_contain_text("has been used")


def test_the_host_decides_whether_a_new_phone_gets_an_absent_seat(devices, server):
    host, bo = table_for_two(devices, server, first=False)
    bo.close()
    expect(host.locator("#announcer")).to_contain_text("Bo has lost the connection.")
    phone = devices.open(server.url + bo.code)
    button(phone, "I am Bo").click()
    expect(phone.locator(".shell-request")).to_contain_text("confirm that you are Bo")
    expect(phone.locator(".shell-bar-role")).to_have_text("Asking")
    check_screen(phone, "asking", [PHONE])
    open_menu(phone)
    button(phone, "People").click()
    expect(phone.locator(".shell-people bdi")).to_have_text(["Ann", "Bo"])
    button(host, "Refuse").click()
    expect(phone.get_by_text("Nobody confirmed that it was you.")).to_be_visible()

    button(phone, "Join again").click()
    button(phone, "I am Bo").click()
    button(phone, "Cancel").click()
    expect(host.locator(".shell-request")).to_have_count(0)
    button(phone, "I am Bo").click()
    button(host, "Confirm").click()
    expect(host.locator("#announcer")).to_contain_text("Bo now plays on another device.")
    expect(phone).to_have_title(re.compile("^Your turn!"))
    phone.locator(DECK).click()
    server.connect(bo.code).until(lambda update: update["view"]["counts"][1] > bo.view["counts"][1])


def test_a_watcher_asks_for_a_seat_and_its_own_player_gives_it(devices, server):
    ann, bo = server.party("drumbl", UNHURRIED_RACE)
    old = devices.enter(server, ann.code, bo.token)
    new = devices.enter(server, ann.code, server.join(ann.code, "Bo"))
    manage(new, re.compile("^Bo$"), "I am Bo: ask for this seat")
    expect(new.locator(".shell-request")).to_contain_text("confirm that you are Bo")
    expect(old.locator(".shell-request")).to_contain_text("says they are you")
    button(old, "Confirm").click()
    expect(new.locator(".drumbl-hand button")).to_have_count(ann.view["counts"][1])
    old.reload()
    expect(old.locator(".drumbl-hand button")).to_have_count(ann.view["counts"][1])


def test_my_turn_sounds_and_shows_in_the_title_until_it_is_muted(devices, server):
    page, bo = table_for_two(devices, server, first=False)
    page.add_init_script(RECORD_CUES)
    page.reload()
    wait_for_stage(page)
    expect(page).to_have_title(f"Drumbl · {bo.code}")
    page.locator(".shell-bar-role").click()
    expect(page.locator(".shell-due")).to_have_count(0)
    pass_turn(bo)
    expect(page.locator(".shell-bar.shell-due")).to_contain_text("Your turn!")
    expect(page).to_have_title(f"Your turn! Drumbl · {bo.code}")
    assert all(page.evaluate("cues").values())

    button(page, "Mute").click()
    page.clock.install()
    page.reload()
    wait_for_stage(page)
    page.locator(".shell-bar-role").click()
    page.clock.fast_forward(UNHURRIED_RACE["turn_seconds"] * 1000)
    expect(page.locator("#announcer")).to_contain_text("5 seconds left.")
    assert page.evaluate("cues") == {"notes": 0, "buzzes": 0, "locks": 1}
    open_menu(page)
    page.get_by_role("switch", name="Sound").check()
    expect(page.locator(".shell-bar [aria-pressed]")).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("[cues.notes > 0, cues.buzzes]") == [True, 0]


def test_the_shared_screen_shows_reactions_has_no_controls_and_can_hide_the_code(devices, server):
    page, bo = table_for_two(devices, server)
    screen = devices.open(f"{server.url}{bo.code.lower()}/tv", TV, touch=False)
    wait_for_stage(screen)
    expect(screen.get_by_role("button")).to_have_count(0)
    expect(screen.locator(".shell-door .shell-code")).to_have_text(bo.code)

    button(page, "React").click()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(screen.locator(".shell-reaction")).to_have_text("Ann")
    assert bo.next("reacted")["reaction"] == "laugh"
    expect(button(page, "React")).to_be_focused()

    screen.keyboard.press("h")
    screen.reload()
    wait_for_stage(screen)
    assert bo.code not in screen.title() + screen.locator("body").inner_text()
    expect(screen.locator(".shell-qr")).to_be_hidden()


def test_a_shared_screen_that_was_open_outlasts_the_lock_and_a_new_one_stays_out(devices, server):
    page, bo = table_for_two(devices, server)
    address = f"{server.url}{bo.code}/tv"
    screen = devices.open(address, TV, touch=False)
    wait_for_stage(screen)
    open_menu(page)
    page.get_by_role("switch", name="Lock the room").check()
    expect(screen.locator("#announcer")).to_contain_text("locked")
    screen.reload()
    wait_for_stage(screen)
    expect(screen.locator(".shell-door")).to_contain_text("The room is locked.")
    expect(screen.locator(".shell-qr")).to_have_count(0)
    expect(devices.open(address).get_by_text("The host has locked this room.")).to_be_visible()


def test_a_countdown_waits_out_the_grace_after_a_pause(devices, server):
    page, bo = table_for_two(devices, server)
    page.clock.install()
    open_menu(page)
    button(page, "Pause").click()
    until_room(bo, lambda room: room["paused"])
    ms_left = bo.update["ms_left"]
    button(page, "Resume").click()
    expect(page.locator(".shell-cover")).to_be_hidden()
    page.clock.fast_forward(ms_left - 4000)
    assert not any("seconds" in sentence for sentence in announcements(page))
    page.clock.fast_forward(4100)
    expect(page.locator("#announcer")).to_contain_text("5 seconds")


def test_a_win_is_announced_and_the_host_moves_on_to_another_game(devices, server):
    page, bo = table_for_two(devices, server, first=False, motion=True)
    pass_turn(bo)
    bo.attempt("leave")
    expect(results(page).get_by_role("heading", level=2)).to_have_text("You win!")
    expect(results(page).get_by_role("heading", level=2)).to_be_focused()
    assert "You win!" in announcements(page)
    button(page, "Other game").click()
    page.locator("dialog").get_by_role("button", name="Vigil").click()
    expect(page.locator(".shell-game-card h2")).to_have_text("Vigil")


def test_a_finished_game_can_be_stepped_through_and_played_again(devices, server):
    ann = finished_race(server)
    page = devices.enter(server, ann.code, ann.token)
    place = ["1st", "2nd", "3rd"][ann.update["standings"][0] - 1]
    expect(page.locator(".shell-places li", has_text="Ann")).to_contain_text(place)
    button(page, "See the table").click()
    button(page, "Results").click()

    button(page, "History").click()
    slider, table = page.get_by_role("slider"), page.locator(".shell-history .shell-stage")
    expect(slider).to_have_attribute("aria-valuetext", "The deal")
    deal = table.inner_html()
    page.keyboard.press("ArrowRight")
    expect(slider).to_have_value("1")
    assert table.inner_html() != deal
    button(page, "To the end").click()
    expect(slider).to_have_value(slider.get_attribute("max"))
    caption = page.locator(".shell-caption")
    winner = ann.room["members"][ann.update["standings"].index(1)]["name"]
    expect(caption).to_contain_text(f"{winner} wins!")
    button(page, "Previous move").click()
    expect(caption).not_to_contain_text("wins!")
    expect(caption).to_contain_text(re.compile("Ann|Pip|Momo"))
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert has_focus(page)

    button(page, "Play again").click()
    expect(page.locator("#announcer")).to_contain_text("Drumbl begins.")
    expect(button(page, "History")).to_have_count(0)
