"""The routes of the page for whoever runs the server.

Only the key opens them, never the caller's address: a proxy on this machine looks local too.
"""

import time
from collections.abc import Awaitable, Callable
from hmac import compare_digest

from aiohttp import web
from aiohttp.typedefs import Handler

from droom.engine import Refused
from droom.protocol.operator import RoomList, ServerStatus
from droom.rooms.codes import is_code
from droom.rooms.model.tokens import digest
from droom.rooms.refusals import room_not_found
from droom.server.answers import answer
from droom.server.callers import bearer_token, is_on_this_machine
from droom.server.invitations import link_to
from droom.server.links import leads_only_here
from droom.server.room_list import listed_rooms, owner_path
from droom.server.service import SERVICE, Service

routes = web.RouteTableDef()

FIRST_VISIT_SECONDS = 60
MOST_LISTED = 200

_Keyed = Callable[[web.Request, Service], Awaitable[web.Response]]


def _route(method: str, path: str) -> Callable[[_Keyed], Handler]:
    def add(handler: _Keyed) -> Handler:
        async def with_key(request: web.Request) -> web.Response:
            service = request.app[SERVICE]
            if not compare_digest(digest(bearer_token(request) or ""), digest(service.key)):
                raise Refused("bad_key", "This needs the key that the server made at its start.")
            return await handler(request, service)

        routes.route(method, f"/api/operator{path}")(with_key)
        return with_key

    return add


async def note_visitor(request: web.Request, _response: web.StreamResponse) -> None:
    service = request.app[SERVICE]
    if service.alone_since is not None and not is_on_this_machine(request):
        service.alone_since = None


@_route("GET", "")
async def status(request: web.Request, service: Service) -> web.Response:
    link, since = await link_to(request, ""), service.alone_since
    return answer(
        ServerStatus(
            link,
            sharing=service.tunnel.status if _may_share(service) else None,
            unreachable=leads_only_here(link.url),
            unvisited=since is not None and time.monotonic() - since > FIRST_VISIT_SECONDS,
            games_on=service.games_on(),
        )
    )


@_route("PUT", "/sharing/{to:on|off}")
async def share(request: web.Request, service: Service) -> web.Response:
    if not _may_share(service):
        raise web.HTTPNotFound
    await service.tunnel.turn(request.match_info["to"] == "on")
    return web.Response(status=204)


def _may_share(service: Service) -> bool:
    """Not where the host has given a public address."""
    return service.tunnel.status.state != "off" or not service.settings.public_url


@_route("GET", "/rooms")
async def list_rooms(request: web.Request, service: Service) -> web.Response:
    hub, asked = service.hub, request.query.get("limit", "20")
    limit = min(int(asked), MOST_LISTED) if asked.isdecimal() and len(asked) < 9 else MOST_LISTED
    if code := request.query.get("code", "").upper():
        codes = [code] if is_code(code) else []
    else:
        codes = await hub.store.codes_by_use(limit + 1)
    rooms = [each async for each in listed_rooms(hub.store, codes[:limit])]
    for each in rooms:
        if (live := hub.rooms.get(each.code)) and live.room:
            each.here = sum(person.connection is not None for person in live.room.state.people)
    return answer(RoomList(rooms, more=len(codes) > limit and limit < MOST_LISTED))


@_route("GET", "/rooms/{code}/owner-link")
async def owner_link(request: web.Request, service: Service) -> web.Response:
    return answer(await link_to(request, await owner_path(service.hub.store, _code(request))))


@_route("DELETE", "/rooms/{code}")
async def delete_room(request: web.Request, service: Service) -> web.Response:
    await service.hub.delete(_code(request))
    return web.Response(status=204)


def _code(request: web.Request) -> str:
    if not is_code(code := request.match_info["code"].upper()):
        raise room_not_found()
    return code


@_route("POST", "/quit")
async def quit_serving(_request: web.Request, service: Service) -> web.Response:
    service.quitting.set()
    return web.Response(status=204)
