import subprocess
import sys

import pytest

from tests.examples.fibs import FIBS, server_with_fibs, with_fibs


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with server_with_fibs(tmp_path_factory) as server:
        yield server


def asked_or_over(update):
    return update["awaited"] or update["standings"]


def test_its_own_tests_pass_and_with_them_the_conformance_kit(tmp_path_factory):
    command = [*with_fibs(tmp_path_factory), sys.executable, "-m", "pytest"]
    command.append("-pno:cacheprovider")
    run = subprocess.run(command, cwd=FIBS, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout


def test_it_is_served_and_survives_a_kill_in_mid_game(server):
    listed = server.request("GET", "api/games").json["games"][-1]
    assert listed["title"] == "Fibs"
    assert [server.request("GET", listed[file]).status for file in ("screen", "cover")] == [200] * 2

    people = server.party("fibs", {"dice": 1})
    opener, doubter = sorted(people, key=lambda person: not person.update["awaited"])
    opener.act({"type": "bid", "face": 4})
    before = doubter.until(asked_or_over)["view"]
    server.crash_and_restart()

    doubter = server.connect(doubter.code, doubter.token)
    assert doubter.view == before
    doubter.act({"type": "call"})
    assert sorted(doubter.until(asked_or_over)["standings"]) == [1, 2]


def test_it_can_be_picked_and_played_in_droo(server):
    people = server.party("droo", {"teams": 2, "rounds": 1})
    picked = {"type": "vote_game", "game": "fibs"}
    games_played = set()
    while people[0].catch_up()["phase"] == "playing":
        for person in people:
            if not person.catch_up()["awaited"]:
                continue
            if table := person.view["table"]:
                games_played.add(table["game"])
                person.act({"type": "move", "action": table["view"]["moves"][-1]})
            else:
                person.act(picked)
    assert games_played == {"fibs"}
    assert sorted(people[0].update["standings"]) == [1, 2]
