"""A screen that cannot scroll, with more teams and tables than usual."""

import pytest
from playwright.sync_api import expect

from droom.engine.clock import Timing
from tests.browser.harness import TV, check_screen
from tests.browser.show.test_voice import SAY
from tests.games.droo.evening import Evening
from tests.support.planting import plant

PEOPLE = ["Kwabena", "Christopher", "Oluwaseun", "Mei Ling", "Francesca"]
NAMES = [f"{name} {initial}" for initial in "ABCDEFGHIJKLMNOPQRST" for name in PEOPLE]
TEAMS = ["The Mighty Wombats!", "Accounts Payable"]

MISFITS = """[
    ...[...document.querySelectorAll(".droo-panel, .droo-sidebar, .shell-results")]
        .filter((node) => node.scrollHeight > node.clientHeight + 1),
    ...[...document.querySelectorAll("[class*=droo-] > bdi, .droo-camp h3 bdi")]
        .filter((node) => node.scrollWidth > node.clientWidth + 1),
].map((node) => node.textContent)"""


def tournament(teams, **options):
    games = {
        "games": ["offerings", "vigil"],
        "table_games": [{"name": "Darts"}],
        "team_names": TEAMS,
    }
    return Evening(len(NAMES), teams, rounds=1, timing=Timing(pace=9), **games, **options)


def at_many_tables(teams):
    evening = tournament(teams, all_hands=True)
    evening.pick("offerings")
    evening.skip_to("playing")
    return evening


def at_darts(teams, phase):
    evening = tournament(teams)
    evening.pick("table:0")
    evening.skip_to("reporting")
    if phase == "scoring":
        evening.host_act({"type": "report", "order": [[0, 1], *([n] for n in range(2, teams))]})
    return evening


def won_in_a_tiebreaker():
    evening = at_darts(10, "scoring")
    evening.state.tiebreaker = evening.state.offers[-1]
    evening.skip_to("reporting")
    evening.host_act({"type": "report", "order": [[0], [1]]})
    evening.skip_to("over")
    return evening


@pytest.mark.thorough
def test_every_team_and_table_fits_and_no_name_is_cut(devices, server):
    tv = devices.open(size=TV)

    def show(name, evening, rows, count):
        code, _ = plant(server, evening, NAMES)
        tv.goto(f"{server.url}{code}/tv")
        expect(tv.locator(rows)).to_have_count(count)
        tv.evaluate("document.fonts.ready")
        assert tv.evaluate(MISFITS) == [], name
        check_screen(tv, f"droo-{name.replace(' ', '-')}")

    show("twenty tables", at_many_tables(5), ".droo-tables li", 20)
    show("ten teams", at_many_tables(10), ".droo-race li, .droo-tables li", 10 + 10)
    show("line-up", at_darts(25, "reporting"), ".droo-lineup li", 25)
    show("result", at_darts(25, "scoring"), ".droo-result .droo-place", 25)
    show("podium", won_in_a_tiebreaker(), ".droo-ending tbody tr", 10)
    expect(tv.locator(".shell-results > h2")).to_have_text("Champions: The Mighty Wombats!")
    expect(tv.locator(".droo-ending caption")).to_contain_text("Tiebreaker: Darts")


def test_a_caption_keeps_off_the_standings_and_the_way_in(devices, server):
    evening = Evening(
        20, 4, rounds=1, timing=Timing(pace=9), games=["zinger", "flock"], all_hands=True
    )
    evening.pick("zinger")
    evening.skip_to("playing")
    code, _ = plant(server, evening, NAMES[:20])
    tv = devices.open(f"{server.url}{code}/tv", TV)
    tv.locator(".zinger-stalls").wait_for()
    tv.evaluate(SAY, ["Pick the funniest answer on your phone."])
    caption = tv.locator(".toast", has_text="funniest").bounding_box()
    standings, door = (tv.locator(part).bounding_box() for part in (".droo-sidebar", ".shell-door"))
    assert standings["x"] + standings["width"] <= caption["x"] <= door["x"] - caption["width"]


def test_five_rounds_leave_room_for_the_teams_names_beside_the_nights_table(devices, server):
    titles = [{"name": f"Game {number}"} for number in range(5)]
    options = {"teams": 5, "games": [], "table_games": titles, "team_names": ["Accounts"]}
    host, *_ = people = server.party("droo", options, PEOPLE)
    while not host.catch_up()["standings"]:
        if host.view["phase"] == "reporting":
            host.do("host_act", action={"type": "report", "order": [[n] for n in range(5)]})
        for person in people:
            if person.catch_up()["awaited"] and (ballot := person.view["ballot"]):
                vote = {"type": "vote_game", "game": ballot["games"][0]["offer"]["game"]}
                person.attempt("act", prompt=person.update["prompt"], action=vote)
    tv = devices.open(f"{server.url}{host.code}/tv", TV)
    expect(tv.locator(".night-row")).to_have_count(5)
    expect(tv.locator(".droo-ending tbody td")).to_have_count(5 * 6)
    check_screen(tv, "droo-five-rounds")
    assert tv.evaluate(MISFITS) == []
    expect(tv.locator(".droo-ending [data-fitted]")).to_have_count(0)
