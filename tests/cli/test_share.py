"""`droom serve --share`, with a stand-in for cloudflared. Nothing here leaves loopback."""

import io
import os
import signal
import sys
import time

import pytest
import segno
from click.testing import CliRunner

from droom.cli import main
from droom.server import limits, tunnel
from tests.support import cloudflared
from tests.support.drumbl import play_out
from tests.support.operator import Operator
from tests.support.programs import is_listening


@pytest.fixture(autouse=True)
def stand_in(tmp_path, monkeypatch):
    cloudflared.install(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def share(start_server):
    """Starts a server with `--share`, and gives it with its operator."""

    def start(*flags, **seconds):
        server = start_server("--share", *flags, command=cloudflared.hurried(**seconds))
        return server, Operator(server)

    return start


def printed(server, words):
    """What the terminal shows, up to the line that has these words."""
    lines = []
    for line in server.process.stdout:
        lines.append(line)
        if words in line:
            return "".join(lines)
    raise AssertionError(f"{words!r} is not in {lines}")


def invitation(server, code):
    return server.request("GET", f"api/rooms/{code}/invite?home=http://localhost:8000/").json


def complaint(*flags):
    result = CliRunner().invoke(
        main, ["--host", "127.0.0.1", "--port", "0", "--database", "rooms", *flags]
    )
    assert result.exit_code != 0
    return result.output


def test_friends_play_through_the_tunnel_and_every_link_leads_there(share):
    server, operator = share("--metrics")
    far = operator.through_tunnel()
    said = printed(server, "Anyone who has the public address")
    assert far.address in said
    segno.make_qr(far.address).terminal(qr_code := io.StringIO(), compact=True, border=2)
    assert qr_code.getvalue() in said
    ann, bo = far.party("drumbl")
    play_out([ann, bo], 3)
    assert far.connect(ann.code, origin=far.address.rstrip("/")).update["phase"] == "playing"
    for way in (server, far):
        link = invitation(way, ann.code)
        assert (link["url"], link["local"], link["others"]) == (far.address + ann.code, False, [])
    transfer = server.request("POST", f"api/rooms/{ann.code}/transfers", token=ann.token)
    assert transfer.json["url"].startswith(far.address)
    assert [way.request("GET", "metrics").status for way in (server, far)] == [200, 404]

    server.kill(signal.SIGTERM)
    assert server.process.returncode == 0
    assert not is_listening(far.port)


def test_forwarded_addresses_are_believed_from_the_tunnel_alone(share):
    server, operator = share()
    far = operator.through_tunnel()

    def is_shut_out(way, header):
        """After many wrong codes, each under another address in this header."""
        guesses = (
            way.request("GET", "api/rooms/BBBB", headers={header: f"203.0.113.{number}"})
            for number in range(2, limits.WRONG_CODES.burst + 40)
        )
        return any(answer.error == "too_many_guesses" for answer in guesses)

    assert not is_shut_out(far, "X-Visitor")
    assert is_shut_out(far, "X-Forwarded-For")
    assert server.request("GET", "api/rooms/BBBB").error == "room_not_found"
    assert is_shut_out(server, "CF-Connecting-IP")


@pytest.mark.parametrize("fate", [signal.SIGKILL, signal.SIGUSR1], ids=["dies", "is forgotten"])
def test_a_tunnel_that_ends_is_replaced_and_the_host_is_told(share, fate):
    server, operator = share()
    old = operator.through_tunnel()
    (ann,) = server.party("drumbl", names=["Ann"], start=False)
    assert ann.room["address"] == old.address
    os.kill(old.pid, fate)
    ann.until(lambda _: ann.room.get("address") not in (None, old.address))
    new = operator.through_tunnel()
    assert ann.room["address"] == new.address
    assert invitation(new, ann.code)["url"] == new.address + ann.code
    printed(server, new.address)
    assert not is_listening(old.port)


@pytest.mark.parametrize(
    ("fact", "state", "words"),
    [
        ("offline", "failed", "failed to request quick Tunnel"),
        ("too_many", "refused", "too many requests"),
        ("blocked", "blocked", "port 7844"),
    ],
)
def test_until_there_is_a_connection_links_are_local_and_the_host_is_told_why(
    share, tmp_path, fact, state, words
):
    (tmp_path / fact).touch()
    server, operator = share(CONNECT_SECONDS=1.5, LONGEST_RETRY_SECONDS=0.5)
    assert operator.until_sharing(state)["link"]["local"]
    assert "invalid character" not in printed(server, words)
    (ann,) = server.party("drumbl", names=["Ann"], start=False)
    assert invitation(server, ann.code)["local"]
    assert "trycloudflare" not in server.welcome
    (tmp_path / fact).unlink()
    ann.until(lambda _: ann.room.get("address"))
    assert not invitation(operator.through_tunnel(), ann.code)["local"]


def test_where_udp_is_blocked_it_falls_back_to_http2(share, tmp_path):
    (tmp_path / "no_udp").touch()
    _, operator = share()
    assert operator.through_tunnel().request("GET", "healthz").status == 200
    assert [each.protocol for each in cloudflared.tunnels(tmp_path)] == ["auto", "http2"]


def test_a_tunnel_that_the_service_does_not_know_yet_is_left_to_try_again(share, tmp_path):
    (tmp_path / "lagging").touch()
    _, operator = share(CONNECT_SECONDS=1.5)
    operator.until_sharing("blocked")
    (tmp_path / "lagging").unlink()
    operator.until_sharing("on")
    assert len(cloudflared.tunnels(tmp_path)) == 1


def test_a_new_name_is_held_back_with_its_wait_shown_and_then_resolves(share, tmp_path):
    assert 15 <= tunnel.HOLD_SECONDS <= 20
    (tmp_path / "edge.json").write_text('{"resolving_seconds": 1}')
    server, operator = share(HOLD_SECONDS=1.5)
    waiting = operator.until_sharing("waiting")
    assert waiting["sharing"]["seconds"] in (1, 2)
    assert waiting["link"]["url"] == server.url
    assert "trycloudflare" not in printed(server, "follows in 2 seconds")
    assert operator.through_tunnel().request("GET", "healthz").status == 200


def test_in_an_outage_the_address_is_withdrawn_and_then_comes_back_the_same(share, tmp_path):
    _, operator = share()
    address = operator.through_tunnel().address
    (tmp_path / "blocked").touch()
    assert operator.until_sharing("connecting")["link"]["local"]
    (tmp_path / "blocked").unlink()
    assert operator.until_sharing("on")["link"]["url"] == address


def test_a_server_that_is_killed_leaves_no_tunnel(share):
    server, operator = share()
    far = operator.through_tunnel()
    server.kill(signal.SIGKILL)
    for _ in range(200):
        if not is_listening(far.port):
            return
        time.sleep(0.05)
    os.kill(far.pid, signal.SIGKILL)
    pytest.fail("cloudflared is still running")


def test_the_server_keeps_an_idle_connection_longer_than_cloudflared_does():
    assert limits.IDLE_SECONDS > cloudflared.IDLE_SECONDS


@pytest.mark.parametrize(
    ("system", "advice"), [("darwin", "brew"), ("linux", "cloudflared/releases")]
)
def test_without_the_program_one_line_says_how_to_get_it(tmp_path, monkeypatch, system, advice):
    (tmp_path / "cloudflared").unlink()
    monkeypatch.setattr(sys, "platform", system)
    (line,) = complaint("--share").splitlines()
    assert advice in line
    assert list(tmp_path.iterdir()) == []


def test_sharing_and_a_public_address_exclude_each_other():
    assert "--public-url" in complaint("--share", "--public-url", "https://example.org/")
