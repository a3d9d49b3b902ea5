"""The JSON routes. `droom.protocol.http` describes their bodies."""

from functools import cache

import msgspec
from aiohttp import web

from droom.engine import AnyGame, installed_games
from droom.engine.levels import offered_levels
from droom.engine.options import describe_options
from droom.protocol import http
from droom.rooms.model import access, devices, hosts, membership
from droom.rooms.model.descriptions import summary
from droom.rooms.model.room import Room
from droom.rooms.model.tokens import new_token
from droom.server import device_cookie, invitations, limits, results, uploads
from droom.server.answers import answer
from droom.server.assets import Assets
from droom.server.bodies import read_body
from droom.server.callers import address_of, bearer_token
from droom.server.decoding import decode
from droom.server.service import SERVICE

_routes = web.RouteTableDef()

_NEW_ROOM = msgspec.json.Decoder(http.NewRoom)
_NEW_MEMBER = msgspec.json.Decoder(http.NewMember)


@_routes.get("/api/games")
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
        user_content=game.user_content,
        takes_list=game.lists is not None,
    )


@_routes.post("/api/rooms")
async def create_room(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    asked = decode(await read_body(request, limits.BODY_BYTES), _NEW_ROOM)
    address, token = address_of(request, service.settings), new_token()
    service.check_space(address)
    service.spend(request, limits.NEW_ROOMS)
    code = await service.hub.create(asked, token, address)
    service.limits.note_code(address, code)
    return answer(http.Admission(code, token), 201)


@_routes.get("/api/rooms/{code}")
async def describe_room(request: web.Request) -> web.Response:
    live = await request.app[SERVICE].room(request)
    return answer(await live.read(summary))


@_routes.delete("/api/rooms/{code}")
async def delete_room(request: web.Request) -> web.Response:
    service, token = request.app[SERVICE], bearer_token(request)
    live = await service.room(request)
    await live.read(lambda room: hosts.require_trusted_owner(room, access.member(room, token)))
    await service.hub.delete(live.code)
    return web.Response(status=204)


@_routes.post("/api/rooms/{code}/members")
async def join_room(request: web.Request) -> web.Response:
    service = request.app[SERVICE]
    asked = decode(await read_body(request, limits.BODY_BYTES), _NEW_MEMBER)
    live = await service.room(request)
    service.spend(request, limits.JOINS)
    token, earlier = new_token(), bearer_token(request)

    def enter(room: Room) -> str:
        if asked.ticket is not None:
            devices.redeem_ticket(room, asked.ticket, token)
        elif asked.owner_key is not None:
            devices.redeem_owner_key(room, asked.owner_key, token)
        elif asked.claim is not None:
            devices.join_to_claim(room, asked.claim, token)
        elif earlier and membership.rejoin(room, earlier):
            return earlier
        else:
            membership.join(room, asked.name, token, watch=asked.watch)
        return token

    return answer(http.Admission(live.code, await live.run(enter)), 201)


routes = [*_routes, *device_cookie.routes, *invitations.routes, *results.routes, *uploads.routes]
