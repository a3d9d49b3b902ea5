"""The server's JSON routes."""

from typing import TypeVar

import aiohttp
import msgspec

from droom.engine import Refused
from droom.protocol.http import ErrorAnswer

T = TypeVar("T")

_TIMEOUT = aiohttp.ClientTimeout(total=30)


def new_session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(timeout=_TIMEOUT)


async def ask(
    session: aiohttp.ClientSession,
    url: str,
    answer_type: type[T],
    body: msgspec.Struct | None = None,
) -> T:
    """POST the body, or GET without one. Raises `Refused` or `ConnectionError`."""
    method, payload = ("GET", None) if body is None else ("POST", msgspec.to_builtins(body))
    try:
        async with session.request(method, url, json=payload) as response:
            data = await response.read()
    except (aiohttp.ClientError, TimeoutError) as error:
        raise ConnectionError(f"Cannot reach {url}: {str(error) or 'no answer'}") from error
    try:
        if response.ok:
            return msgspec.json.decode(data, type=answer_type)
        refusal = msgspec.json.decode(data, type=ErrorAnswer).error
    except msgspec.DecodeError:
        message = f"{url} answered {response.status} {response.reason}, but not as Droom does."
        raise ConnectionError(message) from None
    raise Refused(refusal.code, refusal.message, **refusal.details)
