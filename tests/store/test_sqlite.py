import asyncio
import random
import re
import shutil
import sqlite3
import subprocess
import threading
import time
from contextlib import closing
from types import SimpleNamespace

import apsw
import pytest

from droom.store import Stored, StoreError, Write, sqlite_file, sqlite_writer
from droom.store.base import ROW_BYTES
from droom.store.sqlite_backup import back_up


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "rooms.sqlite3"


def run_sql(path, statement):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(statement)


def all_bytes(path):
    """Read by another process, since closing a file here would drop SQLite's locks on it."""
    return subprocess.run(["cat", *path.parent.iterdir()], capture_output=True, check=True).stdout


@pytest.fixture
def first_schema(path):
    """With a guess in a row of the log, and a name in a page that is no longer used."""
    run_sql(
        path,
        f"""PRAGMA journal_mode = WAL; PRAGMA secure_delete = OFF;
        CREATE TABLE rooms (code, version, saved_ms, head, body);
        CREATE TABLE sheets (code, version, position, sheet, entry);
        CREATE TABLE log (code, version, entry);
        PRAGMA application_id = {sqlite_file.APPLICATION_ID}; PRAGMA user_version = 1;
        INSERT INTO rooms VALUES ('BBBB', 7, {2**50}, x'01', x'02'), ('CCCC', 3, 0, x'', x'');
        INSERT INTO log VALUES
            ('BBBB', 5, '{{"revealed":1}}'), ('BBBB', 6, 'a guess'), ('BBBB', 7, '"part_frames":');
        UPDATE log SET entry = CAST(entry AS BLOB);
        INSERT INTO sheets VALUES ('CCCC', 1, 0, 'a', '{"a name" * 500_000}');
        DELETE FROM sheets""",
    )


async def test_rooms_outlast_the_process_and_only_their_owner_can_read_them(open_store, path):
    first = await open_store(path)
    await first.create(Write("KQTM", 1, b"counters", b"state"), "")
    await first.close()
    assert (await (await open_store(path)).load("KQTM")).state == b"state"
    assert path.stat().st_mode & 0o077 == 0


async def test_a_second_server_is_refused_by_any_name_of_the_file(open_store, path, tmp_path):
    first = await open_store(path)
    (tmp_path / "alias").symlink_to(path)
    for name in (path, tmp_path / "alias"):
        with pytest.raises(StoreError, match="another Droom process"):
            await open_store(name)
    assert await first.create(Write("KQTM", 1, b"", b""), "")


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
    await store.create(Write("KQTM", 1, b"", b""), "")
    with closing(apsw.Connection(str(path))) as rival:
        rival.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            await store.commit([Write("KQTM", 2, b"", b"")])
    assert await store.commit([Write("KQTM", 2, b"", b"")]) == [True]


async def test_a_jump_of_the_clock_spares_the_rooms_in_use(open_store, path, monkeypatch):
    store = await open_store(path)
    for code in ("BBBB", "CCCC"):
        await store.create(Write(code, 1, b"", b""), "")
    store.in_use.add("BBBB")
    next_year = time.time() + 365 * 86_400
    monkeypatch.setattr(time, "time", lambda: next_year)
    assert await store.idle_rooms(store.calendar_ms() - 60_000, 0, limit=10) == ["CCCC"]


async def test_an_upgrade_keeps_rooms_and_history_and_no_trace_of_the_rest(
    open_store, path, first_schema
):
    assert set(re.findall(b"a guess|a name", all_bytes(path))) == {b"a guess", b"a name"}
    store = await open_store(path)
    assert not re.search(b"a guess|a name", all_bytes(path))
    assert await store.load("BBBB") == Stored(7, b"\x01", b"\x02", [], [], [], 2**50)
    assert [version for version, _ in await store.read_log("BBBB", 0, 9, 9)] == [5, 7]
    assert await store.idle_rooms(60_000, 0, limit=10) == ["CCCC"]
    assert await store.commit([Write("BBBB", 8, b"", None, lasting=True)]) == [True]


