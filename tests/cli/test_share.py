"""`droom serve --share`, with a stand-in for cloudflared. Nothing here leaves loopback."""

import copy
import io
import os
import signal
import sys

import pytest
import segno
from click.testing import CliRunner

from droom.cli import main
from droom.server import limits
from tests.support import cloudflared
from tests.support.drumbl import play_out
from tests.support.programs import is_listening


@pytest.fixture(autouse=True)
def stand_in(tmp_path, monkeypatch):
    cloudflared.install(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def through_tunnel(server):
    """The server as it is reached through its newest tunnel."""
    pid, port, address = (server.folder / "tunnels").read_text().splitlines()[-1].split()
    far = copy.copy(server)
    far.pid, far.port, far.address = int(pid), int(port), address
    return far


def invitation(server, code):
    return server.request("GET", f"api/rooms/{code}/invite?home=http://localhost:8000/").json


def complaint(*flags):
    result = CliRunner().invoke(
        main, ["--host", "127.0.0.1", "--port", "0", "--database", "rooms", *flags]
    )
    assert result.exit_code != 0
    return result.output


def test_friends_play_through_the_tunnel_and_every_link_leads_there(start_server):
    server = start_server("--share", "--metrics")
    far = through_tunnel(server)
    assert far.address in server.welcome
    segno.make_qr(far.address).terminal(qr_code := io.StringIO(), compact=True, border=2)
    assert qr_code.getvalue() in server.welcome
    assert "Anyone who has the public address" in server.welcome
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


def test_forwarded_addresses_are_believed_from_the_tunnel_alone(start_server):
    server = start_server("--share")
    far = through_tunnel(server)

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
def test_a_tunnel_that_ends_is_replaced_and_the_host_is_told(start_server, fate):
    server = start_server("--share")
    old = through_tunnel(server)
    (ann,) = server.party("drumbl", names=["Ann"], start=False)
    assert ann.room["address"] == old.address
    os.kill(old.pid, fate)
    ann.until(lambda _: ann.room["address"] != old.address)
    new = through_tunnel(server)
    assert ann.room["address"] == new.address
    assert invitation(new, ann.code)["url"] == new.address + ann.code
    assert any(new.address in line for line in server.process.stdout)
    assert not is_listening(old.port)


def test_while_no_tunnel_can_be_had_links_are_local_and_play_goes_on(start_server, tmp_path):
    server = start_server("--share")
    (ann,) = server.party("drumbl", names=["Ann"], start=False)
    (tmp_path / "offline").touch()
    os.kill(through_tunnel(server).pid, signal.SIGKILL)
    ann.until(lambda _: not ann.room.get("address"))
    assert invitation(server, ann.code)["local"]
    (tmp_path / "offline").unlink()
    ann.until(lambda _: ann.room.get("address"))
    assert not invitation(server, ann.code)["local"]


def test_a_first_tunnel_that_fails_gives_its_reason(tmp_path):
    (tmp_path / "offline").touch()
    (line,) = complaint("--share").splitlines()
    assert "failed to request quick Tunnel" in line


@pytest.mark.parametrize(
    ("system", "advice"), [("darwin", "brew"), ("linux", "pkg.cloudflare.com")]
)
def test_without_the_program_one_line_says_how_to_get_it(tmp_path, monkeypatch, system, advice):
    (tmp_path / "cloudflared").unlink()
    monkeypatch.setattr(sys, "platform", system)
    (line,) = complaint("--share").splitlines()
    assert advice in line
    assert list(tmp_path.iterdir()) == []


def test_sharing_and_a_public_address_exclude_each_other():
    assert "--public-url" in complaint("--share", "--public-url", "https://example.org/")
