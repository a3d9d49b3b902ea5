"""The join page tells the truth, and no way into a room costs a seat or a name."""

import sys
from datetime import datetime

from playwright.sync_api import expect

from tests.browser.harness import PHONE, PLAYER_SIZES, check_screen
from tests.browser.shell.rooms import button, member, row, shared_screen, until_room
from tests.browser.steps import choose_game, give_name, open_menu

QUICK_TO_FALL_OUT_OF_USE = """
from droom.cli import main
from droom.rooms.model import access
access.IN_USE_MS = 0
main()
"""


def secret_link(server, client, route):
    answer = server.request("POST", f"api/rooms/{client.code}/{route}", token=client.token)
    return f"{server.url}{client.code}#{answer.json['url'].partition('#')[2]}"


def test_the_join_page_follows_the_room_and_keeps_the_typed_name(devices, server):
    (ann,) = server.party("drumbl", names=["Ann"], start=False)
    ann.do("lock")
    page = devices.open(f"{server.url}{ann.code.lower()}.")
    expect(page.locator(".shell-aside")).to_contain_text("locked")
    for _ in range(7):
        ann.do("add_bot")
    ann.do("lock", locked=False)
    expect(button(page, "Take a seat")).to_be_visible()
    page.get_by_label("Your name").fill("Bo")
    for name in ("Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida"):
        server.join(ann.code, name)
    expect(button(page, "Join")).to_be_visible()
    check_screen(page, "join-full")
    button(page, "Language and sound").click()
    row(page, "Language").get_by_role("radio", name="Deutsch").click()
    button(page, "Nur zuschauen").click()
    room = until_room(ann, lambda room: member(room, "Bo"))
    assert member(room, "Bo")["seat"] is None


def test_someone_who_types_their_own_name_again_can_ask_for_their_seat_at_once(devices, server):
    ann, bo = server.party("drumbl")
    page = devices.open(server.url + ann.code)
    expect(button(page, "I am Bo")).to_be_visible()
    check_screen(page, "join-playing", PLAYER_SIZES)
    give_name(page, "bo")
    button(page, "Yes, that is me").click()
    seat = bo.update["member"]
    room = until_room(ann, lambda room: room["members"][-1]["claims"] == seat)
    ann.do("approve", member=room["members"][-1]["id"])
    expect(page.locator(".drumbl-hand button").first).to_be_visible()


def test_a_link_asks_before_it_replaces_a_seat(devices, server):
    ann, bo = server.party("drumbl", start=False)
    page = devices.enter(server, bo.code, bo.token)
    for route, answer, name in [
        ("transfers", "Keep my place", "Bo"),
        ("owner-link", "Use the link", "Ann"),
    ]:
        expect(page.locator(".shell-me bdi")).to_have_text("Bo")
        page.goto(secret_link(server, ann, route))
        expect(button(page, answer)).to_be_visible()
        check_screen(page, f"link-{route}")
        button(page, answer).click()
        expect(page.locator(".shell-me bdi")).to_have_text(name)
        expect(page).to_have_url(server.url + ann.code)


def test_a_teacher_hosts_without_playing_and_finds_the_room_again(devices, server):
    page = devices.open(server.url)
    choose_game(page, "droll")
    expect(page.locator(".shell-about .chip")).to_contain_text("100 players")
    button(page, "With friends").click()
    page.get_by_label("Your name").fill("Ms Lee")
    page.get_by_role("switch", name="Family-safe").click()
    check_screen(page, "with-friends")
    button(page, "Host without playing").click()
    expect(button(page, "Make the link")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("switch", name="Family-safe")).to_be_checked()
    code = page.url.rpartition("/")[2]
    server.join(code, "Bo")
    teacher = member(server.connect(code).room, "Ms Lee")
    assert (teacher["host"], teacher["seat"]) == (True, None)
    expect(page.locator(".shell-seats bdi")).to_have_text(["Bo"])

    page.goto(server.url)
    button(page, "Play").click()
    page.wait_for_url(lambda url: url != server.url)
    page.goto(server.url)
    button(page, "Your rooms").click()
    check_screen(page, "recent-rooms")
    page.get_by_role("link", name=f"Room {code} · 2 people").click()
    expect(page.locator(".shell-seats bdi")).to_have_text(["Bo"])


def test_a_room_that_nobody_has_come_to_yet_stays_on_the_home_page(devices, server):
    page = devices.open(server.url)
    button(page, "With friends").click()
    give_name(page, "Ms Lee")
    expect(page.locator(".shell-lobby")).to_be_visible()
    code = page.url.rpartition("/")[2]
    for _ in range(2):
        page.goto(server.url)
        button(page, "Play").click()
        expect(page.locator(".shell-play > .shell-stage")).to_be_attached()
    page.goto(server.url)
    button(page, "Your rooms").click()
    expect(page.locator(".shell-rooms li")).to_have_count(2)
    expect(page.locator(".shell-rooms li").last).to_contain_text(code)


def test_an_address_that_is_no_room_offers_the_code_box(devices, server):
    devices.expect_errors("404")
    code, _ = server.create("drumbl")
    page = devices.open(f"{server.url}{code}X")
    page.get_by_label("Got a code?").fill(f"Come and play Drumbl! Room {code}")
    check_screen(page, "lost")
    page.keyboard.press("Enter")
    expect(button(page, "Take a seat")).to_be_visible()


def test_a_room_not_in_use_names_nobody_and_opens_when_a_member_comes(start_server, devices):
    server = start_server(command=[sys.executable, "-c", QUICK_TO_FALL_OUT_OF_USE])
    code, token = server.create("drumbl")
    visitor, screen = devices.open(server.url + code), shared_screen(devices, server, code)
    for page in (visitor, screen):
        expect(page.get_by_role("heading", level=1)).to_have_text(
            "Nobody is in this room right now"
        )
        assert "Ann" not in page.content()
    check_screen(visitor, "not-in-use", [PHONE])
    check_screen(screen, "tv-not-in-use")
    server.connect(code, token)
    expect(button(visitor, "Take a seat")).to_be_visible()
    expect(screen.locator(".shell-seats bdi")).to_have_text(["Ann"])


def test_the_menu_says_how_long_the_room_is_kept_and_only_the_owner_deletes_it(devices, server):
    ann, bo = server.party("drumbl", start=False)
    day = datetime.fromtimestamp(ann.room["kept_until_ms"] / 1000).astimezone()
    owner, guest = (devices.enter(server, each.code, each.token) for each in (ann, bo))
    for page in (owner, guest):
        open_menu(page)
        expect(page.locator("dialog")).to_contain_text(f"kept until {day.day} {day:%B} {day.year}")
    expect(button(guest, "Delete room")).to_have_count(0)
    button(owner, "Delete room").scroll_into_view_if_needed()
    check_screen(owner, "menu-foot", [PHONE])
    button(owner, "Delete room").click()
    expect(owner.locator("dialog").last).to_contain_text("names, points, results, drawings")
    check_screen(owner, "delete", [PHONE])
    button(owner, "Delete room").click()
    for page in (owner, guest):
        expect(page.get_by_role("heading", level=1)).to_have_text("This room has closed")
    assert server.request("GET", f"api/rooms/{ann.code}").status == 404
