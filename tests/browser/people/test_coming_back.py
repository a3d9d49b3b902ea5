"""Everyone is themselves, on any device, at any address and next week."""

from playwright.sync_api import expect

from tests.browser.harness import LAN_HOST, PHONE, check_screen
from tests.browser.night.evenings import table_of
from tests.browser.people.groups import (
    clear_storage,
    play_a_race,
    request,
    seats,
    server_on_day,
)
from tests.browser.shell.rooms import button, manage, member, shared_screen, told, until_room
from tests.browser.steps import give_name, open_menu

# A page that is still open when its server stops tries to reconnect.
SERVER_STOPPED = "ERR_CONNECTION_REFUSED"
FRIENDS = ("Ann", "Bo", "Cy", "Dev", "Éva", "Flo", "Gus")


def owner_link(server, client):
    answer = server.request("POST", f"api/rooms/{client.code}/owner-link", token=client.token)
    return f"{server.url}{client.code}#{answer.json['url'].partition('#')[2]}"


def claim(server, host, name):
    """The token of a new device that asks to be someone."""
    wanted = {"claim": member(host.room, name)["id"]}
    token = server.request("POST", f"api/rooms/{host.code}/members", wanted).json["token"]
    server.connect(host.code, token)
    return token


def test_a_forgotten_host_is_confirmed_by_a_friend_and_her_link_can_sign_that_device_out(
    devices, tmp_path
):
    devices.expect_errors(SERVER_STOPPED)
    with server_on_day(tmp_path, 0, host_away_seconds=1) as server:
        ann, bo = people = server.party("drumbl", start=False)
        play_a_race(people)
        ann.do("end")
        link = owner_link(server, ann)
        friend = devices.enter(server, bo.code, bo.token)
        ann.close()
        phone = devices.open(server.url + ann.code)
        give_name(phone, "ANN")
        button(phone, "Yes, that is me").click()
        expect(request(friend)).to_contain_text("Ann, who owns this room")
        check_screen(friend, "claim-on-owner")
        button(friend, "Confirm").click()
        expect(told(phone)).to_contain_text("Welcome back, Ann!")
        expect(told(friend)).to_contain_text("Ann now plays on another device.")
        expect(phone.locator(".shell-me")).to_contain_text("Ann You · Host")
        expect(seats(phone)).to_have_text(["Ann", "Bo"])
        expect(request(phone)).to_have_count(0)

        laptop = devices.open(link)
        expect(request(laptop)).to_contain_text("Was that you?")
        expect(told(laptop)).not_to_contain_text("while you were away")
        check_screen(laptop, "new-device")
        button(laptop, "Sign it out").click()
        expect(request(laptop)).to_have_count(0)
        phone.reload()
        expect(phone.get_by_role("heading", level=1)).to_have_text("You are not in this room")


def test_whoever_sat_out_or_left_is_offered_their_name(devices, server):
    ann, bo, cy, gus = server.party("drumbl", names=("Ann", "Bo", "Cy", "Gus"), start=False)
    gus.do("sit_out")
    play_a_race([ann, bo, cy])
    ann.do("end")
    gus.close()
    cy.attempt("leave")
    host, phone = devices.enter(server, ann.code, ann.token), devices.open(server.url + ann.code)
    expect(phone.locator(".shell-claims bdi")).to_have_text(["Ann", "Bo", "Cy", "Gus"])
    give_name(phone, "Cy")
    expect(phone.locator("dialog h2")).to_have_text("Are you Cy?")
    button(phone, "Yes, that is me").click()
    expect(request(phone)).to_contain_text("Waiting for Ann to confirm that you are Cy.")
    expect(request(host)).to_contain_text("says they are Cy.")
    button(host, "Confirm").click()
    expect(told(host)).to_contain_text("Cy is back.")
    expect(seats(phone)).to_have_text(["Ann", "Bo", "Cy"])


def test_the_names_stay_unfolded_when_the_game_ends(devices, server):
    ann, _ = server.party("drumbl")
    phone = devices.open(server.url + ann.code)
    expect(phone.get_by_text("A game is under way.")).to_be_visible()
    ann.do("end")
    expect(phone.get_by_text("A game is under way.")).to_have_count(0)
    expect(button(phone, "I am Bo")).to_be_visible()


