"""A room over a whole evening: its owner, fair seats, the night's table, time and the link."""

import os
import signal
import sys

from playwright.sync_api import expect

from tests.browser.harness import PLAYER_SIZES, check_screen, double_tap
from tests.browser.shell.rooms import (
    DECK,
    UNHURRIED_RACE,
    button,
    manage,
    member,
    pass_turn,
    shared_screen,
    table_for_two,
    told,
    until_room,
)
from tests.browser.steps import open_menu, results, start_game, wait_for_stage
from tests.support import cloudflared
from tests.support.operator import Operator

TEN = ("Ann", "Bo", "Cy", "Dev", "Éva", "Flo", "Gus", "Hal", "Ida", "Jo")
QUICK_TO_DEPUTISE = """
from droom.cli import main
from droom.rooms.runtime import timekeeper
timekeeper.HOST_AWAY_SECONDS = 0.1
main()
"""


def hosted(devices, server, game, names, options=None):
    """A lobby whose host is on a page. Also returns the others, who are on plain sockets."""
    code, token = server.create(game, options, names[0])
    others = [server.connect(code, server.join(code, name)) for name in names[1:]]
    return devices.enter(server, code, token), others


def finish_now(page, choice="Finish now"):
    open_menu(page)
    button(page, "Finish now").click()
    expect(page.locator("dialog")).to_have_count(2)
    button(page, choice).click()


def choose_next(page, opener, game):
    button(page, opener).click()
    page.locator("dialog").get_by_role("button", name=game).click()
    expect(page.locator(".shell-game-card h2")).to_have_text(game)


def test_ten_friends_take_turns_keep_score_and_then_all_play(devices, server):
    page, others = hosted(devices, server, "drumbl", TEN, UNHURRIED_RACE)
    bo = others[0]
    screen = shared_screen(devices, server, bo.code)
    status = page.locator(".shell-start-status")
    expect(status).to_contain_text("Ida and Jo sit out the next game.")
    bo.catch_up()
    expect(status).to_contain_text(f"About {bo.room['minutes']} min")
    expect(screen.locator(".shell-bench bdi")).to_have_text(["Ida", "Jo"])

    start_game(page)
    for other in others:
        pass_turn(other)
    if page.title().startswith("Your turn!"):
        page.locator(DECK).click()
    finish_now(page)
    for shown in (page, screen):
        expect(results(shown)).to_contain_text("Gus and Hal sit out the next game.")
        expect(shown.locator(".night-row:visible")).to_have_count(8)
    check_screen(page, "end-with-offer", PLAYER_SIZES)
    button(page, "Play again").click()
    room = until_room(bo, lambda room: room["match"] == 2)
    assert [name for name in TEN if member(room, name)["seat"] is None] == ["Gus", "Hal"]

    expect(results(page)).to_have_count(0)
    finish_now(page)
    choose_next(page, "Other game", "Vigil")
    check_screen(screen, "tv-lobby-with-table")
    choose_next(page, "Change game", "Drumbl")
    assert until_room(bo, lambda room: room["game"] == "drumbl")["options"]["mode"] == "race"

    page.get_by_role("button", name="Let everyone play Drumbl in teams").click()
    expect(status).to_contain_text("Drumbl in teams")
    expect(screen.locator(".shell-tv-game h2")).to_have_text("Drumbl in teams")


def test_people_sit_out_and_down_by_themselves_or_by_the_host(devices, server):
    page, (bo, _) = hosted(devices, server, "drumbl", TEN[:3])
    button(page, "Sit out").click()
    expect(page.locator(".shell-bar-role")).to_have_text("Watching")
    page.locator(".shell-seats").get_by_role("button", name="Bo").click()
    button(page, "Sit out").click()
    expect(page.locator(".shell-bench bdi")).to_have_text(["Ann", "Bo"])
    button(page, "Sit down").click()
    until_room(bo, lambda room: [each["seat"] for each in room["members"]] == [0, None, 1])


def test_a_game_finished_before_any_move_crowns_nobody(devices, server):
    page, (bo, _) = hosted(devices, server, "drumbl", TEN[:3], UNHURRIED_RACE)
    screen = shared_screen(devices, server, bo.code)
    start_game(page)
    finish_now(page)
    for shown in (page, screen):
        expect(results(shown).get_by_role("heading")).to_have_text("This game did not count")
        expect(shown.locator(".shell-winners, .shell-places")).to_have_count(0)
    check_screen(page, "not-counted", PLAYER_SIZES)
    check_screen(screen, "tv-not-counted")


def test_a_player_acts_for_an_absent_owner_and_both_are_told(start_server, devices):
    server = start_server(command=[sys.executable, "-c", QUICK_TO_DEPUTISE])
    ann, bo = server.party("drumbl", UNHURRIED_RACE)
    ann.do("end")
    deputy = devices.enter(server, ann.code, bo.token)
    expect(deputy.locator(".shell-start")).to_contain_text("Waiting for Ann to start")
    ann.close()
    expect(told(deputy)).to_contain_text("You are the host until Ann is back.")
    expect(deputy.get_by_role("switch", name="Family-safe")).to_have_count(0)
    deputy.locator(".shell-seats").get_by_role("button", name="Ann").click()
    expect(deputy.locator("dialog .shell-menu-button")).to_have_text(
        ["Rename", "Sit out", "Share someone's seat"]
    )

    owner = devices.enter(server, ann.code, ann.token)
    expect(told(owner)).to_contain_text("Bo was the host while you were away.")
    expect(told(deputy)).to_contain_text("Ann is the host again.")


