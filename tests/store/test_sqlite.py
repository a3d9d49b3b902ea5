import asyncio
import sqlite3
import time
from contextlib import closing

import apsw
import pytest

from droom.store import Stored, StoreError, Write, sqlite_checkpoints, sqlite_file
from droom.store.sqlite_backup import back_up


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "rooms.sqlite3"


def run_sql(path, statement):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


async def test_rooms_outlast_the_process_and_only_their_owner_can_read_them(open_store, path):
    first = await open_store(path)
    await first.create("KQTM", b"counters", b"state")
    await first.close()
    assert (await (await open_store(path)).load("KQTM")).state == b"state"
    assert path.stat().st_mode & 0o077 == 0


async def test_a_second_server_is_refused_by_any_name_of_the_file(open_store, path, tmp_path):
    first = await open_store(path)
    (tmp_path / "alias").symlink_to(path)
    for name in (path, tmp_path / "alias"):
        with pytest.raises(StoreError, match="another Droom process"):
            await open_store(name)
    assert await first.create("KQTM", b"", b"")


async def test_a_file_from_a_newer_release_is_refused_untouched(open_store, path):
    await (await open_store(path)).close()
    run_sql(path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        await open_store(path)
    assert path.read_bytes() == before


async def test_another_programs_database_is_refused_untouched(open_store, path):
    run_sql(path, "CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="another program"):
        await open_store(path)
    assert path.read_bytes() == before


async def test_a_locked_file_refuses_a_commit_and_then_recovers(open_store, path):
    store = await open_store(path)
    await store.create("KQTM", b"", b"")
    with closing(apsw.Connection(str(path))) as rival:
        rival.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            await store.commit([Write("KQTM", 2, b"", b"")])
    assert await store.commit([Write("KQTM", 2, b"", b"")]) == [True]


async def test_a_jump_of_the_clock_spares_the_rooms_in_use(open_store, path, monkeypatch):
    store = await open_store(path)
    for code in ("BBBB", "CCCC"):
        await store.create(code, b"", b"")
    store.in_use.add("BBBB")
    next_year = time.time() + 365 * 86_400
    monkeypatch.setattr(time, "time", lambda: next_year)
    assert await store.expire(60_000, limit=10) == ["CCCC"]


async def test_a_file_of_the_first_schema_keeps_its_rooms_and_their_age(
    open_store, path, monkeypatch
):
    with monkeypatch.context() as earlier:
        earlier.setattr(sqlite_file, "MIGRATIONS", sqlite_file.MIGRATIONS[:1])
        await (await open_store(path)).close()
    run_sql(path, f"INSERT INTO rooms VALUES ('BBBB', 7, {2**50}, x'01', x'02')")
    run_sql(path, "INSERT INTO rooms VALUES ('CCCC', 3, 0, x'', x'')")
    store = await open_store(path)
    assert await store.load("BBBB") == Stored(7, b"\x01", b"\x02", [], [], [])
    assert await store.expire(60_000, limit=10, lasting_ms=2**50) == ["CCCC"]
    assert await store.commit([Write("BBBB", 8, b"", None, lasting=True)]) == [True]


async def test_every_connection_is_safe_beside_a_checkpoint_and_syncs_fully(open_store, path):
    store = await open_store(path)
    await store.create("KQTM", b"", b"")
    await asyncio.sleep(0)
    ours = [each for each in apsw.connections() if each.filename == str(path)]
    assert [each.pragma("fullfsync") for each in ours] == [1, 1]
    version = ours[0].execute("SELECT sqlite_version()").get
    assert tuple(map(int, version.split("."))) >= (3, 51, 3)


async def test_no_commit_is_lost_to_the_checkpoints_or_backups_beside_it(
    open_store, path, monkeypatch
):
    monkeypatch.setattr(sqlite_checkpoints, "EVERY_SECONDS", 0)
    monkeypatch.setattr(sqlite_checkpoints, "_RESTART_PAGES", 20)
    store = await open_store(path)
    await store.create("KQTM", b"", b"")
    copies = [path.with_name(f"copy {number}") for number in range(5)]
    backups = asyncio.gather(*(asyncio.to_thread(back_up, path, copy) for copy in copies))
    for version in range(2, 1002):
        assert await store.commit([Write("KQTM", version, b"", b"", log=b"x" * 500)]) == [True]
        await asyncio.sleep(0)
    assert await backups == [1] * 5
    await store.close()
    for file in (*copies, path):
        reopened = await open_store(file)
        version = (await reopened.load("KQTM")).version
        assert len(await reopened.read_log("KQTM", 0, 9999, 9999)) == version - 1
    assert version == 1001