def test_confirming_all_leaves_out_a_name_that_is_here_or_asked_for_twice(devices, server):
    ann, _, *absent = server.party("drumbl", names=FRIENDS[:5], start=False)
    for friend in absent:
        friend.close()
    until_room(ann, lambda room: sum(each["connected"] for each in room["members"]) == 2)
    for name in ("Bo", "Cy", "Cy", "Dev", "Éva"):
        claim(server, ann, name)
    host = devices.enter(server, ann.code, ann.token)
    expect(request(host)).to_contain_text("they are Dev and Éva.")
    button(host, "Confirm all").click()
    for doubt in ("Bo, whose device is still here", "More than one new device says it is Cy"):
        expect(request(host)).to_contain_text(doubt)
        button(host, "Refuse").click()
    expect(request(host)).to_contain_text("Someone on a new device says they are Cy.")
    expect(seats(host)).to_have_text(FRIENDS[:5])


def test_the_host_makes_two_rows_one_and_renames_and_removes_those_who_left(devices, server):
    ann, bo, cy, dev = people = server.party("drumbl", names=FRIENDS[:4], start=False)
    play_a_race(people)
    for leaver in (bo, cy, dev):
        leaver.attempt("leave")
    play_a_race([ann, server.connect(ann.code, server.join(ann.code, "Bo"))])
    ann.do("end")
    points = {row["name"]: row["points"] for row in table_of(server, ann)}
    page = devices.enter(server, ann.code, ann.token)
    manage(page, "Bo 2", "Same person as…")
    check_screen(page, "same-person")
    button(page, "Bo").click()
    expect(page.locator("dialog h2").last).to_have_text("Is Bo 2 really Bo?")
    button(page, "Same person").click()
    manage(page, "Cy Has left", "Rename")
    give_name(page, "Cyril")
    expect(page.locator("dialog")).to_have_count(2)
    manage(page, "Dev Has left", "Remove")
    button(page, "Remove").click()
    expect(page.locator("dialog .shell-people bdi")).to_have_text(["Ann", "Bo", "Cyril"])
    check_screen(page, "people-with-leaver")
    assert {row["name"]: row["points"] for row in table_of(server, ann)} == {
        "Ann": points["Ann"],
        "Bo": points["Bo"] + points["Bo 2"],
        "Cyril": points["Cy"],
    }


def test_a_cookie_outlasts_the_pages_storage_until_the_device_is_told_to_forget(devices, server):
    code, _ = server.create("drumbl")
    page = devices.open(server.url + code)
    with page.expect_response(lambda answer: answer.request.method == "PUT"):
        give_name(page, "Bo")
    clear_storage(page)
    page.reload()
    expect(page.locator(".shell-me bdi")).to_have_text("Bo")
    open_menu(page)
    button(page, "Change device").click()
    expect(page.get_by_role("img", name="QR code").last).to_be_visible()
    check_screen(page, "change-device", [PHONE])
    button(page, "Forget me on this device").click()
    button(page, "Forget me").click()
    page.wait_for_url(server.url)
    page.goto(server.url + code)
    expect(page.get_by_label("Your name")).to_have_value("")
    assert page.context.cookies() == []


def test_a_week_later_at_a_new_address_one_link_and_one_tap_seat_those_who_came(devices, tmp_path):
    devices.expect_errors(SERVER_STOPPED)
    with server_on_day(tmp_path, 0) as server:
        ann, *_ = people = server.party("drumbl", names=FRIENDS, start=False)
        play_a_race(people)
        ann.do("end")
        old_link = owner_link(server, ann)
    with server_on_day(tmp_path, 7) as server:
        address = f"http://{LAN_HOST}:{server.port}/{ann.code}"
        host = devices.open(address)
        host.get_by_text("Is it your room?").click()
        check_screen(host, "nobody-here")
        host.get_by_label("Got a code?").fill(old_link)
        button(host, "Join").click()
        expect(seats(host)).to_have_text(["Ann"])
        bo = devices.open(address)
        expect(button(bo, "I am Bo")).to_be_visible()
        check_screen(bo, "join-returning", [PHONE])
        button(bo, "I am Bo").click()
        tokens = [claim(server, ann, name) for name in ("Cy", "Dev")]
        expect(request(host)).to_contain_text("Bo")
        expect(request(host)).to_contain_text("Dev")
        check_screen(host, "many-claims", [PHONE])
        button(host, "Confirm all").click()
        expect(seats(host)).to_have_text(FRIENDS[:4])
        expect(told(host)).to_contain_text("now play on other devices")
        cy, _ = [server.connect(ann.code, token) for token in tokens]

        screen = shared_screen(devices, server, ann.code)
        expect(host.locator(".shell-start")).to_contain_text("Éva, Flo, and Gus are away")
        for page in (host, screen):
            expect(page.locator(".night-table h3")).to_have_text("Last time")
        check_screen(screen, "tv-next-week")
        host.locator(".night-table").scroll_into_view_if_needed()
        check_screen(host, "next-week", [PHONE])
        cy.close()
        expect(host.locator(".shell-start")).to_contain_text("Cy is away, but still dealt in.")
