import asyncio
import re

import psycopg
import pytest

from droom.store import Stored, StoreError, Write, postgres_sql
from droom.store import postgres as postgres_store


@pytest.fixture(autouse=True)
def quick_heartbeat(monkeypatch):
    monkeypatch.setattr(postgres_store, "HEARTBEAT_SECONDS", 0.02)


async def test_several_processes_may_start_on_an_empty_database(open_store, postgres_url):
    stores = await asyncio.gather(*(open_store(postgres_url) for _ in range(6)))
    created = await asyncio.gather(
        *(store.create(Write("KQTM", 1, b"", b""), "") for store in stores)
    )
    assert sum(created) == 1


async def test_of_rival_writes_one_wins_and_the_others_hear_of_it(open_store, postgres_url):
    stores = [await open_store(postgres_url) for _ in range(3)]
    await stores[0].create(Write("KQTM", 1, b"", b""), "")
    rivals = (store.commit([Write("KQTM", 2, b"", store.node.encode())]) for store in stores)
    won = [outcome for (outcome,) in await asyncio.gather(*rivals)]
    assert sum(won) == 1
    assert (await stores[0].load("KQTM")).state == stores[won.index(True)].node.encode()
    await stores[0].delete("KQTM")
    for store in stores:
        assert [await store.heard.get() for _ in range(3)] == [("KQTM", n) for n in (1, 2, 3)]


async def test_a_locked_room_does_not_hold_up_its_batch(open_store, postgres_url):
    store = await open_store(postgres_url)
    for code in ("BBBB", "CCCC"):
        await store.create(Write(code, 1, b"", b""), "")
    rival = await psycopg.AsyncConnection.connect(postgres_url)
    await rival.execute("SELECT FROM droom_rooms WHERE code = 'BBBB' FOR UPDATE")
    batch = [Write("BBBB", 2, b"", b""), Write("CCCC", 2, b"", b"")]
    assert await store.commit(batch) == [False, True]
    await rival.close()


async def test_processes_know_of_each_other_until_one_stops(open_store, postgres_url):
    first, second = await open_store(postgres_url), await open_store(postgres_url)
    await second.create(Write("KQTM", 1, b"", b""), "")
    await first.load("KQTM")
    assert first.live_nodes == {first.node, second.node}
    await second.close()
    while await first.heard.get() != "nodes changed":
        pass
    assert first.live_nodes == {first.node}


async def test_a_broken_listening_connection_is_reported(open_store, postgres, postgres_url):
    store = await open_store(postgres_url)
    postgres.sql(
        postgres_url,
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'droom'",
    )
    assert await store.heard.get() == "recovered"
    await store.create(Write("KQTM", 1, b"", b""), "")
    assert await store.heard.get() == ("KQTM", 1)


async def test_a_database_from_a_newer_release_is_refused(open_store, postgres, postgres_url):
    await open_store(postgres_url)
    postgres.sql(postgres_url, "INSERT INTO droom_schema VALUES (99)")
    with pytest.raises(StoreError, match="newer release"):
        await open_store(postgres_url)


async def test_a_database_that_does_not_exist_is_named(open_store, postgres_url):
    with pytest.raises(StoreError, match=r'"rooms\d+x" does not exist'):
        await open_store(postgres_url + "x")


async def test_a_jump_of_the_clock_spares_the_rooms_in_use_on_any_process(
    open_store, postgres_url, monkeypatch
):
    monkeypatch.setattr(postgres_store, "NODE_EXPIRY_SECONDS", 2)
    sweeper, other = await open_store(postgres_url), await open_store(postgres_url)
    for code in ("BBBB", "CCCC"):
        await other.create(Write(code, 1, b"", b""), "")

    def idle():
        return sweeper.idle_rooms(sweeper.calendar_ms() - 60_000, 0, limit=10)

    other.in_use.add("BBBB")
    clocks = r"(now|clock_timestamp)\(\)"
    a_year_on = re.sub(clocks, r"(\g<0> + interval '1 year')", postgres_sql.HEARTBEAT)
    monkeypatch.setattr(postgres_sql, "HEARTBEAT", a_year_on)
    while await sweeper.heard.get() != "recovered":
        pass
    assert await idle() == []
    while not (expired := await idle()):  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    assert expired == ["CCCC"]


async def test_the_planner_keeps_no_sample_of_what_people_made(open_store, postgres, postgres_url):
    postgres.sql(
        postgres_url,
        f"""{postgres_sql.MIGRATIONS[0]}
        CREATE TABLE droom_schema AS SELECT 1 AS version;
        INSERT INTO droom_rooms VALUES ('BBBB', 1, 0, 'a', 'Ann'), ('CCCC', 1, 0, 'b', 'Bo');
        INSERT INTO droom_sheets SELECT code, 1, 0, 'names', body FROM droom_rooms;
        INSERT INTO droom_log SELECT code, 1, '"revealed":' || body FROM droom_rooms;
        ANALYZE
        """,
    )
    sampled = """SELECT count(*) FROM pg_stats
        WHERE tablename LIKE 'droom%' AND attname IN ('head', 'body', 'entry')"""
    assert postgres.sql(postgres_url, sampled) == "4"
    await open_store(postgres_url)
    assert postgres.sql(postgres_url, sampled) == "0"
    assert postgres.sql(postgres_url, f"ANALYZE; {sampled}") == "0"


async def test_a_database_of_the_first_schema_keeps_its_rooms_and_their_age(
    open_store, postgres, postgres_url
):
    postgres.sql(
        postgres_url,
        f"""{postgres_sql.MIGRATIONS[0]}
        CREATE TABLE droom_schema AS SELECT 1 AS version;
        INSERT INTO droom_rooms VALUES ('BBBB', 7, {2**50}, 'a', 'b'), ('CCCC', 3, 0, '', '');
        INSERT INTO droom_log VALUES
            ('BBBB', 5, '{{"revealed":1}}'), ('BBBB', 6, 'a guess'), ('BBBB', 7, '"part_frames":1')
        """,
    )
    store = await open_store(postgres_url)
    assert await store.load("BBBB") == Stored(7, b"a", b"b", [], [], [], 2**50)
    assert [version for version, _ in await store.read_log("BBBB", 0, 9, 9)] == [5, 7]
    assert await store.idle_rooms(60_000, 0, limit=10) == ["CCCC"]
    assert await store.commit([Write("BBBB", 8, b"", None, lasting=True)]) == [True]
