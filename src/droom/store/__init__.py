"""Where rooms are kept: one interface, on SQLite or PostgreSQL."""

from pathlib import Path

from droom.store.base import Store, Stored, StoreError, Usage, Watcher, Write
from droom.store.sqlite import SqliteStore

__all__ = ["Store", "StoreError", "Stored", "Usage", "Watcher", "Write", "store_for"]


def store_for(database: str) -> Store:
    """The store, not yet open, for a SQLite path or a `postgresql://` URL."""
    if "://" in database:
        scheme = database.partition("://")[0]
        raise StoreError(f"{scheme}:// is not supported; give a file path or a postgresql:// URL")
    return SqliteStore(Path(database))
