"""The rooms of `evenings.py`, as each release stored them, to people who come back a year later."""

import asyncio

import pytest

from droom.rooms.model.opening import reopen
from tests.frozen.evenings import ATTIC, EVENINGS, LINES
from tests.frozen.releases import (
    SERVER_FLAGS,
    SINCE_2,
    fill,
    play_to_the_end,
    read_all,
    set_age,
    thaw,
)
from tests.support.server import Server

OWNER_KEY, RESULTS_KEY = "FqgCkPiiO8EqPy00xNBGY30Y", "51b8L-2SH55jnKQXvN2P9LS6"
"""From links that people may have kept."""


@pytest.fixture(
    scope="module", params=[*SINCE_2, None], ids=lambda each: each.name if each else "today"
)
def server(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("evenings")
    if request.param:
        path = thaw(request.param, folder)
    else:
        path = folder / "today.sqlite3"
        asyncio.run(fill(str(path), {code: make().writes for code, make in EVENINGS.items()}))
    set_age(path, days=365)
    # A lesson ends when its people have been away for long.
    set_age(path, days=0, codes="LSSN")
    with Server(folder, *SERVER_FLAGS, database=path, pace=100) as server:
        yield server
        assert " ERROR " not in server.log


def get(server, path, token="Ann"):
    answer = server.request("GET", f"api/rooms/{path}", token=token)
    assert answer.status == 200, answer.body
    return answer.json


def listed(client, field):
    return {member["name"]: member.get(field) for member in client.room["members"]}


def those(client, flag):
    return {name for name, is_so in listed(client, flag).items() if is_so}


def points(table):
    return {score["name"]: score["points"] for score in table}


async def test_what_is_frozen_next_can_be_played_to_its_end(tmp_path):
    path = tmp_path / "today.sqlite3"
    await fill(str(path), {code: make().writes for code, make in EVENINGS.items()})
    for code, stored in (await read_all(path)).items():
        play_to_the_end(reopen(code, stored, pace=1))


def test_pairs_share_their_seats_and_what_was_typed(server):
    bo, dee = (server.connect("PRNG", name) for name in ("Bo", "Dee"))
    assert listed(bo, "seat") == {"Ann": 0, "Gran": 0, "Bo": 1, "Cy": 1, "Dee": 2}
    assert those(bo, "no_device") == {"Gran"}
    assert (bo.view["mine"], dee.view["mine"], bo.room["clocks"]) == ("fig", "plu", "off")


def test_a_table_game_of_people_with_no_device_awaits_its_result(server):
    ann = server.connect("TBLG", "Ann")
    assert listed(ann, "seat") == {"Ann": 0, "Bo": 1, "Tim": 1, "Gran": 2}
    assert those(ann, "no_device") == {"Tim", "Gran"}
    assert [team["name"] for team in ann.view["teams"]] == ["Owls", "Foxes"]
    assert (ann.view["phase"], ann.view["contest"]["offer"]["title"]) == ("reporting", "Chess")
    ann.do("host_act", action={"type": "report", "order": [[1], [0]]})
    assert ann.view["results"][-1]["places"] == [2, 1]


def test_a_round_of_a_tournament_goes_on_with_its_teams_and_what_was_answered(server):
    cy, *others = (server.connect("HLDG", name) for name in ("Cy", "Ann", "Bo", "Dee"))
    teams = {team["name"]: sorted(team["seats"]) for team in cy.view["teams"]}
    assert teams == {"Owls": [0, 1, 4], "Foxes": [2, 3]}
    table = cy.view["table"]
    assert (table["game"], table["view"]["mine"], list(table["sharing"])) == ("flock", "fig", ["4"])
    for other, text in zip(others, ("plum", "kiwi", "fig"), strict=True):
        other.catch_up()
        other.act({"type": "move", "action": {"type": "answer", "text": text}})
    assert cy.catch_up()["view"]["table"]["view"]["flocks"][-1]["texts"] == ["fig", "fig"]


def test_a_heat_keeps_its_ballots_and_the_vote_that_was_cast(server):
    ann, bo = (server.connect("HTSZ", name).view for name in ("Ann", "Bo"))
    assert (ann["phase"], ann["heat"], ann["voted"]) == ("heat", 2, ann["lines"][0]["id"])
    assert ann["question"]["text"] == "What {name} keeps in the attic"
    assert ann["question"]["about"][0] in range(10)
    assert len({line["text"] for line in bo["lines"]} & set(ATTIC) - {"skis"}) == 4


def test_whoever_acts_as_host_goes_on_until_the_owner_is_back(server):
    bo = server.connect("DPTY", "Bo")
    assert (those(bo, "host"), those(bo, "owner")) == ({"Bo"}, {"Ann"})
    assert (bo.view["phase"], bo.room["clocks"]) == ("held", "long")
    bo.do("host_act", action={"type": "join", "round": 1, "seats": [0, 1]})
    assert bo.view["scores"] == [1, 1, 0, 0]
    assert those(server.connect("DPTY", "Ann"), "host") == {"Ann"}


def test_earlier_games_keep_their_history_and_what_is_passed_of_their_gallery(server):
    for reader, artists in (("Ann", {"Ann", "Bo", "Cy"}), ("Cy", {"Bo", "Cy"})):
        gallery = str(get(server, "KPTG/results/1", reader)["sheets"])
        assert {name for name, line in LINES.items() if str(line) in gallery} == artists
    games = get(server, "KPTG/results")["games"]
    assert [(game["game"], game["history"]) for game in games] == [
        ("droll", False),
        ("vigil", True),
    ]
    assert get(server, "KPTG/history?match=2")["frames"]


def test_every_device_and_link_opens_what_it_did(server):
    people = {"Ann": 1, "Ann-laptop": 1, "Ann-tablet": 1, "Bo-new": 2, "Cy": 6, "Cyril": 6}
    assert {token: server.connect("DVCS", token).greeting["member"] for token in people} == people
    assert server.connect("DVCS", "Bo").greeting["code"] == "moved"
    assert points(get(server, "DVCS/results", RESULTS_KEY)["table"]) == {
        "Cyril": 8,
        "Dee": 8,
        "Ann": 2,
        "Bo": 2,
    }
    answer = server.request("POST", "api/rooms/DVCS/members", {"owner_key": OWNER_KEY})
    ann = server.connect("DVCS", answer.json["token"])
    assert (ann.greeting["member"], ann.room["locked"]) == (1, True)


def test_a_lesson_goes_on_until_the_rest_are_ready(server):
    dee, cy = (server.connect("LSSN", name) for name in ("Dee", "Cy"))
    assert cy.room["lesson"] == {"ready": [2], "awaited": [3, 4]}
    dee.do("ready")
    assert cy.do("ready")["phase"] == "playing"
    assert listed(cy, "seat") == {"Ann": None, "Bo": 0, "Cy": 1, "Dee": 2}


def test_family_safe_keeps_what_waits_is_passed_and_is_blanked(server):
    ann, eve = (server.connect("SFTY", name) for name in ("Ann", "Eve"))
    waiting = {item["text"]: item["id"] for item in ann.room["review"]}
    assert waiting.keys() == {"Dee", "Eve", "Dee wrote this"}
    assert list(listed(eve, "id")) == ["Ann", "Bo", "Golden Planet", "Silver Maple", "Eve"]
    eve.act({"type": "answer", "text": ""})
    assert "wrote this" not in str(eve.received)
    ann.do("allow", items=list(waiting.values()))
    lines = eve.until(lambda update: update["view"]["lines"])["view"]["lines"]
    assert {line["text"] for line in lines} == {"Bo wrote this", "Dee wrote this"}


def test_whoever_was_removed_stays_erased_and_whoever_left_keeps_their_points(server):
    ann = server.connect("DPRT", "Ann")
    assert ann.room["paused"]
    assert (those(ann, "removed"), those(ann, "gone")) == ({""}, {"", "Cy"})
    assert listed(ann, "stand_in")["Dee"] == "easy"
    assert points(ann.room["night"]["table"]) == {"Ann": 8, "Cy": 8, "Dee": 2, "Eve": 2, "Flo": 2}
    refusals = [server.connect("DPRT", token).greeting["code"] for token in ("Bo", "Cy")]
    assert refusals == ["bad_token", "left"]
    first = get(server, "DPRT/results/1")
    assert [player["name"] for player in first["players"]] == ["Ann", "", "Cy", "Dee", "Eve", "Flo"]
    assert [text for text in first["view"]["largest"][0]["flock"]["texts"] if text] == 2 * ["fig"]


def test_each_night_keeps_its_score_without_the_struck_game(server):
    first, second = (get(server, f"NGHT/results?night={night}") for night in (1, 2))
    assert [game["struck"] for game in first["games"] + second["games"]] == [False, True, False]
    assert points(first["table"]) == {"Ann": 8, "Bo": 8, "Cy": 0}
    assert points(second["table"]) == {"Ann": 8, "Bo": 0, "Cy": 8}
    assert points(second["total"]) == {"Ann": 16, "Bo": 8, "Cy": 8}
    assert second["nights"][1]["at_ms"] - second["nights"][0]["at_ms"] == 7 * 86_400_000


def test_the_host_has_a_list_for_each_game(server):
    assert server.connect("LSTS", "Ann").view["question"]["text"] in ("A moon", "A river")
    found = {
        game: [
            (item["text"], *item.get("also", ()))
            for item in get(server, f"LSTS/upload?game={game}")["items"]
        ]
        for game in ("droll", "flock", "zinger")
    }
    assert found == {
        "droll": [("Narnia", "wardrobe"), ("Zürich",)],
        "flock": [("A moon", "Io", "Titan"), ("A river", "Nile")],
        "zinger": [("What {name} keeps in the attic",)],
    }
