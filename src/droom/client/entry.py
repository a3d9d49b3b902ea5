"""The three ways into a room. Each is used with `async with`, and gives a `Player`."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any

from droom.client.address import Address, read_link, read_url
from droom.client.api import ask, new_session
from droom.client.connection import Connection
from droom.client.player import Player
from droom.protocol.http import Admission, NewMember, NewRoom

_PATIENCE_SECONDS = 300


@asynccontextmanager
async def create(
    home: str,
    name: str,
    game: str,
    options: Mapping[str, Any] | None = None,
    *,
    patience_seconds: float = _PATIENCE_SECONDS,
) -> AsyncIterator[Player]:
    """Open a new room, as its host, on the server whose home page is `home`."""
    home = read_url(home)
    asked = NewRoom(name, game, dict(options or {}))
    async with new_session() as session:
        admission = await ask(session, f"{home}api/rooms", Admission, asked)
    link = Address(home, admission.code).link
    async with resume(link, admission.token, patience_seconds=patience_seconds) as player:
        yield player


@asynccontextmanager
async def join(
    link: str, name: str, *, patience_seconds: float = _PATIENCE_SECONDS
) -> AsyncIterator[Player]:
    """Become a member of the room at `link`, such as `http://192.168.1.20:8000/KQTM`."""
    members = f"{read_link(link).api}/members"
    async with new_session() as session:
        admission = await ask(session, members, Admission, NewMember(name))
    async with resume(link, admission.token, patience_seconds=patience_seconds) as player:
        yield player


@asynccontextmanager
async def resume(
    link: str, token: str, *, patience_seconds: float = _PATIENCE_SECONDS
) -> AsyncIterator[Player]:
    """Come back as the member who was given `token`.

    A lost connection is tried again for `patience_seconds`, and then raises `ConnectionError`.
    """
    address = read_link(link)
    async with (
        new_session() as session,
        Connection(session, address, token, patience_seconds) as connection,
    ):
        yield Player(address.link, token, connection)
