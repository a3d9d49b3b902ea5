"""A note beside a SQLite file, by which another command finds the server that is using it."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import aiohttp
import msgspec

from droom.protocol.operator import ServerStatus
from droom.store.location import is_path

_ANSWER_SECONDS = 3


class Running(msgspec.Struct):
    url: str
    key: str

    @property
    def page(self) -> str:
        return f"{self.url}operator#key={self.key}"


@contextmanager
def noted(database: str, server: Running) -> Iterator[None]:
    """Only the file's owner may read the key. A full disk costs the note, and not the server."""
    note = _note_beside(database)
    try:
        if note:
            with suppress(OSError):
                note.unlink(missing_ok=True)
                with os.fdopen(
                    os.open(note, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb"
                ) as file:
                    file.write(msgspec.json.encode(server))
        yield
    finally:
        if note:
            note.unlink(missing_ok=True)


async def find(database: str) -> tuple[Running, ServerStatus] | None:
    """The server is asked, since one that was killed has left its note behind."""
    if note := _note_beside(database):
        with suppress(OSError, aiohttp.ClientError, msgspec.DecodeError):
            server = msgspec.json.decode(await asyncio.to_thread(note.read_bytes), type=Running)
            async with (
                asyncio.timeout(_ANSWER_SECONDS),
                aiohttp.ClientSession(headers={"Authorization": f"Bearer {server.key}"}) as session,
                session.get(f"{server.url}api/operator") as answer,
            ):
                return server, msgspec.json.decode(await answer.read(), type=ServerStatus)
    return None


def _note_beside(database: str) -> Path | None:
    return Path(f"{Path(database).expanduser().resolve()}-server") if is_path(database) else None