@pytest.mark.parametrize(
    ("free_mb", "last_script", "reason"),
    [(4, "", "needs 5 MB of free space, and its disk has 4 MB"), (5, "FAIL;", "syntax error")],
)
async def test_an_upgrade_that_cannot_be_finished_leaves_the_file_untouched(
    open_store, path, first_schema, monkeypatch, free_mb, last_script, reason
):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free_mb * 2**20))
    monkeypatch.setattr(sqlite_file, "_MIGRATION", sqlite_file._MIGRATION + last_script)
    before = all_bytes(path)
    with pytest.raises(StoreError, match=reason):
        await open_store(path)
    assert all_bytes(path) == before


@pytest.fixture
def disk():
    """Each sync says that it has begun, and then lasts until `is_ready` is set."""
    disk = SimpleNamespace(is_syncing=threading.Event(), is_ready=threading.Event())

    class File(apsw.VFSFile):
        def xSync(self, flags):  # noqa: N802
            disk.is_syncing.set()
            assert disk.is_ready.wait(20)

    class Disk(apsw.VFS):
        def xOpen(self, name, flags):  # noqa: N802
            return File(usual, name, flags)

    usual = apsw.vfs_names()[0]
    slow = Disk("slow", usual, makedefault=True)
    disk.is_ready.set()
    yield disk
    slow.unregister()
    apsw.set_default_vfs(usual)


@pytest.mark.parametrize(
    "change",
    [
        lambda store: store.commit([Write("KQTM", 2, b"", b"", [("a", bytes(3 * 2**20))])]),
        lambda store: store.create(Write("BBBB", 1, b"", b""), ""),
        lambda store: store.delete("KQTM"),
    ],
)
async def test_nothing_shows_until_it_is_synced_and_nothing_else_waits(
    disk, open_store, path, change
):
    store = await open_store(path)
    await store.create(Write("KQTM", 1, b"", b""), "")

    async def rooms():
        return [await store.load(code) for code in ("KQTM", "BBBB")]

    before = await rooms()
    disk.is_syncing.clear()
    disk.is_ready.clear()
    changing = asyncio.create_task(change(store))
    assert await asyncio.to_thread(disk.is_syncing.wait, 20)
    await store.ping()
    assert (await rooms(), changing.done()) == (before, False)
    disk.is_ready.set()
    assert await changing
    assert await rooms() != before


async def test_the_files_hold_only_what_can_still_be_read(open_store, path):
    store, rng, numbers = await open_store(path), random.Random(1), iter(range(10**6))
    codes = [f"{number:04}" for number in range(20)]

    def secret(most):
        return b"<%d>" % next(numbers) * rng.randint(1, most)

    def any_write(code, version, *, erases=False):
        sheets = [(rng.choice("abcd"), secret(60) if rng.random() < 0.8 else None)]
        log_from = version - rng.choice([10, 99, 99])
        return Write(code, version, b"", secret(900), sheets, secret(60), log_from, erases=erases)

    async def check():
        rooms = [(await store.load(c), await store.read_log(c, 0, 99, 99)) for c in codes]
        readable = set(re.findall(rb"<\d+>", repr(rooms).encode()))
        assert set(re.findall(rb"<\d+>", all_bytes(path))) == readable

    for code in codes:
        await store.create(any_write(code, 1), "")
    for version in range(2, 60):
        await store.commit([any_write(code, version, erases=version == 59) for code in codes])
    await check()
    for code in codes[::2]:
        await store.delete(code)
    back_up(path, path.with_name("backup"))
    await check()


