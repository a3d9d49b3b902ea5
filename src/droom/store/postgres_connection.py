"""Connecting to PostgreSQL, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import asyncpg

from droom.store.base import StoreError, check_schema_is_known
from droom.store.postgres_sql import MIGRATIONS
from droom.store.postgres_url import Target

TIMEOUT_SECONDS = 5

_SETTINGS = {
    # A frozen process loses its row lock before anyone waiting for it gives up.
    "idle_in_transaction_session_timeout": "2s",
    "lock_timeout": "4s",
    "jit": "off",
}
_SCHEMA_LOCK = int.from_bytes(b"Droom")


@contextmanager
def as_store_error() -> Iterator[None]:
    try:
        yield
    except (
        asyncpg.PostgresError,
        asyncpg.InterfaceError,
        asyncpg.InternalClientError,
        OSError,
    ) as error:
        raise StoreError(" ".join(str(error).split()) or "it does not answer") from error


async def connect(target: Target) -> "asyncpg.Connection[Any]":
    """The settings follow in a statement, since a pooler refuses them as start-up parameters."""
    connection = await _bare_connection(target, TIMEOUT_SECONDS)
    settings = target.settings | _SETTINGS
    try:
        await connection.execute(
            "SELECT set_config(name, value, false) FROM unnest($1::text[], $2::text[])"
            " AS given (name, value)",
            list(settings),
            list(settings.values()),
        )
    except BaseException:
        connection.terminate()
        raise
    return connection


async def _bare_connection(target: Target, seconds: float | None) -> "asyncpg.Connection[Any]":
    try:
        return await asyncpg.connect(
            target.url,
            timeout=target.connect_seconds or TIMEOUT_SECONDS,
            command_timeout=seconds,
            server_settings={"application_name": "droom"},
        )
    except (asyncpg.ClientConfigurationError, OSError):
        raise
    except ValueError:
        # The driver's own words may quote the password.
        raise StoreError("its URL is malformed") from None


async def migrate(target: Target) -> None:
    """Processes that start together take turns here, for as long as that takes."""
    connection = await _bare_connection(target, None)
    try:
        async with connection.transaction():
            await connection.execute("SELECT pg_advisory_xact_lock($1)", _SCHEMA_LOCK)
            await connection.execute("CREATE TABLE IF NOT EXISTS droom_schema (version integer)")
            version = await connection.fetchval(
                "SELECT coalesce(max(version), 0) FROM droom_schema"
            )
            check_schema_is_known(version, len(MIGRATIONS))
            for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
                await connection.execute(script)
                await connection.execute("INSERT INTO droom_schema VALUES ($1)", number)
    finally:
        connection.terminate()
