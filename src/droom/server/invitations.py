"""The routes that hand out links: to the room, and to one member's place in it."""

import asyncio
from functools import partial

from aiohttp import web

from droom.protocol import http
from droom.rooms import devices
from droom.rooms.tokens import new_token
from droom.server import limits
from droom.server.answers import answer
from droom.server.callers import bearer_token
from droom.server.links import home_for_friends, qr_code
from droom.server.service import SERVICE

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/invite")
async def invite(request: web.Request) -> web.Response:
    live = await request.app[SERVICE].room(request)
    url = _home(request) + live.code
    return answer(http.Link(url, await _qr_code(request, url)))


@routes.post("/api/rooms/{code}/transfers")
async def begin_transfer(request: web.Request) -> web.Response:
    live = await request.app[SERVICE].room(request)
    token, ticket = bearer_token(request) or "", new_token()
    # In the fragment, which browsers send to no server and no log.
    url = f"{_home(request)}{live.code}#move={ticket}"
    qr = await _qr_code(request, url)
    await live.run(partial(devices.issue_ticket, token=token, ticket=ticket))
    return answer(http.Transfer(url, qr, seconds=devices.TICKET_SECONDS), 201)


def _home(request: web.Request) -> str:
    seen_as = request.query.get("home") or f"{request.scheme}://{request.host}/"
    return home_for_friends(request.app[SERVICE].settings, seen_as)


async def _qr_code(request: web.Request, url: str) -> http.Qr:
    service = request.app[SERVICE]
    service.spend(request, limits.HEAVY_REQUESTS)
    return await asyncio.get_running_loop().run_in_executor(service.hub.threads, qr_code, url)
