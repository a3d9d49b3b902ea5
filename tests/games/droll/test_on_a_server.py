"""Droll through a real server: what each socket is sent, and what outlives a crash."""

import json
from random import Random

NAMES = ("Ann", "Bo", "Cy")


def everyone(people, action):
    for person in people:
        person.catch_up()
        person.act(action)
    for person in people:
        person.catch_up()


def traffic(*clients):
    for client in clients:
        client.catch_up()
    return json.dumps([client.received for client in clients], separators=(",", ":"))


def stroke(face, points):
    return {"type": "stroke", "face": face, "points": points}


def test_no_socket_is_sent_a_secret_before_its_die_is_scored(server):
    code, token = server.create("droll", {"turns": 1})
    themes = [f"secret{number}" for number in range(6)]
    pack = "\n".join(themes).encode()
    assert server.request("PUT", f"api/rooms/{code}/upload", pack, token=token).status == 200
    tokens = [token, server.join(code, "Bo"), server.join(code, "Cy")]
    ann, bo, cy = people = [server.connect(code, each) for each in tokens]
    outsiders = [ann, server.connect(code)]
    assert "secret" not in traffic(*people)
    ann.do("start")
    everyone(people, {"type": "choose", "theme": 1})
    unchosen, theme = bo.view["card"]
    marks = [f"[901,{910 + face}]" for face in range(6)]

    def known():
        """All that Ann, a watcher and a newcomer have ever been sent of Bo's die."""
        outsiders.append(server.connect(code))
        sent = traffic(*outsiders) + server.log
        words = [word for word in (unchosen, theme, "whispered", "[777,777]") if word in sent]
        return sum(mark in sent for mark in marks), words

    bo.act(stroke(0, [777, 777]))
    bo.act({"type": "undo", "face": 0})
    for face in range(6):
        bo.act(stroke(face, [901, 910 + face]))
    assert known() == (0, [])

    everyone(people, {"type": "ready"})
    cy.act({"type": "guess", "die": 1, "text": "whispered"})
    people[0] = server.connect(code, token)
    outsiders[0] = people[0]
    people[0].received += ann.received
    assert known() == (5, [])

    everyone(people, {"type": "ready"})
    assert (bo.view["showing"]["owner"], known()) == (0, (5, []))
    everyone(people, {"type": "ready"})
    assert known() == (6, [theme, "whispered"])


def test_a_stroke_is_sent_to_nobody_else(server):
    ann, bo, _ = people = server.party("droll", names=NAMES)
    everyone(people, {"type": "choose", "theme": 0})
    bo.received.clear()
    ann.act(stroke(0, [1, 1]))
    bo.catch_up()
    assert [message["type"] for message in bo.received] == ["pong"]


def test_the_host_gets_a_die_that_is_handed_in_quietly_among_a_crowd(server):
    host, first, *_ = people = server.party("droll", names=[*"ABCDEFGHIJKLM"], start=False)
    host.do("set_family_safe", on=True)
    host.do("start")
    everyone(people[1:], {"type": "choose", "theme": 0})
    for action, waiting in [({"type": "fill", "drawings": [[[1, 1]]]}, 1), (stroke(1, [2, 2]), 0)]:
        first.act(action)
        host.catch_up()
        assert [item["kind"] for item in host.room["review"]].count("drawing") == waiting


def test_two_minutes_of_dense_scribble_outlive_a_reload_and_a_killed_server(start_server):
    server = start_server("--no-rate-limits")
    ann, *_ = people = server.party("droll", names=NAMES)
    everyone(people, {"type": "choose", "theme": 0})
    rng = Random(1)
    lines = [stroke(n % 6, [rng.randint(0, 1000) for _ in range(2 * 140)]) for n in range(170)]
    for line in lines:
        ann.act(line)

    reloaded = server.connect(ann.code, ann.token)
    assert reloaded.sheets[reloaded.view["draft"]] == lines
    server.crash_and_restart()
    back = server.connect(ann.code, ann.token)
    assert back.sheets[back.view["draft"]] == lines
