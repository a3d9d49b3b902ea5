"""The routes of a room's finished games."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web

from droom.engine import Refused
from droom.rooms.model import access, results
from droom.rooms.model.state import encode
from droom.rooms.runtime.history import read_history
from droom.rooms.runtime.live import LiveRoom
from droom.server import limits
from droom.server.callers import bearer_token
from droom.server.large_answers import answer_in_turns
from droom.server.service import SERVICE

routes = web.RouteTableDef()

_POLLS = limits.Rate(600, 30, "requests for results")
"""An open results page asks every five seconds, and a hundred may share one address."""
_GAMES_A_TURN = 20


@routes.get("/api/rooms/{code}/results")
async def night_results(request: web.Request) -> web.StreamResponse:
    token, night = bearer_token(request), _number(request, "night")
    async with _reading(request, _POLLS) as live:
        summary, matches = await live.read(lambda room: results.results(room, token, night))
        before, _, after = encode(summary).partition(b'"games":[]')
        pieces = [before, b'"games":[']
        for at in range(0, len(matches), _GAMES_A_TURN):
            read = partial(results.game_results, matches=matches[at : at + _GAMES_A_TURN])
            for game in await live.read(read):
                pieces += [b"," if len(pieces) > 2 else b"", encode(game)]
        return await answer_in_turns(request, [*pieces, b"]", after])


@routes.get("/api/rooms/{code}/results/{match:[0-9]{1,15}}")
async def final_position(request: web.Request) -> web.StreamResponse:
    token, match, part = bearer_token(request), int(request.match_info["match"]), _part(request)
    async with _reading(request, limits.HEAVY_REQUESTS) as live:
        position = await live.read(lambda room: results.final_position(room, token, match, part))
        return await answer_in_turns(request, position)


@routes.get("/api/rooms/{code}/history")
async def history(request: web.Request) -> web.StreamResponse:
    token, match, part = bearer_token(request), _number(request, "match"), _part(request)
    after, hub = _number(request, "after") or 0, request.app[SERVICE].hub
    async with _reading(request, limits.HEAVY_REQUESTS) as live:
        span = await live.read(lambda room: results.history_span(room, token, match, part))
        async with hub.turns.take():
            page = encode(await read_history(hub.store, live.code, span, after))
        filled = await live.read(
            lambda room: access.results_reader(room, token, span.match).parts(page)
        )
        return await answer_in_turns(request, filled)


@routes.get("/api/rooms/{code}/shown")
async def shown(request: web.Request) -> web.StreamResponse:
    token, match, part = bearer_token(request), _number(request, "match"), _part(request)
    async with _reading(request, limits.HEAVY_REQUESTS) as live:
        found = await live.read(lambda room: results.shown(room, token, match, part))
        return await answer_in_turns(request, found)


@asynccontextmanager
async def _reading(request: web.Request, rate: limits.Rate) -> AsyncIterator[LiveRoom]:
    """A whole room asks at once, and each answer takes memory until it has been read."""
    service = request.app[SERVICE]
    live = await service.room(request)
    service.spend(request, rate)
    async with live.readers:
        if request.transport is None:
            raise ConnectionResetError("The caller gave up waiting")
        yield live


def _part(request: web.Request) -> int:
    return _number(request, "part") or 0


def _number(request: web.Request, name: str) -> int | None:
    text = request.query.get(name)
    if text is not None and not (text.isascii() and text.isdigit() and len(text) < 16):
        raise Refused("bad_request", f"`{name}` must be a whole number.")
    return None if text is None else int(text)
