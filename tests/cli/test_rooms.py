import itertools
import json
import re
import tracemalloc
from contextlib import closing

import apsw
import pytest
from click.testing import CliRunner

from droom.cli import main
from droom.server.room_list import listed_rooms
from droom.store import store_for
from tests.support import cloudflared
from tests.support.operator import Operator


def rooms(database, *words, **details):
    return CliRunner(**details).invoke(main, ["rooms", "--database", str(database), *words])


def change(database, sql, *values):
    with closing(apsw.Connection(database)) as connection:
        connection.execute(sql, values)


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_rooms_are_listed_and_an_owner_gets_back_in_while_the_server_runs(
    start_server, request, store
):
    database = request.getfixturevalue("postgres_url") if store == "postgres" else None
    server = start_server(database=database)
    assert rooms(server.database).output == "There are no rooms.\n"
    older, _ = server.create("vigil", name="Gus")
    ann, *_ = server.party("droll", names=["Ann", *(f"Guest {n}" for n in range(7))])
    _, first, second = rooms(server.database).output.splitlines()
    assert re.fullmatch(rf"{ann.code}  20\S+ \S+  droll +Ann, Guest 0, .* and 2 more", first)
    assert re.fullmatch(rf"{older} .* vigil +Gus", second)

    link = rooms(server.database, older.lower(), "--public-url", "https://example.org/x").stdout
    home, key = link.strip().split(f"{older}#owner=")
    assert home == "https://example.org/x/"
    token = server.request("POST", f"api/rooms/{older}/members", {"owner_key": key}).json["token"]
    (gus,) = server.connect(older, token).room["members"]
    assert (gus["name"], gus["owner"]) == ("Gus", True)


def test_the_link_has_the_address_that_the_server_has_now(start_server, tmp_path, monkeypatch):
    cloudflared.install(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    server = start_server("--share", command=cloudflared.hurried())
    code, _ = server.create("drumbl")
    address = Operator(server).through_tunnel().address
    assert rooms(server.database, code).output.startswith(f"{address}{code}#owner=")
    server.kill()
    stopped = rooms(server.database, code)
    assert f":8000/{code}#owner=" in stopped.stdout
    assert "--public-url" in stopped.stderr


def test_names_stay_text_and_a_damaged_room_is_listed_too(start_server):
    server = start_server()
    (named, _), (damaged, _) = server.create("drumbl", name="Łucja"), server.create("drumbl")
    server.kill()
    steering = "replace(CAST(body AS TEXT), 'cja', 'cja\\u001b[2J\\u009b\\n\\u202e[red]')"
    change(server.database, f"UPDATE rooms SET body = CAST({steering} AS BLOB)")
    change(server.database, "UPDATE rooms SET body = x'7b' WHERE code = ?", damaged)
    listed = {line[:4]: line for line in rooms(server.database).output.splitlines()}
    assert listed[named].endswith(" Łucja[2J[red]")
    assert listed[damaged].endswith("unreadable")
    assert "?ucja" in rooms(server.database, charset="cp1252").output
    assert "damaged" in rooms(server.database, damaged).stderr


@pytest.mark.parametrize(
    ("name", "code", "reason"),
    [
        ("absent", [], "does not exist"),
        ("notes.txt", [], "not a database"),
        ("empty", ["BBBB"], "no room"),
        ("empty", ["HELLO"], "four consonants"),
    ],
)
def test_what_is_wrong_is_named_and_no_file_is_made(tmp_path, name, code, reason):
    (tmp_path / "notes.txt").write_text("Buy milk. " * 100)
    (tmp_path / "empty").touch()
    result = rooms(tmp_path / name, *code)
    assert result.exit_code != 0
    assert reason in result.stderr
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("count", [2000, pytest.param(40_000, marks=pytest.mark.thorough)])
async def test_many_rooms_are_listed_a_few_at_a_time(server, tmp_path, count):
    code = server.party("drumbl")[0].code
    CliRunner().invoke(
        main, ["backup", str(copy := tmp_path / "many"), "--database", server.database]
    )
    codes = map(
        "".join, itertools.islice(itertools.product("BCDFGHJKLMNPQRSTVWXZ", repeat=4), count)
    )
    change(str(copy), "DELETE FROM rooms WHERE code != ?", code)
    change(
        str(copy),
        "INSERT OR IGNORE INTO rooms SELECT value, version, saved_ms + key, 0, '', 0, head, body"
        " FROM json_each(?), (SELECT * FROM rooms LIMIT 1)",
        json.dumps(list(codes)),
    )
    store, listed = store_for(str(copy)), 0
    newest_first = await store.codes_by_use()
    tracemalloc.start()
    async for room in listed_rooms(store, newest_first):
        listed += room.people == ["Ann", "Bo"]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert listed >= count
    assert peak < 2_000_000 < copy.stat().st_size
