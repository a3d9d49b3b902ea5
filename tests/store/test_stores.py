"""One suite for every store."""

import time
from unittest.mock import ANY

import pytest

from droom.store import Stored, Write
from droom.store.base import RECENT_LOG_ROWS, ROW_BYTES

LATER = 2**50


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "rooms.sqlite3"
    return request.getfixturevalue("postgres_url")


@pytest.fixture
async def store(database, open_store):
    store = await open_store(database)
    assert await store.create(Write("KQTM", 1, b"counters", b"state"), "")
    return store


def write(version, code="KQTM", state=b"new state", **details):
    return Write(code, version, b"new counters", state, **details)


async def test_a_new_room_is_at_version_one(store):
    assert await store.load("KQTM") == Stored(1, b"counters", b"state", [], [], [], ANY)
    assert await store.load("ZZZZ") is None


async def test_a_code_is_given_out_once(store):
    assert not await store.create(Write("KQTM", 1, b"other", b"other"), "")
    assert (await store.load("KQTM")).state == b"state"


async def test_a_write_to_a_room_that_has_moved_on_leaves_no_trace(store):
    assert await store.commit([write(2, sheets=[("a", b"1")], log=b"kept")]) == [True]
    before = await store.load("KQTM", since=1)
    late = write(2, state=b"late", sheets=[("a", None), ("b", b"2")], log=b"late", log_from=9)
    assert await store.commit([late]) == [False]
    assert await store.commit([write(4)]) == [False]
    assert await store.load("KQTM", since=1) == before


async def test_each_room_of_a_batch_wins_or_loses_by_itself(store):
    await store.create(Write("BBBB", 1, b"", b""), "")
    batch = [write(2), write(7, "BBBB"), write(2, "ZZZZ")]
    assert await store.commit(batch) == [True, False, False]


async def test_a_batch_of_a_thousand_rooms(store):
    codes = [f"{number:04}" for number in range(1000)]
    for code in codes:
        await store.create(Write(code, 1, b"", b""), "")
    assert all(await store.commit([write(2, code) for code in codes]))
    assert (await store.usage()).rooms == 1001


async def test_a_write_with_no_body_keeps_the_body(store):
    await store.commit([write(2, state=None)])
    stored = await store.load("KQTM")
    assert (stored.counters, stored.state) == (b"new counters", b"state")


async def test_any_bytes_are_kept_as_they_are(store):
    odd = b"\x00'); DROP TABLE rooms; --\xff" * 5000
    await store.commit([write(2, state=odd, sheets=[("'", odd)], log=odd)])
    assert await store.load("KQTM", 1) == Stored(
        2, b"new counters", odd, [("'", odd)], ["'"], [odd], ANY
    )


async def test_sheets_come_back_in_order_and_only_what_is_new(store):
    await store.commit([write(2, sheets=[("b", b"1"), ("a", b"2")])])
    await store.commit([write(3, sheets=[("b", b"3")])])
    assert (await store.load("KQTM")).sheets == [("b", b"1"), ("a", b"2"), ("b", b"3")]
    newer = await store.load("KQTM", since=2)
    assert (newer.sheets, sorted(newer.sheet_ids)) == ([("b", b"3")], ["a", "b"])


async def test_a_dropped_sheet_is_gone_even_if_written_in_the_same_commit(store):
    await store.commit([write(2, sheets=[("a", b"1"), ("b", b"2")])])
    await store.commit([write(3, sheets=[("a", b"3"), ("a", None)])])
    stored = await store.load("KQTM")
    assert (stored.sheets, stored.sheet_ids) == ([("b", b"2")], ["b"])


async def test_the_log_is_paged_trimmed_and_recalled(store):
    for version in range(2, 50):
        await store.commit([write(version, log=b"%d" % version)])
    assert await store.read_log("KQTM", after=3, until=40, limit=2) == [(4, b"4"), (5, b"5")]
    assert (await store.load("KQTM")).log == []
    assert (await store.load("KQTM", since=47)).log == [b"48", b"49"]
    assert len((await store.load("KQTM", since=1)).log) == RECENT_LOG_ROWS
    await store.commit([write(50, log=b"50", log_from=49)])
    assert await store.read_log("KQTM", 0, 99, 99) == [(49, b"49"), (50, b"50")]


async def test_a_locked_commit_builds_on_what_is_stored(store):
    assert await store.commit_locked("KQTM", 0, lambda stored: write(2, state=stored.state + b"!"))
    assert await store.commit_locked("KQTM", 0, lambda stored: None)
    assert not await store.commit_locked("ZZZZ", 0, lambda stored: write(2))
    assert (await store.load("KQTM")).state == b"state!"


async def test_a_new_room_may_have_sheets_and_be_lasting(store):
    assert await store.create(write(1, "BBBB", sheets=[("a", b"1")], lasting=True), "")
    assert not await store.create(write(1, "BBBB", sheets=[("b", b"2")]), "")
    assert (await store.load("BBBB")).sheets == [("a", b"1")]
    assert await store.idle_rooms(LATER, 0, limit=10) == ["KQTM"]


async def test_a_deleted_room_takes_its_drawings_and_log_with_it(store):
    await store.commit([write(2, sheets=[("a", b"1")], log=b"x")])
    assert not await store.delete("KQTM", version=1)
    assert (await store.load("KQTM")).sheets
    assert await store.delete("KQTM")
    assert await store.create(Write("KQTM", 1, b"", b""), "")
    assert await store.load("KQTM", since=1) == Stored(1, b"", b"", [], [], [], ANY)


async def test_a_room_is_lasting_as_its_last_write_or_a_mark_says(store):
    await store.commit([write(2, lasting=True)])
    assert await store.idle_rooms(LATER, 0, limit=10) == []
    assert await store.idle_rooms(LATER, LATER, limit=10) == ["KQTM"]
    await store.commit([write(3)])
    assert await store.idle_rooms(LATER, 0, limit=10) == ["KQTM"]
    before = await store.load("KQTM")
    await store.mark_lasting("KQTM")
    assert await store.idle_rooms(LATER, 0, limit=10) == []
    assert await store.load("KQTM") == before


async def test_what_each_opener_holds_is_counted_across_a_restart(store, database, open_store):
    for code in ("BBBB", "CCCC"):
        await store.create(Write(code, 1, b"12", b"345", [("a", b"x" * 1000)]), "them")
    await store.commit([Write("BBBB", 2, b"12", None, [("a", None)], log=b"x" * 500)])
    await store.commit([Write("BBBB", 3, b"12", None, log=b"x" * 20, log_from=3)])
    await store.close()
    usage = await (await open_store(database)).usage()
    assert usage.by_opener["them"] == (2, 5 + 5 + 1000 + 20 + 2 * ROW_BYTES)


async def test_the_clock_tells_the_time(store):
    await store.ping()
    for ms in (store.now_ms(), store.calendar_ms(), (await store.load("KQTM")).saved_ms):
        assert ms == pytest.approx(time.time() * 1000, abs=60_000)


async def test_a_large_room_is_loaded_and_deleted_whole(store):
    sheets = [(f"s{number % 300}", b"x" * number * 9) for number in range(700)]
    await store.create(Write("BBBB", 1, b"", b"", sheets[:450]), "")
    await store.commit([Write("BBBB", 2, b"", None, sheets[450:], log=b"2")])
    assert (await store.load("BBBB")).sheets == sheets
    assert await store.delete("BBBB")
    assert await store.create(Write("BBBB", 1, b"", b""), "")
    assert (await store.load("BBBB")).sheets == await store.read_log("BBBB", 0, 9, 9) == []
