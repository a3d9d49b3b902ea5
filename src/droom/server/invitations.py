"""The routes that hand out links: to the room, to its results, and to one member's place."""

from functools import partial

from aiohttp import web
from msgspec.structs import asdict

from droom.protocol import http
from droom.rooms.model import access, devices, hosts
from droom.rooms.model.room import Room
from droom.rooms.model.tokens import new_token
from droom.server import limits
from droom.server.answers import answer
from droom.server.callers import bearer_token, is_on_this_machine
from droom.server.links import home_for_friends, is_local, lan_urls, qr_code
from droom.server.service import SERVICE

routes = web.RouteTableDef()


@routes.get("/api/rooms/{code}/invite")
async def invite(request: web.Request) -> web.Response:
    live = await request.app[SERVICE].room(request)
    return answer(await link_to(request, live.code))


@routes.post("/api/rooms/{code}/transfers")
async def begin_transfer(request: web.Request) -> web.Response:
    live = await request.app[SERVICE].room(request)
    token, ticket = bearer_token(request), new_token()
    link = await link_to(request, f"{live.code}#move={ticket}")
    await live.run(partial(devices.issue_ticket, token=token, ticket=ticket))
    return answer(http.Transfer(**asdict(link), seconds=devices.TICKET_SECONDS), 201)


@routes.post("/api/rooms/{code}/owner-link")
async def make_owner_link(request: web.Request) -> web.Response:
    live = await request.app[SERVICE].room(request)
    # A request that is refused must not end the link that there is.
    await link_to(request, live.code)
    key = await live.run(partial(devices.issue_owner_key, token=bearer_token(request)))
    return answer(await link_to(request, f"{live.code}#owner={key}"), 201)


@routes.get("/api/rooms/{code}/results-link")
async def results_link(request: web.Request) -> web.Response:
    def key_for_member(room: Room) -> str:
        access.member(room, bearer_token(request))
        return access.results_key(room)

    live = await request.app[SERVICE].room(request)
    return answer(
        await link_to(request, f"{live.code}/results#key={await live.read(key_for_member)}")
    )


@routes.delete("/api/rooms/{code}/results-link")
async def end_results_link(request: web.Request) -> web.Response:
    def end(room: Room) -> None:
        hosts.require_host(room, access.member(room, bearer_token(request)).person)
        access.end_results_link(room)

    await (await request.app[SERVICE].room(request)).run(end)
    return web.Response(status=204)


async def link_to(request: web.Request, path: str) -> http.Link:
    """A secret goes in the path's fragment, which browsers send to no server and no log."""
    service = request.app[SERVICE]
    service.spend(request, limits.HEAVY_REQUESTS)
    settings = service.settings
    seen_as = request.query.get("home") or f"{request.scheme}://{request.host}/"
    # Whoever calls from elsewhere has found an address that works.
    may_choose = is_on_this_machine(request) and not settings.public_url
    async with service.hub.turns.take():
        home = home_for_friends(settings, seen_as)
        others = [url for url in lan_urls(settings) if url != home] if may_choose else []
        return http.Link(home + path, qr_code(home + path), others, is_local(home))
