"""Seven friends over three weeks: two browsers forget them, and then the address moves."""

import subprocess
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.harness import LAN_HOST, check_screen
from tests.browser.people.groups import clear_storage, request, seats, server_on_day
from tests.browser.shell.rooms import DECK, UNHURRIED_RACE, button, shared_screen
from tests.browser.steps import (
    give_name,
    join_by_link,
    open_menu,
    results,
    start_game,
    wait_for_stage,
)
from tests.support.server import DROOM

GUESTS = ("Bo", "Cy", "Dev", "Éva", "Flo", "Gus")


def play_a_hand(pages):
    """The host, who is first, starts; someone draws; the host finishes."""
    host = pages[0]
    start_game(host)
    for page in pages:
        wait_for_stage(page)
    mover = next(page for page in pages if page.title().startswith("Your turn!"))
    mover.locator(DECK).click()
    open_menu(host)
    button(host, "Finish now").click()
    expect(host.locator("dialog")).to_have_count(2)
    button(host, "Finish now").click()
    expect(results(host).locator(".shell-places li")).to_have_count(len(pages))


def go_home(phones):
    for page in phones:
        page.goto(urljoin(page.url, "/"), wait_until="networkidle")


@pytest.mark.thorough
def test_everyone_is_themselves_for_three_weeks(devices, tmp_path):
    with server_on_day(tmp_path, 0) as server:
        code, token = server.create("drumbl", UNHURRIED_RACE)
        phones = {"Ann": devices.enter(server, code, token)}
        phones |= {name: join_by_link(devices, server, code, name) for name in GUESTS}
        play_a_hand(list(phones.values()))
        button(phones["Gus"], "Sit out").click()
        expect(button(phones["Gus"], "Sit down")).to_be_visible()
        clear_storage(phones["Cy"])
        go_home(phones.values())

    with server_on_day(tmp_path, 7, server.port, host_away_seconds=3) as server:
        phones |= {"Ann": devices.open(), "Gus": devices.open()}
        ann, bo, cy, gus = came = [phones[name] for name in ("Ann", "Bo", "Cy", "Gus")]
        for page in (bo, cy):
            page.goto(server.url + code)
            expect(page.locator(".night-table h3")).to_have_text("Last time")
        check_screen(cy, "week-2-guest")
        gus.goto(server.url + code)
        give_name(gus, "Gus")
        check_screen(gus, "week-2-are-you")
        button(gus, "Yes, that is me").click()
        ann.goto(server.url + code)
        button(ann, "I am Ann").click()
        expect(request(ann)).to_contain_text("confirm that you are Ann")
        check_screen(ann, "week-2-host-asks")
        for name in ("Gus", "Ann"):
            expect(request(bo)).to_contain_text(f"they are {name}")
            button(bo, "Confirm").click()
        expect(ann.locator(".shell-me")).to_contain_text("You · Host")
        expect(seats(ann)).to_have_text(["Ann", "Bo", "Cy", "Gus"])
        check_screen(ann, "week-2-host")
        screen = shared_screen(devices, server, code)
        play_a_hand(came)
        expect(screen.locator(".night-table h3")).to_have_text("Tonight")
        expect(screen.locator(".night-row")).to_have_count(4)
        check_screen(ann, "week-2-end")
        check_screen(screen, "week-2-tv-end")
        go_home([screen, *came])

    with server_on_day(tmp_path, 14) as server:
        home = f"http://{LAN_HOST}:{server.port}/"
        command = [*DROOM, "rooms", code, "--database", server.database, "--public-url", home]
        printed = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
        ann.goto(next(word for word in printed.split() if "#owner=" in word))
        button(ann, "That was me").click()
        for name in GUESTS:
            phones[name].goto(home + code)
            button(phones[name], f"I am {name}").click()
        expect(request(ann)).to_contain_text("Gus")
        check_screen(ann, "week-3-claims")
        check_screen(bo, "week-3-waiting")
        button(ann, "Confirm all").click()
        expect(seats(ann)).to_have_text(["Ann", *GUESTS])
        check_screen(bo, "week-3-welcome")
        play_a_hand(list(phones.values()))
        ann.goto(f"{home}{code}/results")
        button(ann, "All nights").click()
        expect(ann.locator(".night-heading")).to_contain_text("3 nights · 7 players")
        assert sorted(ann.locator(".night-row bdi").all_text_contents()) == sorted(phones)
        check_screen(ann, "week-3-all-nights")
        go_home(phones.values())
