"""The routes of the host's file for a game."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import msgspec
from aiohttp import web

from droom.engine import AnyGame, Refused, find_game
from droom.protocol import http
from droom.rooms.model import access, hosts, lobby
from droom.rooms.model.room import Room
from droom.server import limits
from droom.server.answers import answer
from droom.server.bodies import read_body
from droom.server.callers import address_of, bearer_token
from droom.server.service import SERVICE
from droom.words.judging import knows
from droom.words.languages import JUDGED_LANGUAGES
from droom.words.lists import Reading, ThemeList
from droom.words.theme import Theme

_THEMES_THAT_TELL = 50
_MOST_LEFT_OUT = 200
_LONGEST_LEFT_OUT = 300

routes = web.RouteTableDef()

# Not the threads of bots, and only one: each takes turns at the GIL with every room.
_reader = ThreadPoolExecutor(1, thread_name_prefix="droom-upload")
_places = asyncio.Semaphore(64)


@routes.put("/api/rooms/{code}/upload")
async def put_upload(request: web.Request) -> web.Response:
    live = await request.app[SERVICE].room(request)
    game = await live.run(partial(_game_of, request))
    request.app[SERVICE].check_space(address_of(request, request.app[SERVICE].settings))
    items = await _read(request, game)

    def keep(room: Room) -> None:
        if _game_of(request, room) is not game:
            raise Refused("no_upload", "The room has changed to another game.")
        lobby.set_upload(room, game.id, items)

    await live.run(keep)
    return answer(_read_out(items, []))


@routes.post("/api/rooms/{code}/upload")
async def try_upload(request: web.Request) -> web.Response:
    """Read a file and keep nothing, so that the host can add it to a list or think again."""
    live = await request.app[SERVICE].room(request)
    items = await _read(request, await live.run(partial(_game_of, request)))
    return answer(_read_out(items, list(items)))


@routes.get("/api/rooms/{code}/upload")
async def get_upload(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    service.spend(request, limits.HEAVY_REQUESTS)
    live = await service.room(request)
    game = await live.run(partial(_game_of, request))
    items = await live.run(lambda room: lobby.read_upload(room, _game_of(request, room).id))
    upload = http.Upload(len(items), items)
    if isinstance(game.lists, ThemeList):
        upload.longest, upload.languages = game.lists.longest, JUDGED_LANGUAGES
        sample = [msgspec.json.decode(item, type=Theme) for item in items[:_THEMES_THAT_TELL]]
        # In a thread, since a lexicon may have to be loaded.
        upload.known = await asyncio.to_thread(knows, sample, request.query.get("language", "en"))
    return answer(upload)


@routes.delete("/api/rooms/{code}/upload")
async def delete_upload(request: web.Request) -> web.Response:
    live = await request.app[SERVICE].room(request)
    await live.run(lambda room: lobby.set_upload(room, _game_of(request, room).id, None))
    return answer(http.Upload(0, []))


async def _read(request: web.Request, game: AnyGame) -> Sequence[Any]:
    if game.lists is None:
        raise Refused("no_upload", f"{game.title} takes no file.")
    request.app[SERVICE].spend(request, limits.UPLOADS)
    data = await read_body(request, limits.UPLOAD_BYTES)
    if _places.locked():
        raise Refused("rate_limited", "Too many files are being read. Wait a moment.")
    async with _places:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(_reader, game.lists.read, data, dict(request.query))


def _read_out(read: Sequence[Any], items: list[Any]) -> http.Upload:
    if not isinstance(read, Reading):
        return http.Upload(len(read), items)
    listed = [
        http.LeftOut(line, text[:_LONGEST_LEFT_OUT], why)
        for line, text, why in read.left_out[:_MOST_LEFT_OUT]
    ]
    return http.Upload(len(read), items, listed, len(read.left_out), read.guessed_encoding)


def _game_of(request: web.Request, room: Room) -> AnyGame:
    """The game that the host's request is about: the one that it names, or the room's."""
    hosts.require_host(room, access.member(room, bearer_token(request)).person)
    return find_game(request.query.get("game", room.game.id))
