"""Where rooms are kept: one interface, on SQLite or PostgreSQL."""

from importlib.util import find_spec
from pathlib import Path

from droom.store.base import Store, Stored, StoreError, Usage, Watcher, Write
from droom.store.sqlite import SqliteStore

__all__ = ["Store", "StoreError", "Stored", "Usage", "Watcher", "Write", "store_for"]


def store_for(database: str) -> Store:
    """The store, not yet open, for a SQLite path or a `postgresql://` URL."""
    scheme, is_url, _ = database.partition("://")
    if not is_url:
        return SqliteStore(Path(database))
    if scheme not in ("postgresql", "postgres"):
        raise StoreError(f"{scheme}:// is not supported; give a file path or a postgresql:// URL")
    if find_spec("asyncpg") is None:
        raise StoreError('PostgreSQL needs an extra: run pip install ".[postgres]" in the checkout')
    from droom.store.postgres import PostgresStore

    return PostgresStore(database)