async def test_a_room_deleted_during_a_backup_is_wiped_after_it(open_store, path, monkeypatch):
    monkeypatch.setattr(sqlite_writer, "_RETRY_SECONDS", 0)
    store = await open_store(path)
    await store.create(Write("KQTM", 1, b"", b"a name"), "")
    with closing(apsw.Connection(str(path))) as backup, backup:
        backup.execute("SELECT * FROM rooms").fetchall()
        assert await store.delete("KQTM")
        assert b"a name" in all_bytes(path)
    async with asyncio.timeout(20):
        while b"a name" in all_bytes(path):  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_every_connection_is_safe_beside_a_checkpoint_and_syncs_fully(open_store, path):
    store = await open_store(path)
    await store.create(Write("KQTM", 1, b"", b""), "")
    await asyncio.sleep(0)
    ours = [each for each in apsw.connections() if each.filename == str(path)]
    assert [each.pragma("fullfsync") for each in ours] == [1, 1]
    version = ours[0].execute("SELECT sqlite_version()").get
    assert tuple(map(int, version.split("."))) >= (3, 51, 3)


async def test_no_commit_is_lost_to_the_backups_beside_it(open_store, path):
    store = await open_store(path)
    await store.create(Write("KQTM", 1, b"", b""), "")
    copies = [path.with_name(f"copy {number}") for number in range(5)]
    backups = asyncio.gather(*(asyncio.to_thread(back_up, path, copy) for copy in copies))
    for version in range(2, 302):
        assert await store.commit([Write("KQTM", version, b"", b"", log=b"x" * 500)]) == [True]
        await asyncio.sleep(0)
    assert await backups == [1] * 5
    await store.close()
    for file in (*copies, path):
        reopened = await open_store(file)
        version = (await reopened.load("KQTM")).version
        assert len(await reopened.read_log("KQTM", 0, 9999, 9999)) == version - 1
    assert version == 301


async def test_a_deletion_that_was_cut_short_is_finished_at_the_next_start(path, open_store):
    store = await open_store(path)
    await store.create(Write("KQTM", 1, b"", b"", [("a", b"a secret drawing")]), "")
    await store.close()
    run_sql(path, "DELETE FROM rooms; INSERT INTO deleting VALUES ('KQTM', '')")
    await open_store(path)
    assert b"secret" not in all_bytes(path)


async def store_with_many_sheets(path, open_store):
    """And the write that drops all but one, which is more than one step can delete."""
    store = await open_store(path)
    secret = [(f"s{number % 700}", b"a secret") for number in range(1000)]
    secret += [("long", b"a secret")] * 450
    await store.create(Write("KQTM", 1, b"", b"", [*secret, ("kept", b"plain")]), "")
    return store, Write("KQTM", 2, b"", b"", [(sheet, None) for sheet in dict(secret)])


async def test_dropped_sheets_are_not_read_while_their_rows_go_in_steps(path, open_store):
    store, dropping = await store_with_many_sheets(path, open_store)
    await store.commit([dropping])
    assert store._query("SELECT count(*) FROM sheets") == [(1251,)]
    assert (await store.load("KQTM")).sheets == [("kept", b"plain")]
    assert (await store.load("KQTM", since=1)).sheet_ids == ["kept"]
    await store._deleting
    assert store._query("SELECT sheet FROM sheets UNION ALL SELECT sheet FROM deleting") == [
        ("kept",)
    ]
    assert (await store.usage()).by_opener == {"": (1, len(b"plain") + ROW_BYTES)}


async def test_dropping_that_was_cut_short_is_finished_at_the_next_start(path, open_store):
    store, dropping = await store_with_many_sheets(path, open_store)
    await store.commit([dropping])
    await store.close()
    assert b"secret" in all_bytes(path)
    assert (await (await open_store(path)).load("KQTM")).sheets == [("kept", b"plain")]
    assert b"secret" not in all_bytes(path)


async def test_other_rooms_are_stored_while_one_erases_and_it_ends_with_no_trace(path, open_store):
    store, dropping = await store_with_many_sheets(path, open_store)
    await store.create(Write("BBBB", 1, b"", b""), "")
    dropping.erases = True
    erasing = asyncio.create_task(store.commit([dropping]))
    for version in (2, 3, 4):
        assert await store.commit([Write("BBBB", version, b"", b"")]) == [True]
    assert not erasing.done()
    assert await erasing == [True]
    assert b"secret" not in all_bytes(path)
