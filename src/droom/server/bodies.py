"""Reading a request's body, within bounds of size and time."""

import asyncio

from aiohttp import web

from droom.engine import Refused
from droom.server import limits
from droom.server.callers import check_origin
from droom.server.service import SERVICE


async def read_body(request: web.Request, most_bytes: int) -> bytes:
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
