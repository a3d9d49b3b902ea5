"""A room's evening through the routes and the socket, on each store, with a restart in it."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.player import play_at_random

THEMES = b"Narnia\nMordor\nAtlantis\nCamelot\nGotham\nWonderland"
NAMES = ("Ann", "Bo", "Rudi")


@pytest.fixture(params=["sqlite", "postgresql"])
def server(request, start_server):
    database = request.getfixturevalue("postgres_url") if request.param == "postgresql" else None
    return start_server("--no-rate-limits", database=database)


def get(server, person, path):
    answer = server.request("GET", f"api/rooms/{person.code}/{path}", token=person.token)
    assert answer.status == 200, answer.body
    return answer.json


def play(people):
    version = people[0].do("start")["version"]
    for person in people:
        person.until(lambda update: update["version"] >= version)
    with ThreadPoolExecutor(len(people)) as threads:
        list(threads.map(play_at_random, people))


def test_the_score_and_each_games_history_outlast_the_game_and_the_server(server):
    ann, *_ = people = server.party("offerings", names=NAMES, start=False)
    play(people)
    ann.do("configure", game="drumbl", options={"mode": "race"})
    version = ann.do("start")["version"]
    hands = [person.until(lambda update: update["version"] >= version) for person in people]
    people[[hand["awaited"] for hand in hands].index(True)].act({"type": "draw"})
    ann.do("finish")
    ann.do("end")
    results = get(server, ann, "results")
    assert [game["game"] for game in results["games"]] == ["offerings", "drumbl"]
    assert results["table"] == ann.room["night"]["table"]
    assert sum(row["points"] for row in results["table"]) in range(30, 33)

    server.crash_and_restart()
    assert get(server, ann, "results") == results
    frames = [get(server, ann, f"history?match={match}")["frames"] for match in (1, 2)]
    assert ["counts" in each[0]["view"] for each in frames] == [False, True]
    assert get(server, ann, "results/2")["game"] == "drumbl"
    assert server.request("GET", f"{ann.code}/results").status == 200
    missing = server.request("GET", f"api/rooms/{ann.code}/history?match=3", token=ann.token)
    assert missing.error == "no_history"


def test_results_open_to_a_member_or_the_link_until_the_host_ends_it(server):
    ann, bo = people = server.party("offerings", start=False)
    play(people)
    room = f"api/rooms/{ann.code}"
    key = get(server, bo, f"results-link?home={server.url}")["url"].partition("/results#key=")[2]

    def statuses(token):
        paths = ("results", "results/1", "history")
        return {server.request("GET", f"{room}/{path}", token=token).status for path in paths}

    assert (statuses(None), statuses("guess"), statuses(key)) == ({401}, {401}, {200})
    assert server.request("GET", f"{room}/results-link", token=key).status == 401
    assert server.request("DELETE", f"{room}/results-link", token=bo.token).error == "not_host"
    assert server.request("DELETE", f"{room}/results-link", token=ann.token).status == 204
    assert (statuses(key), statuses(bo.token)) == ({401}, {200})


def test_only_the_owner_deletes_a_room_and_everyone_is_told(server):
    ann, bo = server.party("vigil", start=False)
    room = f"api/rooms/{ann.code}"
    assert server.request("DELETE", room).error == "bad_token"
    assert server.request("DELETE", room, token=bo.token).error == "not_owner"
    assert server.request("DELETE", room, token=ann.token).status == 204
    assert bo.closed().reason == "room_not_found"
    server.crash_and_restart()
    assert server.request("GET", room).error == "room_not_found"


def test_a_room_is_family_safe_from_its_first_moment(server):
    body = {"name": "Ann", "game": "vigil", "family_safe": True, "language": "fr"}
    code = server.request("POST", "api/rooms", body).json["code"]
    server.join(code, "Rude")
    summary = server.request("GET", f"api/rooms/{code}")
    assert summary.json["family_safe"]
    assert b"Rude" not in summary.body


def test_the_owners_link_makes_another_device_the_owners(server):
    ann, bo = server.party("vigil", start=False)
    path = f"api/rooms/{ann.code}/owner-link?home={server.url}"
    assert server.request("POST", path, token=bo.token).error == "not_owner"
    key = server.request("POST", path, token=ann.token).json["url"].partition("#owner=")[2]
    server.crash_and_restart()
    entry = server.request("POST", f"api/rooms/{ann.code}/members", {"owner_key": key})
    laptop = server.connect(ann.code, entry.json["token"])
    assert [(each["name"], each["owner"], each["host"]) for each in laptop.room["members"]] == [
        ("Ann", True, True),
        ("Bo", False, False),
    ]


def test_a_tournaments_drawings_use_the_hosts_themes_stay_and_go_with_their_author(server):
    options = {"games": ["droll"], "teams": 3, "rounds": 1}
    ann, _, rudi = people = server.party("droo", options, NAMES, start=False)
    upload = f"api/rooms/{ann.code}/upload?game=droll"
    assert server.request("PUT", upload, THEMES, token=ann.token).json["count"] == 6
    play(people)
    ann.do("configure", game="vigil")
    server.crash_and_restart()

    first_round = get(server, ann, "results")["games"][0]["parts"][0]
    assert (first_round["game"], first_round["round"]) == ("droll", 1)

    def gallery():
        position = get(server, ann, f"results/1?part={first_round['part']}")
        return [player["name"] for player in position["players"]], position["sheets"]

    names, sheets = gallery()
    assert sorted(names) == sorted(NAMES)
    assert any(theme in json.dumps(sheets) for theme in THEMES.decode().split())

    server.connect(ann.code, ann.token).do("remove", member=rudi.update["member"])
    names, erased = gallery()
    assert sorted(names) == ["", "Ann", "Bo"]
    assert len(json.dumps(erased)) < len(json.dumps(sheets))
    assert "Rudi" not in json.dumps(get(server, ann, "results"))
