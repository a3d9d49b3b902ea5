"""Reading JSON from a caller, with a refusal that names what is wrong."""

import re
from itertools import accumulate
from typing import TypeVar

import msgspec

from droom.engine import Refused
from droom.server import limits

T = TypeVar("T")

# The closing quote is optional so that a string which never ends costs one pass, not one a quote.
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(rb"[\[\]{}]")


def decode(data: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    if data.count(b"[") + data.count(b"{") > limits.NESTING and _depth(data) > limits.NESTING:
        raise Refused("bad_message", f"The JSON is nested over {limits.NESTING} levels deep.")
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Refused("bad_message", f"That was not understood: {error!s:.200}.") from None


def _depth(data: bytes) -> int:
    brackets = _BRACKET.findall(_STRING.sub(b"", data))
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)
