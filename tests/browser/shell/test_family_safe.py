"""A teacher's room: the switch, the owner's link, names, and what the shared screen shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import check_screen
from tests.browser.shell.rooms import button, shared_screen, table_for_two, told, until_room
from tests.browser.steps import give_name, open_menu, wait_for_stage


def test_the_switch_offers_the_link_that_makes_a_laptop_the_owners(devices, server):
    code, token = server.create("droll", name="Teacher")
    page = devices.enter(server, code, token)
    page.get_by_role("switch", name="Family-safe").click()
    with page.expect_response("**/owner-link?*") as answer:
        button(page, "Make the link").click()
    expect(page.locator("dialog .shell-qr svg")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".shell-game-card")).to_contain_text("so you do not play")

    laptop = devices.open(answer.value.json()["url"])
    expect(laptop.get_by_role("switch", name="Family-safe")).to_be_checked()


def test_a_guest_sees_their_given_name_until_the_host_renames_them(devices, server):
    (ann,) = server.party("drumbl", names=["Ann"], start=False)
    ann.do("set_family_safe", on=True)
    guest = devices.enter(server, ann.code, server.join(ann.code, "xX Bo Xx"))
    alias = until_room(ann, lambda room: len(room["members"]) == 2)["members"][1]["alias"]
    expect(guest.locator(".shell-notices")).to_contain_text(f"The others see you as {alias}")

    host = devices.enter(server, ann.code, ann.token)
    host.locator(".shell-seats").get_by_role("button", name=f"Shown as {alias}").click()
    button(host, "Rename").click()
    give_name(host, "Bo")
    expect(guest.locator(".shell-me bdi")).to_have_text("Bo")
    expect(guest.locator(".shell-notices")).to_be_hidden()
    expect(guest.locator("#announcer")).to_contain_text("Your name here is now Bo.")


@pytest.mark.parametrize("command", ["remove", "rename"])
def test_a_screen_reader_cannot_read_back_a_name_that_the_host_took_away(devices, server, command):
    (ann,) = server.party("drumbl", names=["Ann"], start=False)
    page = devices.enter(server, ann.code, server.join(ann.code, "Bo"))
    expect(page.locator(".shell-lobby")).to_be_visible()
    server.join(ann.code, "Rude")
    expect(told(page)).to_contain_text("Rude")
    ann.do(command, member=3, name="Cy")
    expect(page.locator("body")).not_to_contain_text("Rude")


def test_a_game_that_does_not_say_what_it_shows_cannot_be_picked(devices, server):
    (ann,) = server.party("drumbl", names=["Ann"], start=False)
    ann.do("set_family_safe", on=True)
    page = devices.enter(server, ann.code, ann.token)

    def as_an_outside_game(route):
        games = route.fetch().json()["games"]
        next(game for game in games if game["id"] == "vigil")["user_content"] = "unknown"
        route.fulfill(json={"games": games})

    page.route("**/api/games", as_an_outside_game)
    page.reload()
    button(page, "Change game").click()
    expect(page.locator("dialog")).to_contain_text("cannot check what is shown: Vigil")
    expect(page.locator("dialog").get_by_role("button", name="Vigil")).to_have_count(0)
    check_screen(page, "games-family-safe")


def test_a_pause_covers_the_shared_screen_while_the_host_looks(devices, server):
    page, bo = table_for_two(devices, server)
    screen = shared_screen(devices, server, bo.code)
    wait_for_stage(screen)
    open_menu(page)
    button(page, "Pause").click()
    button(page, "See the table").click()
    expect(page.locator(".shell-stage")).not_to_have_attribute("inert", "")
    expect(screen.locator(".shell-stage")).to_have_css("opacity", "0")
    button(page, "Resume").click()
    expect(screen.locator(".shell-stage")).to_be_visible()
