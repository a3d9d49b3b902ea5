"""People with no device share a seat, and look like two people wherever it shows."""

import pytest
from playwright.sync_api import expect

from droom.engine import installed_games
from tests.browser.harness import PHONE, PLAYER_SIZES, check_screen
from tests.browser.night.evenings import open_results, play
from tests.browser.people.groups import seats
from tests.browser.shell.rooms import (
    UNHURRIED_RACE,
    button,
    member,
    shared_screen,
    until_room,
)
from tests.browser.steps import results, wait_for_stage

PHONES = ("Mum", "Dad", "Priya", "Uncle Bartholomäus", "Zoë", "Kit")
SHARING = {"Gran": "Mum", "Grandpa": "Dad", "Tilly": "Priya"}
SEATS = ["Mum & Gran", "Dad & Grandpa", "Priya & Tilly", *PHONES[3:]]


def family(server, game, options=None):
    people = server.party(game, options, PHONES, start=False)
    mum = people[0]
    mum.catch_up()
    for name, partner in SHARING.items():
        mum.do("add_person", name=name, partner=member(mum.room, partner)["id"])
    return people


def has_two_faces(avatar):
    poses = avatar.evaluate(
        "(x) => [...x.querySelectorAll('[transform]')].map((y) => y.getAttribute('transform'))"
    )
    return len(set(poses)) == 2


def test_three_names_go_in_at_once_and_nine_fit_one_table_of_six(devices, server):
    mum, dad, *_ = server.party("drumbl", UNHURRIED_RACE, PHONES, start=False)
    page, screen = (
        devices.enter(server, mum.code, mum.token),
        shared_screen(devices, server, mum.code),
    )
    button(page, "Add people with no device").click()
    box = page.get_by_label("Their names")
    box.fill("Gran, kit")
    button(page, "Add").click()
    expect(page.get_by_role("alert")).to_contain_text("There is a Kit already")
    box.fill("Gran,\n\n Grandpa and Tilly,")
    check_screen(page, "add-people")
    button(page, "Add").click()
    expect(page.locator("dialog h2")).to_have_text("Who does Gran play with?")
    check_screen(page, "with-whom", PLAYER_SIZES)
    button(page, "Mum").click()
    expect(page.locator("dialog h2")).to_have_text("Who does Grandpa play with?")
    button(page, "Nobody for now").click()
    expect(page.locator("dialog h2")).to_have_text("Who does Tilly play with?")
    page.keyboard.press("Escape")

    expect(page.locator(".shell-start")).to_contain_text(
        "Grandpa and Tilly sit out, with no device"
    )
    expect(screen.locator(".shell-bench bdi")).to_have_text(["Grandpa", "Tilly"])
    button(page, "Find partners for these 2").scroll_into_view_if_needed()
    check_screen(page, "lobby-unpaired", [PHONE])
    button(page, "Find partners for these 2").click()
    expect(page.locator("dialog h2")).to_have_text("Who does Grandpa play with?")
    button(page, "Dad").click()
    expect(page.locator("dialog h2")).to_have_text("Who does Tilly play with?")
    button(page, "Priya").click()
    for shown in (page, screen):
        expect(seats(shown)).to_have_text(SEATS)
        assert has_two_faces(shown.locator(".shell-seats .avatar").first)
    expect(page.locator(".shell-offer, .shell-pairing")).to_have_count(0)
    check_screen(page, "lobby-pairs", PLAYER_SIZES)
    check_screen(screen, "tv-lobby-pairs")
    assert not any(each["bot"] for each in until_room(dad, lambda _: True)["members"])


def test_a_guest_takes_someone_in_and_parts_again(devices, server):
    mum, dad = server.party("drumbl", names=PHONES[:2], start=False)
    mum.do("add_person", name="Gran")
    page = devices.enter(server, dad.code, dad.token)
    page.locator(".shell-bench").get_by_role("button", name="Gran").click()
    button(page, "Play together on this device").click()
    expect(seats(page)).to_have_text(["Mum", "Dad & Gran"])
    page.locator(".shell-me button").click()
    check_screen(page, "own-sheet")
    button(page, "Play apart").click()
    expect(seats(page)).to_have_text(["Mum", "Dad"])


def test_a_pair_wins_together_and_both_get_the_points(devices, server):
    mum, dad = people = server.party("drumbl", names=PHONES[:2], start=False)
    mum.do("add_person", name="Gran", partner=mum.update["member"])
    mum.do("add_person", name="Tilly", partner=dad.update["member"])
    play(people, "drumbl", UNHURRIED_RACE | {"hand_size": 3})
    first = mum.catch_up()["standings"].index(1)
    pairs = ["Mum & Gran", "Dad & Tilly"]
    screen = shared_screen(devices, server, mum.code)
    expect(results(screen).get_by_role("heading").first).to_have_text(f"{pairs[first]} win!")
    expect(screen.locator(".shell-winners .avatar")).to_have_count(2)
    assert has_two_faces(screen.locator(".shell-places .avatar").first)
    check_screen(screen, "tv-pair-wins")

    page = open_results(devices, server, mum.code, mum.token)
    expect(page.locator(".night-points")).to_have_text(["10", "10", "0", "0"])
    page.locator(".night-game").click()
    expect(page.locator("dialog .night-row bdi")).to_have_text([pairs[first], pairs[1 - first]])


def test_a_bot_that_stands_in_is_named_and_drawn_as_one(devices, server):
    ann, bo, _ = server.party("drumbl", UNHURRIED_RACE, ("Ann", "Bo", "Cy"))
    screen = shared_screen(devices, server, ann.code)
    bo.close()
    until_room(ann, lambda room: not member(room, "Bo")["connected"])
    ann.do("stand_in", member=member(ann.room, "Bo")["id"], level="easy")
    tile = screen.locator(".seat-tile[data-seat='1']")
    expect(tile.locator(".seat-name")).to_have_text("Bot for Bo")
    expect(tile.locator(".avatar.bot")).to_be_visible()
    server.connect(bo.code, bo.token)
    expect(tile.locator(".seat-name")).to_have_text("Bo")
    expect(tile.locator(".avatar.bot")).to_have_count(0)


@pytest.mark.thorough
@pytest.mark.parametrize("game", installed_games())
def test_a_family_of_nine_plays_every_game_on_six_phones(devices, start_server, game):
    server = start_server(pace=5)
    mum, *_ = people = family(server, game)
    screen = shared_screen(devices, server, mum.code)
    mum.do("start")
    wait_for_stage(screen)
    seated = [each for each in mum.room["members"] if each["seat"] is not None]
    assert len(seated) == 9 or len({each["seat"] for each in seated}) == mum.room["max_seats"]
    assert not any(each["bot"] for each in seated)
    page = devices.enter(server, mum.code, people[1].token)
    wait_for_stage(page)
    for shown, name in ((screen, f"family-{game}-tv"), (page, f"family-{game}")):
        check_screen(shown, name)
    # A tournament opens with its teams, not its people.
    if not installed_games()[game].holder:
        expect(screen.locator(".shell-stage")).to_contain_text("Mum & Gran")
