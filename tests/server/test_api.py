import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from droom.protocol.http import NewMember, NewRoom
from tests.support.arbitrary import any_json, shaped_like


def test_the_games_are_listed_with_their_seats_options_and_files(server):
    games = {game["id"]: game for game in server.request("GET", "api/games").json["games"]}
    assert (games["drumbl"]["min_seats"], games["drumbl"]["max_seats"]) == (2, 8)
    assert games["drumbl"]["options"]["properties"]["turn_seconds"]["default"] == 30
    for game in games.values():
        assert server.request("GET", game["screen"]).status == 200
        assert server.request("GET", game["cover"]).status == 200


def test_a_room_is_made_and_joined_by_its_code_in_any_case(server):
    code, _ = server.create("drumbl")
    assert re.fullmatch("[A-Z]{4}", code)
    assert server.connect(code.lower(), server.join(code.lower(), "Bo")).update["seat"] == 1
    doorstep = server.request("GET", f"api/rooms/{code}").json
    assert (doorstep["host"], doorstep["people"], doorstep["seat_free"]) == ("Ann", 2, True)


@pytest.mark.parametrize(
    ("body", "status", "code", "names"),
    [
        (b"{", 400, "bad_message", "truncated"),
        (b'{"name": "\xff", "game": "drumbl"}', 400, "bad_message", "UTF-8"),
        (b'{"x": ' + b"[" * 9000 + b"]" * 9000 + b"}", 400, "bad_message", "nested"),
        (b" " * 40_000, 413, "too_big", "32 kB"),
        ({"game": "drumbl"}, 400, "bad_message", "name"),
        ({"name": " ", "game": "drumbl"}, 400, "name_empty", "name"),
        ({"name": "Ann", "game": "golf"}, 400, "unknown_game", "golf"),
        ({"name": "Ann", "game": "drumbl", "options": {"mode": 1}}, 400, "bad_options", "mode"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_told_its_cause(server, body, status, code, names):
    answer = server.request("POST", "api/rooms", body)
    assert (answer.status, answer.error) == (status, code)
    assert names in answer.json["error"]["message"]


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "api/rooms/AAAA", 404, "room_not_found"),
        ("GET", "api/rooms/%00%00/socket", 404, "room_not_found"),
        ("GET", "api/nothing", 404, "not_found"),
        ("DELETE", "api/games", 405, "bad_request"),
        ("GET", "static/x/..%2F..%2Fcli/serve.py", 404, "not_found"),
    ],
)
def test_every_error_has_the_same_shape(server, method, path, status, code):
    answer = server.request(method, path)
    assert (answer.status, answer.error) == (status, code)


def test_an_invitation_links_to_the_room_as_its_sender_sees_the_server(server):
    code, _ = server.create("drumbl")
    link = server.request("GET", f"api/rooms/{code}/invite?home=https://example.org/games").json
    assert link["url"] == f"https://example.org/games/{code}"
    assert link["qr"]["path"].startswith("M2 2h7")
    assert server.request("GET", f"api/rooms/{code}/invite?home=javascript:x").status == 400


def test_a_transfer_link_moves_a_member_and_holds_no_token(server):
    ann, _ = server.party("drumbl")
    transfers = f"api/rooms/{ann.code}/transfers"
    assert server.request("POST", transfers).status == 401
    url = server.request("POST", transfers, token=ann.token).json["url"]
    assert ann.token not in url
    ticket = {"ticket": url.partition("#move=")[2]}
    token = server.request("POST", f"api/rooms/{ann.code}/members", ticket).json["token"]
    assert ann.closed().reason == "moved"
    assert server.connect(ann.code, token).view == ann.view


def test_only_the_host_uploads_and_the_list_is_shown_only_on_request(server):
    ann, bo = server.party("droll", start=False)
    upload = f"api/rooms/{ann.code}/upload"
    assert server.request("PUT", upload, b"a\nb", token=bo.token).error == "not_host"
    assert server.request("PUT", upload, b"Narnia\nMordor", token=ann.token).json["count"] == 2
    assert server.request("PUT", upload, b"\n", token=ann.token).error == "pack_empty"
    assert server.request("PUT", upload, b"x" * 2**21 + b"x", token=ann.token).status == 413
    ann.catch_up()
    assert ann.room["uploads"] == {"droll": 2}
    assert "Narnia" not in str(ann.received)
    assert server.request("GET", upload, token=bo.token).error == "not_host"
    assert b"Narnia" in server.request("GET", upload, token=ann.token).body
    server.request("DELETE", upload, token=ann.token)
    assert server.request("GET", upload, token=ann.token).json["count"] == 0


@settings(max_examples=250)
@given(
    route=st.sampled_from(
        [
            *(("GET", f"/{{}}{end}") for end in ("", "/invite", "/history", "/upload", "/socket")),
            *(("POST", end) for end in ("", "", "/{}/members", "/{}/members", "/{}/transfers")),
            *((method, "/{}/upload") for method in ("PUT", "DELETE", "PATCH")),
        ]
    ),
    body=shaped_like(NewRoom) | shaped_like(NewMember) | any_json | st.binary(max_size=20),
    query=st.sampled_from(
        ["", "?after=-1", "?after=%C2%B2", "?home=http://[", "?home=%00&after=" + "9" * 30]
    ),
    token=st.sampled_from(["host", None, "wrong", "\xff"]),
)
def test_no_request_causes_a_server_error(server, route, body, query, token):
    code, host = server.create("droll")
    method, path = route
    token = host if token == "host" else token
    answer = server.request(method, f"api/rooms{path.format(code)}{query}", body, token=token)
    assert answer.status < 500
    if answer.status >= 400:
        assert answer.error
        assert server.request("GET", f"api/rooms/{code}").json["people"] == 1
