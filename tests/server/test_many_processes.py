"""Two real processes on one PostgreSQL database, with each room's people spread over both."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from droom.engine import installed_games
from tests.support.drumbl import agree, play_out, whose_turn
from tests.support.player import play_at_random
from tests.support.postgres import Postgres
from tests.support.server import Server

QUICK = {
    game.id: min(game.variants, key=lambda variant: variant.minutes).options
    for game in installed_games().values()
}


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    details = {"database": postgres.new_database()}
    folder = tmp_path_factory.mktemp("pair")
    with (
        Server(folder, "--no-rate-limits", **details) as first,
        Server(folder, "--no-rate-limits", **details) as second,
    ):
        yield first, second
        assert " ERROR " not in first.log + second.log


def spread(servers, game, options=None, people=2, bots=0):
    code, token = servers[0].create(game, options)
    tokens = [token, *(servers[n % 2].join(code, f"Guest {n}") for n in range(1, people))]
    clients = [servers[n % 2].connect(code, token) for n, token in enumerate(tokens)]
    for _ in range(bots):
        clients[0].do("add_bot")
    version = clients[0].do("start")["version"]
    for client in clients:
        client.until(lambda update: update["version"] >= version)
    return clients


def cards_in_hands(person):
    return sum(person.view["counts"])


@pytest.mark.parametrize("game", QUICK)
def test_every_game_is_played_to_its_end_with_everyone_moving_at_once(pair, game):
    people = spread(pair, game, QUICK[game], people=3, bots=1)
    with ThreadPoolExecutor(len(people)) as threads:
        standings = list(threads.map(play_at_random, people))
    assert standings == [standings[0]] * 3
    for person in people:
        versions = [m["version"] for m in person.received if m["type"] == "update"]
        assert versions == sorted(versions)


def test_each_deadline_fires_once(pair):
    ann, bo = spread(pair, "drumbl", {"turn_seconds": 1})
    for person in (ann, bo):
        person.until(lambda update: sum(update["view"]["counts"]) >= 16)
        seen = [sum(m["view"]["counts"]) for m in person.received if m.get("view")]
        assert list(dict.fromkeys(seen)) == [14, 15, 16]


def test_when_a_process_is_killed_its_people_go_on_at_the_other(start_server, postgres_url):
    servers = [start_server(database=postgres_url) for _ in range(2)]
    ann, bo = spread(servers, "drumbl", {"target": 100_000})
    play_out([ann, bo], 10)
    agree([ann, bo])
    servers[1].kill()
    back = servers[0].connect(bo.code, bo.token)
    assert (back.view, back.update["ack"]) == (bo.view, bo.update["ack"])
    play_out([ann, back], 10)


def test_a_frozen_process_holds_up_nobody_and_doubles_nothing(start_server, postgres_url):
    servers = [start_server(database=postgres_url) for _ in range(2)]
    people = spread(servers, "drumbl")
    mover = whose_turn(people)
    frozen, other = servers[mover.update["seat"]], servers[1 - mover.update["seat"]]
    witness = people[1 - mover.update["seat"]]
    draw = {"type": "act", "id": 9, "prompt": mover.update["prompt"], "action": {"type": "draw"}}
    frozen.process.send_signal(signal.SIGSTOP)
    mover.send(draw)
    witness.until(lambda _: not witness.room["members"][mover.update["seat"]]["connected"])
    back = other.connect(mover.code, mover.token)
    back.send(draw)
    back.until(lambda update: update["ack"] == 9)
    frozen.process.send_signal(signal.SIGCONT)
    assert mover.closed().reason == "replaced"
    assert cards_in_hands(frozen.connect(mover.code)) == 15


def test_sockets_outlast_a_restart_of_postgresql(start_server):
    with Postgres() as cluster:
        url = cluster.new_database()
        servers = [start_server(database=url) for _ in range(2)]
        people = spread(servers, "drumbl")
        mover = whose_turn(people)
        draw = {"prompt": mover.update["prompt"], "action": {"type": "draw"}}
        cluster.crash()
        assert mover.attempt("act", **draw)["code"] == "store_unavailable"
        assert servers[0].request("GET", "healthz").status == 503
        cluster.start()
        while (answer := mover.attempt("act", **draw))["type"] == "refused":
            assert answer["code"] == "store_unavailable"
        for person in people:
            person.until(lambda update: sum(update["view"]["counts"]) == 15)
        play_out(people, 5)
