"""The routes of a room's finished games."""

from functools import partial

from aiohttp import web

from droom.engine import Refused
from droom.rooms.model import results
from droom.rooms.runtime.history import read_history
from droom.server import limits
from droom.server.answers import answer
from droom.server.callers import bearer_token
from droom.server.service import SERVICE

routes = web.RouteTableDef()

_POLLS = limits.Rate(600, 30, "requests for results")
"""An open results page asks every five seconds, and a hundred may share one address."""


@routes.get("/api/rooms/{code}/results")
async def night_results(request: web.Request) -> web.Response:
    live = await request.app[SERVICE].room(request)
    request.app[SERVICE].spend(request, _POLLS)
    read = partial(results.results, token=bearer_token(request), number=_number(request, "night"))
    return _compressed(answer(await live.run(read)))


@routes.get("/api/rooms/{code}/results/{match:[0-9]{1,15}}")
async def final_position(request: web.Request) -> web.Response:
    live = await request.app[SERVICE].room(request)
    request.app[SERVICE].spend(request, limits.HEAVY_REQUESTS)
    token, match, part = bearer_token(request), int(request.match_info["match"]), _part(request)
    position = await live.run(lambda room: results.final_position(room, token, match, part))
    return _compressed(answer(position))


@routes.get("/api/rooms/{code}/history")
async def history(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    live = await service.room(request)
    service.spend(request, limits.HEAVY_REQUESTS)
    token, match, part = bearer_token(request), _number(request, "match"), _part(request)
    after = _number(request, "after") or 0
    span = await live.run(lambda room: results.history_span(room, token, match, part))
    return _compressed(answer(await read_history(service.hub.store, live.code, span, after)))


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