def test_with_nobody_to_act_the_room_says_whom_it_waits_for(devices, server):
    code, _ = server.create("drumbl")
    guest = devices.enter(server, code, server.join(code, "Bo"))
    expect(guest.locator(".shell-start")).to_contain_text("Waiting for Ann, the host, to come back")


def test_someone_removed_is_not_said_to_have_left(devices, server):
    page, (_, cy, _) = hosted(devices, server, "drumbl", TEN[:4], UNHURRIED_RACE)
    start_game(page)
    cy.catch_up()
    cy.attempt("leave")
    expect(told(page)).to_contain_text("Cy has left.")
    screen = shared_screen(devices, server, cy.code)
    wait_for_stage(screen)
    manage(page, "Bo", "Remove")
    expect(page.locator("dialog").last).to_contain_text("Remove Bo?")
    button(page, "Remove").click()
    expect(told(screen)).to_contain_text("The host has removed a player.")
    expect(told(screen)).not_to_contain_text("Bo has left")
    expect(told(page)).not_to_contain_text("The host has removed")
    # What was said before may quote them.
    expect(told(page)).not_to_contain_text("Cy has left.")


def test_a_second_tap_does_not_fall_through_to_start(devices, server):
    page, bo = table_for_two(devices, server)
    open_menu(page)
    button(page, "End game").click()
    double_tap(page.locator("dialog .danger"))
    button(page, "Add a bot: Easy").click()
    page.locator(".shell-me button").click()
    button(page, "Change my name").click()
    page.locator(".shell-name-field").fill("Anna")
    double_tap(button(page, "Save"))
    page.locator(".shell-seats").get_by_role("button", name="Easy bot").click()
    double_tap(button(page, "Remove"))
    # Commands are carried out in order, so a start would have come before this.
    button(page, "Sit out").click()
    room = until_room(bo, lambda room: room["members"][0].get("out"))
    assert (room["match"], [each["name"] for each in room["members"]]) == (1, ["Anna", "Bo"])


def test_alone_a_held_clock_points_to_the_rules(devices, server):
    new_room = {"name": "Ann", "game": "vigil", "bots": ["easy", "easy"], "start": True}
    page = devices.enter(server, **server.request("POST", "api/rooms", new_room).json)
    wait_for_stage(page)
    expect(told(page)).to_contain_text("The clock waits for you")
    expect(page.locator(".shell-pointed")).to_have_accessible_name("How to play")


def test_the_link_says_how_far_it_reaches_and_when_it_changes(
    server, start_server, devices, tmp_path, monkeypatch
):
    page, _ = hosted(devices, server, "drumbl", ["Ann"])
    expect(page.locator(".shell-invite")).to_contain_text("Works only on this Wi-Fi")

    cloudflared.install(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    operator = Operator(start_server("--share", command=cloudflared.hurried()))
    page, _ = hosted(devices, operator.server, "drumbl", ["Ann"])
    old = operator.through_tunnel()
    expect(page.locator(".shell-address")).to_contain_text(old.address.removeprefix("https://"))
    expect(page.locator(".shell-reach")).to_have_count(0)
    os.kill(old.pid, signal.SIGKILL)
    button(page, "New link").click()
    address = operator.through_tunnel().address.removeprefix("https://")
    assert address not in old.address
    expect(page.locator("dialog .shell-address")).to_contain_text(address)
    expect(page.locator(".shell-request")).to_have_count(0)


def test_when_the_tunnel_fails_mid_game_both_ends_hear_of_it(
    start_server, devices, tmp_path, monkeypatch
):
    devices.expect_errors("WebSocket connection|Failed to load resource")
    cloudflared.install(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    server = start_server("--share", command=cloudflared.hurried())
    far = Operator(server).through_tunnel()
    ann, bo = server.party("drumbl", UNHURRIED_RACE)
    host, guest = devices.enter(server, ann.code, ann.token), devices.enter(far, bo.code, bo.token)
    for page in (host, guest):
        wait_for_stage(page)
    guest.clock.install()
    (tmp_path / "offline").touch()
    os.kill(far.pid, signal.SIGKILL)
    expect(host.locator(".shell-request")).to_contain_text("has stopped working")
    check_screen(host, "link-lost")
    button(host, "Close").click()
    expect(host.locator(".shell-request")).to_have_count(0)
    expect(guest.locator(".shell-banner")).to_contain_text("Connection lost")
    guest.clock.fast_forward(21_000)
    expect(guest.locator(".shell-banner")).to_contain_text("ask for the new one")
    check_screen(guest, "link-may-have-changed")
    (tmp_path / "offline").unlink()
    expect(button(host, "New link")).to_be_visible(timeout=60_000)


def test_leaving_a_locked_room_says_that_it_must_open_first(devices, server):
    ann, bo = server.party("drumbl", start=False)
    ann.do("lock", locked=True)
    page = devices.enter(server, bo.code, bo.token)
    open_menu(page)
    button(page, "Leave room").click()
    expect(page.locator("dialog").last).to_contain_text("the host must open it first")


def test_the_host_picks_the_address_that_guests_can_reach(devices, server):
    homes = ["http://10.0.0.2:8000/", "http://192.168.1.5:8000/"]

    def as_if_on_two_networks(route):
        link = route.fetch().json()
        others = [home for home in homes if not link["url"].startswith(home)]
        route.fulfill(json=link | {"others": others})

    page, _ = hosted(devices, server, "drumbl", ["Ann"])
    page.route("**/invite?*", as_if_on_two_networks)
    page.reload()
    page.locator(".shell-bar-code").click()
    page.get_by_label("Address").select_option(label="192.168.1.5:8000")
    expect(page.locator("dialog .shell-address")).to_contain_text("192.168.1.5:8000/")
    page.reload()
    expect(page.locator(".shell-address")).to_contain_text("192.168.1.5:8000/")
