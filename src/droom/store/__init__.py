"""Where rooms are kept: one interface, on SQLite or PostgreSQL."""

from importlib.util import find_spec
from pathlib import Path

from droom.store.base import InUseError, Store, Stored, StoreError, Usage, Watcher, Write, opener_of
from droom.store.location import is_path
from droom.store.sqlite import SqliteStore

__all__ = [
    "InUseError",
    "Store",
    "StoreError",
    "Stored",
    "Usage",
    "Watcher",
    "Write",
    "opener_of",
    "store_for",
]


def store_for(database: str) -> Store:
    """The store, not yet open, for a SQLite path or a `postgresql://` URL."""
    if is_path(database):
        return SqliteStore(Path(database))
    if not database.startswith(("postgresql://", "postgres://")):
        raise StoreError(
            "that form is not supported; give a file path or a URL such as"
            " postgresql://USER:PASSWORD@HOST/DATABASE"
        )
    if find_spec("psycopg") is None:
        raise StoreError('PostgreSQL needs an extra: run pip install ".[postgres]" in the checkout')
    from droom.store.postgres import PostgresStore

    return PostgresStore(database)
