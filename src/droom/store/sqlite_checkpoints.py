"""Folding SQLite's write-ahead log into its file without holding up the event loop."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

import apsw

from droom.store.sqlite_file import open_connection

EVERY_SECONDS = 1
_RESTART_PAGES = 10_000
_FEW_PAGES = 40
_MOST_PASSES = 12


async def checkpoint_forever(file: BinaryIO, writer: apsw.Connection) -> None:
    """Left to SQLite, every room would wait for the disk once in a few hundred moves."""
    writer.wal_autocheckpoint(10 * _RESTART_PAGES)
    loop = asyncio.get_running_loop()
    copied_changes = None
    # The thread is joined first, so that its connection is never closed under it.
    with (
        closing(open_connection(Path(file.name))) as helper,
        ThreadPoolExecutor(1, thread_name_prefix="droom-checkpoint") as thread,
    ):
        copy = partial(loop.run_in_executor, thread, _copy, helper, file)
        while True:
            await asyncio.sleep(EVERY_SECONDS)
            if copied_changes == writer.total_changes():
                continue
            # A failure here is the disk's, and the next commit will report it.
            with suppress(apsw.Error, OSError):
                changes = writer.total_changes()
                if await copy() > _RESTART_PAGES:
                    await _restart_log(writer, copy)
                copied_changes = changes


async def _restart_log(writer: apsw.Connection, copy: Callable[[], Awaitable[int]]) -> None:
    """It starts over only if nothing is left in it when a write begins, so all wait for its end."""
    for _ in range(_MOST_PASSES):
        copied = await copy()
        if _checkpoint(writer, "NOOP") - copied < _FEW_PAGES:
            break
    _checkpoint(writer)


def _copy(helper: apsw.Connection, file: BinaryIO) -> int:
    pages = _checkpoint(helper)
    if pages > _RESTART_PAGES:
        # SQLite leaves this to the checkpoint that reaches the log's end, which all wait for.
        os.fsync(file.fileno())
    return pages


def _checkpoint(database: apsw.Connection, mode: str = "PASSIVE") -> int:
    """Returns the length of the log, in pages."""
    return int(database.execute(f"PRAGMA wal_checkpoint({mode})").get[1])
