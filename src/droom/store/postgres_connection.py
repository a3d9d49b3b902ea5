"""Connecting to PostgreSQL, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import asyncpg

from droom.store.base import StoreError, check_schema_is_known
from droom.store.postgres_sql import MIGRATIONS

TIMEOUT_SECONDS = 5

CONNECTION: dict[str, Any] = {
    "timeout": TIMEOUT_SECONDS,
    "command_timeout": TIMEOUT_SECONDS,
    "server_settings": {
        "application_name": "droom",
        # A frozen process loses its row lock before anyone waiting for it gives up.
        "idle_in_transaction_session_timeout": "2s",
        "lock_timeout": "4s",
        "jit": "off",
    },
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


async def migrate(url: str) -> None:
    """Processes that start together take turns here."""
    try:
        connection = await asyncpg.connect(url, timeout=TIMEOUT_SECONDS)
    except ValueError:
        # The driver's own words may quote the password.
        raise StoreError("its URL is malformed") from None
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
