import socket

import pytest
from websockets.exceptions import InvalidStatus

from droom.server import limits
from tests.support.drumbl import whose_turn


def test_the_hello_is_answered_with_every_field_of_the_protocol(server):
    (ann,) = server.party("drumbl", names=["Ann"], start=False)
    expected = {"ack": 0, "phase": "lobby", "prompt": None, "ms_left": None, "standings": None}
    assert ann.greeting.items() >= (expected | {"events": []}).items()
    assert ann.greeting["room"]["members"][0]["name"] == "Ann"


@pytest.mark.parametrize(
    ("first", "code"),
    [
        ({"type": "hello", "protocol": 2}, "bad_protocol"),
        ({"type": "hello", "protocol": 1, "token": "guess"}, "bad_token"),
        ({"type": "start", "id": 1}, "hello_expected"),
        ("hello?", "bad_message"),
    ],
)
def test_a_bad_hello_is_refused_and_the_socket_closed_for_good(server, first, code):
    client = server.connect(server.create("drumbl")[0], hello=False)
    client.send(first)
    close = client.closed()
    assert ([m["code"] for m in client.received], close.code, close.reason) == ([code], 4000, code)


@pytest.mark.parametrize(
    ("message", "command_id", "code"),
    [
        ("not json", None, "bad_message"),
        (b"\xff\xfe", None, "bad_message"),
        ("[]", None, "bad_message"),
        ({"type": "dance", "id": 7}, 7, "bad_message"),
        ({"type": "start"}, None, "bad_message"),
        ({"type": "start", "id": 2**64}, None, "bad_message"),
        ({"type": "act", "id": 7, "prompt": 1, "action": "draw"}, 7, "bad_message"),
        ('{"type": "rename", "id": 7, "name": "\\ud800"}', None, "bad_message"),
        ('{"a":' * 5000 + "1" + "}" * 5000, None, "bad_message"),
        ({"type": "hello", "protocol": 1}, None, "bad_message"),
        ({"type": "rename", "id": 7, "name": "x" * limits.FRAME_BYTES}, 7, "too_big"),
    ],
    ids=range(11),
)
def test_a_malformed_message_is_refused_and_play_goes_on(server, message, command_id, code):
    mover = whose_turn(server.party("drumbl"))
    version = mover.update["version"]
    mover.send(message)
    refusal = mover.receive()
    assert (refusal["type"], refusal["id"], refusal["code"]) == ("refused", command_id, code)
    assert mover.act({"type": "draw"})["version"] == version + 1


def test_fields_that_the_server_does_not_know_are_ignored(server):
    (ann,) = server.party("drumbl", names=["Ann"], start=False)
    assert ann.do("add_bot", mood="cheerful")["room"]["members"][1]["bot"] == "normal"


def test_a_huge_frame_closes_only_its_own_socket(server):
    ann, bo = server.party("drumbl")
    bo.send("x" * 3 * limits.FRAME_BYTES)
    assert bo.closed().code == 1009
    ann.until(lambda _: not ann.room["members"][1]["connected"])


def test_a_page_from_another_site_cannot_open_a_socket(server):
    code, token = server.create("drumbl")
    with pytest.raises(InvalidStatus, match="403"):
        server.connect(code, token, origin="https://elsewhere.example")
    assert server.connect(code, token, origin=server.url.rstrip("/")).update["seat"] == 0


def test_a_request_whose_upgrade_headers_were_dropped_is_told_so(server):
    answer = server.request("GET", f"api/rooms/{server.create('drumbl')[0]}/socket")
    assert answer.error == "upgrade_required"
    assert "proxy" in answer.json["error"]["message"]


def test_a_client_that_never_reads_is_dropped_and_holds_up_nobody(server):
    code, token = server.create("drumbl")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", server.port))
    deaf = server.connect(
        code, server.join(code, "Deaf"), sock=narrow, max_queue=1, compression=None
    )
    for number in range(150):
        server.join(code, f"Watcher {number}")
    ann = server.connect(code, token)
    for number in range(2000):
        ann.do("rename", name=f"Ann {number}")
        ann.received.clear()
        if not ann.room["members"][1]["connected"]:
            break
    assert (deaf.update["member"], ann.room["members"][1]["connected"]) == (2, False)
