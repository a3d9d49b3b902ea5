"""The routes of whoever runs the server."""

import pytest

from droom.server import operator as routes
from tests.support.operator import Operator


@pytest.mark.parametrize("route", routes.routes, ids=lambda route: f"{route.method} {route.path}")
def test_no_route_opens_to_this_machine_or_a_member_but_only_to_the_key(server, route):
    code, token = server.create("drumbl")
    path = route.path[1:].replace("{code}", code).replace("{to:on|off}", "off")
    for given in (None, token, Operator(server).key[:-1]):
        refusal = server.request(route.method, path, token=given)
        assert (refusal.status, refusal.error) == (401, "bad_key")
    assert server.request("GET", f"api/rooms/{code}").status == 200


def test_the_key_is_new_at_each_start_and_reaches_no_log_page_or_other_user(start_server):
    server = start_server()
    old = Operator(server)
    assert (
        old.key not in server.welcome + server.log + server.request("GET", "operator").body.decode()
    )
    assert (server.folder / "rooms.sqlite3-server").stat().st_mode & 0o077 == 0
    server.crash_and_restart()
    assert old.ask("GET").error == "bad_key"
    assert Operator(server).ask("POST", "/quit").status == 204
    assert server.process.wait(20) == 0
    assert not (server.folder / "rooms.sqlite3-server").exists()


def test_a_given_public_address_cannot_be_replaced_by_a_tunnel(start_server):
    operator = Operator(start_server("--public-url", "https://example.org/games"))
    assert operator.ask("PUT", "/sharing/on").status == 404
    status = operator.ask("GET").json
    assert (status["sharing"], status["link"]["url"]) == (None, "https://example.org/games/")


def test_a_room_in_use_can_be_deleted(server):
    ann, _ = server.party("drumbl")
    operator = Operator(server)
    assert operator.ask("GET", f"/rooms?code={ann.code}").json["rooms"][0]["here"] == 2
    assert operator.ask("DELETE", f"/rooms/{ann.code}").status == 204
    assert operator.ask("GET", f"/rooms?code={ann.code}").json["rooms"] == []
    assert operator.ask("GET", f"/rooms/{ann.code}/owner-link").error == "room_not_found"


@pytest.mark.parametrize(
    "query", ["limit=-1", "limit=x", "limit=" + "9" * 5000, "code=%00%27"], ids=lambda q: q[:9]
)
def test_a_strange_query_gets_a_bounded_list(server, query):
    assert len(Operator(server).ask("GET", f"/rooms?{query}").json["rooms"]) <= routes.MOST_LISTED
