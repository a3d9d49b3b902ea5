import resource
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.support.drumbl import play_out, whose_turn


@contextmanager
def full_disk(server, size_bytes=4096):
    """The server's files cannot grow past this size."""
    if sys.platform != "linux":
        pytest.skip("only Linux can limit a running process's files")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size_bytes, -1))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (-1, -1))


@contextmanager
def locked_file(server):
    with closing(sqlite3.connect(server.database, isolation_level=None)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("fault", [full_disk, locked_file])
def test_a_disk_that_cannot_be_written_refuses_the_move_and_recovers(start_server, fault):
    server = start_server()
    people = server.party("drumbl")
    mover = whose_turn(people)
    draw = {"prompt": mover.update["prompt"], "action": {"type": "draw"}}
    with fault(server):
        assert mover.attempt("act", **draw)["code"] == "store_unavailable"
        assert server.request("GET", "healthz").status == 503
        answer = server.request("POST", "api/rooms", {"name": "Cy", "game": "drumbl"})
        assert (answer.status, answer.error) == (503, "store_unavailable")
        assert [sum(person.catch_up()["view"]["counts"]) for person in people] == [14, 14]
    assert server.request("GET", "healthz").status == 200
    assert sum(mover.do("act", **draw)["view"]["counts"]) == 15
    play_out(people, 5)
    assert server.log.count("The database failed") == 1
    assert "The database works again" in server.log


def test_a_disk_with_space_for_less_than_a_move_is_not_healthy(start_server):
    server = start_server()
    mover = whose_turn(server.party("drumbl"))
    with full_disk(server, Path(f"{server.database}-wal").stat().st_size + 6000):
        refusal = mover.attempt("act", prompt=mover.update["prompt"], action={"type": "draw"})
        assert refusal["code"] == "store_unavailable"
        assert server.request("GET", "healthz").status == 503


def test_metrics_are_offered_only_on_request(server, start_server):
    assert server.request("GET", "metrics").status == 404
    measured = start_server("--metrics")
    ann, _ = measured.party("drumbl")
    text = measured.request("GET", "metrics").body.decode()
    assert 'droom_live_rooms{game="drumbl"} 1.0' in text
    assert "droom_sockets 2.0" in text
    assert f"droom_commits_total {ann.update['version'] - 1}.0" in text
    assert ann.code not in text
