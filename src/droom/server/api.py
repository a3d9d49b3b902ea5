"""The JSON routes. `droom.protocol.http` describes their bodies."""

import asyncio
from functools import cache, partial

import msgspec
from aiohttp import web

from droom.engine import AnyGame, Refused, installed_games
from droom.engine.levels import offered_levels
from droom.engine.options import describe_options
from droom.protocol import http
from droom.rooms import devices, lobby, membership
from droom.rooms.history import read_history
from droom.rooms.membership import settled
from droom.rooms.portrait import doorstep
from droom.rooms.room import Room
from droom.rooms.tokens import new_token
from droom.server import limits
from droom.server.answers import answer
from droom.server.assets import Assets
from droom.server.callers import address_of, bearer_token, check_origin
from droom.server.decoding import decode
from droom.server.links import home_for_friends, qr_code
from droom.server.service import SERVICE

routes = web.RouteTableDef()

_NEW_ROOM = msgspec.json.Decoder(http.NewRoom)
_NEW_MEMBER = msgspec.json.Decoder(http.NewMember)


@routes.get("/api/games")
async def list_games(request: web.Request) -> web.Response:
    response = answer(_game_list(request.app[SERVICE].assets))
    response.enable_compression()
    return response


@cache
def _game_list(assets: Assets) -> http.GameList:
    return http.GameList([_describe(game, assets) for game in installed_games().values()])


def _describe(game: AnyGame, assets: Assets) -> http.GameInfo:
    return http.GameInfo(
        id=game.id,
        title=game.title,
        min_seats=game.min_seats,
        max_seats=game.max_seats,
        options=describe_options(game.options_type),
        variants=list(game.variants),
        levels=offered_levels(game),
        screen=assets.game_file(game.id, ".js"),
        cover=assets.game_file(game.id, ".svg"),
    )


@routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    asked = decode(await _read_body(request, limits.BODY_BYTES), _NEW_ROOM)
    service.check_space()
    service.spend(request, limits.NEW_ROOMS)
    token = new_token()
    code = await service.hub.create(asked.name, token, asked.game, asked.options)
    service.limits.note_code(address_of(request, service.settings), code)
    return answer(http.Admission(code, token), 201)


@routes.get("/api/rooms/{code}")
async def describe_room(request: web.Request) -> web.Response:
    live = await request.app[SERVICE].room(request)
    return answer(await live.run(doorstep))


@routes.post("/api/rooms/{code}/members")
async def join_room(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    asked = decode(await _read_body(request, limits.BODY_BYTES), _NEW_MEMBER)
    live = await service.room(request)
    service.spend(request, limits.JOINS)
    token = new_token()

    def enter(room: Room) -> None:
        if asked.ticket is not None:
            devices.redeem_ticket(room, asked.ticket, token)
        elif asked.claim is not None:
            devices.claim(room, asked.claim, token)
        else:
            membership.join(room, asked.name, token)

    await live.run(settled(enter))
    return answer(http.Admission(live.code, token), 201)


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
    return answer(http.Transfer(url, qr, devices.TICKET_SECONDS), 201)


@routes.get("/api/rooms/{code}/history")
async def history(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    live = await service.room(request)
    service.spend(request, limits.HEAVY_REQUESTS)
    after = request.query.get("after", "0")
    if not (after.isascii() and after.isdigit() and len(after) < 16):
        raise Refused("bad_request", "`after` must be the `next` of the page before.")
    response = answer(
        await read_history(live, service.hub.store, bearer_token(request), int(after))
    )
    response.enable_compression()
    return response


@routes.put("/api/rooms/{code}/upload")
async def put_upload(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    live = await service.room(request)
    game = await live.run(lambda room: _as_host(request, room).game)
    service.check_space()
    service.spend(request, limits.UPLOADS)
    data = await _read_body(request, limits.UPLOAD_BYTES)
    loop = asyncio.get_running_loop()
    items = await loop.run_in_executor(service.hub.threads, game.read_upload, data)

    def keep(room: Room) -> None:
        if _as_host(request, room).game is not game:
            raise Refused("no_upload", "The room has changed to another game.")
        lobby.set_upload(room, items)

    await live.run(keep)
    return answer(http.Upload(len(items), []))


@routes.get("/api/rooms/{code}/upload")
async def get_upload(request: web.Request) -> web.Response:
    def read(room: Room) -> http.Upload:
        upload = _as_host(request, room).body.upload
        items = room.sheets.read(upload.sheet, list[msgspec.Raw])[0] if upload else []
        return http.Upload(len(items), items)

    service = request.app[SERVICE]
    service.spend(request, limits.HEAVY_REQUESTS)
    return answer(await (await service.room(request)).run(read))


@routes.delete("/api/rooms/{code}/upload")
async def delete_upload(request: web.Request) -> web.Response:
    live = await request.app[SERVICE].room(request)
    await live.run(lambda room: lobby.set_upload(_as_host(request, room), None))
    return answer(http.Upload(0, []))


def _as_host(request: web.Request, room: Room) -> Room:
    membership.require_host(room, membership.authenticate(room, bearer_token(request) or ""))
    return room


def _home(request: web.Request) -> str:
    seen_as = request.query.get("home") or f"{request.scheme}://{request.host}/"
    return home_for_friends(request.app[SERVICE].settings, seen_as)


async def _qr_code(request: web.Request, url: str) -> http.Qr:
    service = request.app[SERVICE]
    service.spend(request, limits.HEAVY_REQUESTS)
    return await asyncio.get_running_loop().run_in_executor(service.hub.threads, qr_code, url)


async def _read_body(request: web.Request, most_bytes: int) -> bytes:
    check_origin(request, request.app[SERVICE].settings)
    too_big = Refused("too_big", f"That is over {most_bytes // 1024} kB.", kb=most_bytes // 1024)
    if (request.content_length or 0) > most_bytes:
        raise too_big
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            return await request.clone(client_max_size=most_bytes + 1).read()
    except web.HTTPRequestEntityTooLarge:
        raise too_big from None
    except TimeoutError:
        raise Refused("too_slow", "The request took too long to arrive.") from None
    except web.RequestPayloadError:
        raise Refused("bad_request", "The request's body cannot be read.") from None
