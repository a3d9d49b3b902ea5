"""The routes of a room's finished games."""

import asyncio
from functools import partial

from aiohttp import web
from msgspec import Raw

from droom.engine import Refused
from droom.rooms.model import access, results
from droom.rooms.model.state import encode
from droom.rooms.runtime.history import read_history
from droom.rooms.runtime.live import LiveRoom
from droom.server import limits
from droom.server.answers import answer
from droom.server.callers import bearer_token
from droom.server.service import SERVICE

routes = web.RouteTableDef()

_POLLS = limits.Rate(600, 30, "requests for results")
"""An open results page asks every five seconds, and a hundred may share one address."""
_SPACING_SECONDS = 0.002


@routes.get("/api/rooms/{code}/results")
async def night_results(request: web.Request) -> web.Response:
    live = await _room_in_turn(request, _POLLS)
    read = partial(results.results, token=bearer_token(request), number=_number(request, "night"))
    return _compressed(answer(await live.read(read)))


@routes.get("/api/rooms/{code}/results/{match:[0-9]{1,15}}")
async def final_position(request: web.Request) -> web.Response:
    live = await _room_in_turn(request, limits.HEAVY_REQUESTS)
    token, match, part = bearer_token(request), int(request.match_info["match"]), _part(request)
    position = await live.read(lambda room: results.final_position(room, token, match, part))
    return _compressed(answer(Raw(position)))


@routes.get("/api/rooms/{code}/history")
async def history(request: web.Request) -> web.Response:
    live = await _room_in_turn(request, limits.HEAVY_REQUESTS)
    token, match, part = bearer_token(request), _number(request, "match"), _part(request)
    after = _number(request, "after") or 0
    span = await live.read(lambda room: results.history_span(room, token, match, part))
    page = await read_history(request.app[SERVICE].hub.store, live.code, span, after)
    filled = await live.read(
        lambda room: access.results_reader(room, token, span.match).fill(encode(page))
    )
    return _compressed(answer(Raw(filled)))


@routes.get("/api/rooms/{code}/shown")
async def shown(request: web.Request) -> web.Response:
    live = await _room_in_turn(request, limits.HEAVY_REQUESTS)
    token, match, part = bearer_token(request), _number(request, "match"), _part(request)
    return _compressed(
        answer(await live.read(lambda room: results.shown(room, token, match, part)))
    )


async def _room_in_turn(request: web.Request, rate: limits.Rate) -> LiveRoom:
    """A whole room asks at once, so its answers are spaced out, and moves pass between them."""
    service = request.app[SERVICE]
    live = await service.room(request)
    service.spend(request, rate)
    async with service.readers_turn:
        await asyncio.sleep(_SPACING_SECONDS)
    return live


def _part(request: web.Request) -> int:
    return _number(request, "part") or 0


def _number(request: web.Request, name: str) -> int | None:
    text = request.query.get(name)
    if text is not None and not (text.isascii() and text.isdigit() and len(text) < 16):
        raise Refused("bad_request", f"`{name}` must be a whole number.")
    return None if text is None else int(text)


def _compressed(response: web.Response) -> web.Response:
    response.enable_compression()
    return response
