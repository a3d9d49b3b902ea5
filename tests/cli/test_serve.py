import os
import subprocess

import click
import pytest
from click.testing import CliRunner

from droom.cli import main
from droom.cli.serve import serve
from tests.support.programs import free_port
from tests.support.server import DROOM


def complaint(*flags, **variables):
    done = subprocess.run(
        [*DROOM, "--host", "127.0.0.1", *map(str, flags)],
        capture_output=True,
        text=True,
        env=os.environ | variables,
        timeout=60,
    )
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    return line


def test_the_welcome_has_the_addresses_and_a_qr_code(start_server):
    server = start_server("--public-url", "https://example.org/games")
    assert "https://example.org/games/" in server.welcome
    assert server.url in server.welcome
    assert server.welcome.count("█") > 100


def test_a_busy_port_gets_a_one_line_reason(server, tmp_path):
    line = complaint("--database", tmp_path / "rooms", DROOM_PORT=str(server.port))
    assert f"Port {server.port} is already in use" in line


def test_a_database_in_use_gets_a_one_line_reason(server):
    assert "another Droom process" in complaint("--database", server.database)


@pytest.mark.parametrize(
    ("name", "reason"),
    [(".", "a folder"), ("notes.txt", "not a database"), ("notes.txt/rooms", "notes.txt")],
)
def test_an_unusable_file_gets_a_one_line_reason(tmp_path, name, reason):
    (tmp_path / "notes.txt").write_text("Buy milk. " * 100)
    assert reason in complaint("--database", tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_a_database_server_that_is_down_is_named_without_its_password():
    line = complaint("--database", f"postgresql://me:hunter2@127.0.0.1:{free_port()}/droom")
    assert "Cannot use the database postgresql://127.0.0.1" in line
    assert "hunter2" not in line


@pytest.mark.parametrize("flag", ["--pace", "--keep-days"])
@pytest.mark.parametrize("value", ["nan", "inf", "-1"])
def test_a_number_that_cannot_be_used_is_refused_by_the_name_of_its_flag(flag, value):
    with pytest.raises(click.BadParameter) as refusal:
        serve.make_context("serve", [flag, value])
    assert flag in refusal.value.format_message()


@pytest.mark.parametrize(
    "database",
    [
        "postgresql://127.0.0.1:PORT/droom?password=hun@ter2",
        "postgresql://me:hun@ter2@127.0.0.1:PORT/droom",
        "postgresql://me:hun/ter2@127.0.0.1:PORT/droom",
        "postgresql://me:hun?x=ter2@127.0.0.1:PORT/droom",
        "postgresql://me:hun#ter2@127.0.0.1:PORT/droom",
        "postgresql://127.0.0.1:PORT&password=hunter2",
        "jdbc:postgresql://127.0.0.1:PORT/droom?user=me&password=hunter2",
        "host=127.0.0.1 port=PORT password=hunter2",
        "Host=127.0.0.1;Port=PORT;Password=hunter2",
        "me:hunter2@127.0.0.1:PORT/droom",
    ],
)
@pytest.mark.parametrize("command", [["serve", "--host", "127.0.0.1"], ["backup", "copy"]])
def test_no_way_of_writing_a_password_gets_it_printed_or_made_a_file(
    command, database, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    database = database.replace("PORT", str(free_port()))
    result = CliRunner().invoke(main, [*command, "--database", database])
    assert (result.exit_code, result.output.count("Error: ")) == (1, 1)
    assert "hun" not in result.output
    assert "ter2" not in result.output
    assert list(tmp_path.iterdir()) == []
