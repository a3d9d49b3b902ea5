"""A copy of a member's token in a cookie, which outlasts the page's own storage in Safari.

No other route reads it, so a page from elsewhere can do nothing with it.
"""

from aiohttp import web

from droom.protocol.http import Remembered
from droom.rooms.model import access
from droom.rooms.model.tokens import digest
from droom.rooms.runtime.expiry import KEEP_LASTING_DAYS
from droom.server.answers import answer
from droom.server.callers import bearer_token
from droom.server.service import SERVICE

routes = web.RouteTableDef()

_PATH = "/api/rooms/{code}/device"
_COOKIE = "droom_device"


@routes.put(_PATH)
async def remember(request: web.Request) -> web.Response:
    token, live = bearer_token(request), await request.app[SERVICE].room(request)
    await live.read(lambda room: access.authenticate(room, token))
    return _keep(request, token or "", KEEP_LASTING_DAYS)


@routes.get(_PATH)
async def recall(request: web.Request) -> web.Response:
    token, live = request.cookies.get(_COOKIE, ""), await request.app[SERVICE].room(request)
    is_known = await live.read(lambda room: access.find_device(room, digest(token)))
    return answer(Remembered(token if is_known else None))


@routes.delete(_PATH)
async def forget(request: web.Request) -> web.Response:
    return _keep(request, "", days=0)


def _keep(request: web.Request, token: str, days: int) -> web.Response:
    response = web.Response(status=204)
    response.set_cookie(
        _COOKIE,
        token,
        max_age=days * 86_400,
        # The browser then takes the room's folder, under whatever prefix a proxy gives it.
        path="",
        secure=request.headers.get("Origin", "").startswith("https:"),
        httponly=True,
        samesite="Strict",
    )
    return response
