"""No clock runs out, and no time is lost, while a lone player's signal is dead."""

import time

import pytest

from tests.support.client import Client
from tests.support.signal import Signal

LINE = {"type": "stroke", "face": 0, "points": [0, 0, 9, 9]}


@pytest.fixture
def signal(server):
    with Signal(server) as signal:
        yield signal


def drawing_alone(server, signal, seconds):
    solo = {"name": "Ann", "game": "droll", "bots": ["easy"] * 2}
    room = server.request("POST", "api/rooms", solo | {"options": {"draw_seconds": seconds}}).json
    ann = Client(f"ws://127.0.0.1:{signal.port}/api/rooms/{room['code']}/socket", room["token"])
    ann.code = room["code"]
    ann.do("start")
    ann.act({"type": "choose", "theme": 0})
    ann.until(lambda update: update["view"]["phase"] == "drawing")
    return ann


def test_someone_who_only_thinks_runs_out_of_time(server, signal):
    ann = drawing_alone(server, signal, 2)
    assert ann.until(lambda update: update["view"]["phase"] != "drawing")["ticking"]


def test_a_line_that_was_held_up_past_the_deadline_counts(server, signal):
    ann = drawing_alone(server, signal, 2)
    signal.is_up.clear()
    ann.send({"type": "act", "id": 99, "prompt": ann.update["prompt"], "action": LINE})
    time.sleep(5)
    signal.is_up.set()
    while (answer := ann.next("update", "refused")).get("ack", 99) != 99:
        pass
    assert answer["view"]["phase"] == "drawing"
    assert answer["ms_left"] > 1000


def test_a_new_socket_that_comes_just_before_the_deadline_gets_the_lost_time_back(server, signal):
    ann = drawing_alone(server, signal, 9)
    signal.is_up.clear()
    time.sleep(8)
    assert server.connect(ann.code, ann.token).update["ms_left"] > 6000
