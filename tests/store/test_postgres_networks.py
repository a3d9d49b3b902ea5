"""What stands between Droom and a hosted database: poolers, failovers, TLS and long URLs."""

import asyncio
import shutil
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest

from droom.store import StoreError, Write, postgres_connection
from droom.store import postgres as postgres_store
from tests.support.pgbouncer import pgbouncer
from tests.support.postgres import Postgres
from tests.support.programs import certify


async def test_processes_hear_each_other_through_pgbouncer(
    open_store, postgres, postgres_url, tmp_path
):
    with pgbouncer(tmp_path, postgres.port) as port:
        url = postgres_url.replace(str(postgres.port), str(port)) + "?keepalives_idle=30"
        first, second = await open_store(url), await open_store(url)
        await first.create(Write("KQTM", 1, b"", b""), "")
        assert await second.heard.get() == ("KQTM", 1)
        assert await first._query("SHOW lock_timeout") == [("4s",)]


async def test_the_driver_can_have_a_loop_of_its_own_as_on_windows(
    open_store, postgres_url, monkeypatch
):
    monkeypatch.setattr(postgres_connection, "_NEEDS_OWN_LOOP", True)
    monkeypatch.setattr(asyncio.get_running_loop(), "add_reader", None)
    store = await open_store(postgres_url)
    await store.create(Write("KQTM", 1, b"", b""), "")
    assert await store.commit_locked("KQTM", 0, lambda _: Write("KQTM", 2, b"", b""))
    assert [await store.heard.get() for _ in range(2)] == [("KQTM", 1), ("KQTM", 2)]


@asynccontextmanager
async def relay(port):
    """Yields its own port, and a function after which the connections so far carry nothing."""
    writers, silenced = [], set()

    async def carry(reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                if writer not in silenced:
                    writer.write(data)

    async def accept(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        writers.extend([writer, far_writer])
        await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    server = await asyncio.start_server(accept, "127.0.0.1", 0)
    yield server.sockets[0].getsockname()[1], lambda: silenced.update(writers)
    server.close()
    for writer in writers:
        writer.close()


@pytest.mark.parametrize("is_locked", [False, True])
async def test_a_silent_failover_costs_one_commit(
    open_store, postgres, postgres_url, monkeypatch, is_locked
):
    monkeypatch.setattr(postgres_connection, "TIMEOUT_SECONDS", 2)
    monkeypatch.setattr(postgres_store, "HEARTBEAT_SECONDS", 600)
    async with relay(postgres.port) as (port, fail_over):
        store = await open_store(postgres_url.replace(str(postgres.port), str(port)))
        await store.create(Write("KQTM", 1, b"", b""), "")
        await asyncio.gather(*(store._query("SELECT pg_sleep(0.1)") for _ in range(6)))
        write = Write("KQTM", 2, b"", b"")

        def fail_over_while_locked(_stored):
            fail_over()
            return Write("ZZZZ", 2, b"", b"")

        if is_locked:
            doomed = store.commit_locked("KQTM", 0, fail_over_while_locked)
        else:
            fail_over()
            doomed = store.commit([write])
        with pytest.raises(StoreError, match="does not answer"):
            await doomed
        assert await store.commit_locked("KQTM", 0, lambda _: write)
        assert (await store.load("KQTM")).version == 2


async def test_a_database_that_only_reads_is_not_healthy(open_store, postgres, postgres_url):
    store = await open_store(postgres_url)
    await store.ping()
    assert postgres.sql(postgres_url, "SELECT count(*) FROM droom_log") == "0"
    await store._query("SET default_transaction_read_only = on")
    with pytest.raises(StoreError, match="read-only"):
        await store.ping()


@pytest.mark.parametrize(
    "query",
    [
        "connect_timeout=10&keepalives=1&keepalives_idle=30&keepalives_count=3",
        "channel_binding=prefer&gssencmode=disable&sslmode=disable&application_name=mine",
        "password=se@cret&options=-c%20search_path%3Dpublic&target_session_attrs=read-write",
    ],
)
async def test_the_parameters_that_providers_hand_out_are_accepted(open_store, postgres_url, query):
    assert await (await open_store(f"{postgres_url}?{query}")).create(
        Write("KQTM", 1, b"", b""), ""
    )


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("channel_binding=require", "channel binding"),
        ("require_auth=scram-sha-256", "scram-sha-256"),
        ("pgbouncer=true", "pgbouncer"),
        ("connect_timeout=soon", "connect_timeout"),
        ("sslmode=strict", "sslmode"),
        ("sslmode=require", "SSL"),
        ("sslmode=require&sslrootcert=system", "verify-full"),
        ("sslrootcert=mine.pem", "SSL was required"),
        ("schema=public", "schema"),
    ],
)
async def test_a_parameter_that_cannot_be_honoured_is_named(open_store, postgres_url, query, cause):
    with pytest.raises(StoreError, match=cause):
        await open_store(f"{postgres_url}?{query}")


async def test_a_password_is_bound_to_the_channel_if_the_url_asks(open_store):
    with Postgres(tls=True) as postgres:
        url = postgres.new_database()
        rules = Path(postgres.sql(url, "SHOW hba_file"))
        postgres.sql(url, "ALTER ROLE droom PASSWORD 'secret'")
        postgres.crash()
        await asyncio.to_thread(rules.write_text, "hostssl all all 127.0.0.1/32 scram-sha-256")
        postgres.start()
        store = await open_store(f"{url}?password=secret&sslmode=require&channel_binding=require")
        assert await store.create(Write("KQTM", 1, b"", b""), "")
        await store.close()


async def test_the_servers_certificate_is_checked_as_the_url_asks(
    open_store, monkeypatch, tmp_path
):
    monkeypatch.setenv("HOME", str(tmp_path))
    with Postgres(tls=True) as postgres:
        url = postgres.new_database()
        by_the_system = ["sslmode=verify-full", "sslrootcert=system"]
        monkeypatch.setenv("SSL_CERT_FILE", str(certify(tmp_path)))
        for query in [*by_the_system, f"sslrootcert={tmp_path}/server.crt"]:
            with pytest.raises(StoreError, match="certificate verify failed"):
                await open_store(f"{url}?{query}")
        with pytest.raises(StoreError, match="nowhere"):
            await open_store(f"{url}?sslmode=verify-full&sslrootcert=nowhere")
        shutil.copy(postgres.certificate, tmp_path / "server.crt")
        for query in by_the_system:
            await (await open_store(f"{url}?{query}")).close()
            with pytest.raises(StoreError, match="does not match"):
                await open_store(f"{url.replace('127.0.0.1', 'localhost')}?{query}")
