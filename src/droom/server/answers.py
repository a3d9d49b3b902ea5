"""JSON answers, and the one place where a failure becomes an HTTP error."""

import logging

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from droom.engine import Refused
from droom.protocol.http import Error, ErrorAnswer
from droom.rooms.refusals import server_error, store_unavailable
from droom.store import StoreError

log = logging.getLogger(__name__)

_STATUS = {
    401: ("bad_key", "bad_token", "left", "moved"),
    403: (
        "bad_origin",
        "bad_owner_key",
        "bad_ticket",
        "new_device",
        "not_host",
        "not_owner",
        "room_locked",
        "room_not_in_use",
    ),
    404: ("no_result", "not_found", "room_not_found"),
    408: ("too_slow",),
    409: ("game_in_progress", "no_history", "not_absent", "room_full", "room_data_full"),
    413: ("too_big",),
    429: ("rate_limited", "too_many_guesses"),
    503: ("room_damaged", "server_error", "server_full", "store_unavailable"),
}
_STATUS_OF = {code: status for status, codes in _STATUS.items() for code in codes}


def answer(body: msgspec.Struct | msgspec.Raw, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )


@web.middleware
async def answer_failures(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refused as refusal:
        return _refuse(refusal)
    except web.HTTPNotFound:
        return _refuse(Refused("not_found", "There is nothing at that address."))
    except web.HTTPClientError as error:
        return _refuse(Refused("bad_request", f"{error.reason}."), error.status)
    except StoreError:
        return _refuse(store_unavailable())
    except (web.HTTPException, ConnectionError):
        raise
    except Exception:
        log.exception("%s %s failed", request.method, request.rel_url.raw_path)
        return _refuse(server_error())


def _refuse(refusal: Refused, status: int | None = None) -> web.Response:
    error = Error(refusal.code, refusal.message, refusal.details)
    return answer(ErrorAnswer(error), status or _STATUS_OF.get(refusal.code, 400))
