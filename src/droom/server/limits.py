"""How much one caller may ask of the server. Each limit is above what a real party needs."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from droom.engine import Refused
from droom.store import Usage, opener_of

T = TypeVar("T")


class Rate(NamedTuple):
    burst: int
    per_second: float
    what: str


FRAME_BYTES = 32 * 1024
BODY_BYTES = 32 * 1024
UPLOAD_BYTES = 2 * 2**20
NESTING = 16
HELLO_SECONDS = 10
BODY_SECONDS = 30
IDLE_SECONDS = 100
"""For a caller who is between HTTP requests, or has not finished the first.

cloudflared keeps a connection for 90, and a request on one that has just been closed is lost.
"""
STALLED_SECONDS = 60
"""For a caller who takes nothing of what is sent."""
GOODBYE_SECONDS = 2
HEARTBEAT_SECONDS = 10
"""Of silence before a ping, which has half as long again to be answered."""
BACKLOG_BYTES = 2**20
"""Unread updates, past which a socket is closed; its page reconnects and is current again."""
BULK_BACKLOG_BYTES = 16 * 2**20
SOCKETS = 20_000
ROOMS = 50_000
STORE_BYTES = 10 * 2**30
SHEET_BYTES_IN_MEMORY = 2**30

# For one socket.
MESSAGES = Rate(600, 60, "messages")
REARRANGEMENTS = Rate(300, 4, "changes to the room")
"""Each sends the list of members to every socket in the room."""
REACTIONS = Rate(5, 1, "reactions")
REFUSALS_BEFORE_CLOSING = 1000

# For one address, which a whole school may share.
ADDRESS_SOCKETS = 1000
ADDRESS_ROOMS = ROOMS // 5
ADDRESS_BYTES = STORE_BYTES // 5
"""In the rooms that it opened. Games under way may go on to twice this."""
NEW_ROOMS = Rate(600, 1 / 120, "new rooms")
JOINS = Rate(600, 5, "people joining")
NEW_SOCKETS = Rate(2000, 20, "connections")
LOOKUPS = Rate(6000, 100, "requests")
HEAVY_REQUESTS = Rate(600, 10, "requests")
UPLOADS = Rate(30, 1 / 2, "uploads")
WRONG_CODES = Rate(120, 1 / 5, "wrong codes")

_KNOWN_CODES = 500
_ADDRESSES = 50_000


class Bucket:
    """Allows a burst, then a steady rate."""

    __slots__ = ("_at", "_clock", "_left", "_rate")

    def __init__(self, rate: Rate, clock: Callable[[], float]) -> None:
        self._rate = rate
        self._clock = clock
        self._left = float(rate.burst)
        self._at = clock()

    def take(self) -> bool:
        now = self._clock()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)
        self._at = now
        allowed = self._left >= 1
        self._left -= allowed
        return allowed

    def give_back(self) -> None:
        self._left += 1


@dataclass(slots=True)
class _Address:
    buckets: dict[Rate, Bucket] = field(default_factory=dict)
    known_codes: dict[str, None] = field(default_factory=dict)
    trying: set[str] = field(default_factory=set)


class Limits:
    """With `rates` off, only the sizes and the server's totals still hold."""

    def __init__(self, *, rates: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self.sockets = 0
        self._rates = rates
        self._clock = clock
        self._addresses: dict[str, _Address] = {}
        self._sockets_by_address: dict[str, int] = {}

    def bucket(self, rate: Rate) -> Bucket | None:
        return Bucket(rate, self._clock) if self._rates else None

    def spend(self, address: str, rate: Rate) -> None:
        if self._rates and not self._bucket_of(address, rate).take():
            raise Refused("rate_limited", f"Too many {rate.what} from your address. Wait a moment.")

    @contextmanager
    def trying_code(self, address: str, code: str) -> Iterator[None]:
        """A guesser may try no new codes, right or wrong; the party at their address plays on.

        A guess is paid for first and refunded after, or a volley of them would all get through.
        """
        record = self._address(address)
        is_guess = self._rates and code not in record.known_codes and code not in record.trying
        guesses = self._bucket_of(address, WRONG_CODES)
        if is_guess and not guesses.take():
            raise Refused("too_many_guesses", "Too many wrong codes. Wait a moment.")
        record.trying.add(code)
        is_owed_back = is_guess
        try:
            yield
            self.note_code(address, code)
        except Refused as refusal:
            is_owed_back &= refusal.code != "room_not_found"
            raise
        finally:
            record.trying.discard(code)
            if is_owed_back:
                guesses.give_back()

    def note_code(self, address: str, code: str) -> None:
        _touch(self._address(address).known_codes, code, None, _KNOWN_CODES)

    def check_space(self, usage: Usage, sheet_bytes: int) -> None:
        is_store_full = usage.rooms >= ROOMS or usage.size_bytes >= STORE_BYTES
        if is_store_full or sheet_bytes >= SHEET_BYTES_IN_MEMORY:
            raise Refused("server_full", "This server has no space for more. Try again later.")

    def check_share(self, usage: Usage, address: str, *, is_move: bool = False) -> None:
        """The store does the counting, so that it holds across restarts and processes."""
        rooms, size_bytes = usage.by_opener.get(opener_of(address), (0, 0))
        is_over = rooms >= ADDRESS_ROOMS or size_bytes >= ADDRESS_BYTES
        if self._rates and (size_bytes >= 2 * ADDRESS_BYTES if is_move else is_over):
            message = "The rooms opened from your address fill its share of this server."
            raise Refused("server_full", f"{message} Delete some that you no longer need.")

    @contextmanager
    def socket_of(self, address: str) -> Iterator[None]:
        held = self._sockets_by_address.get(address, 0)
        if self.sockets >= SOCKETS:
            raise Refused("server_full", "This server has too many connections. Try again later.")
        if self._rates and held >= ADDRESS_SOCKETS:
            message = f"Your address has {ADDRESS_SOCKETS} connections open, which is the limit."
            raise Refused("too_many_sockets", message, limit=ADDRESS_SOCKETS)
        self.spend(address, NEW_SOCKETS)
        self.sockets += 1
        self._sockets_by_address[address] = held + 1
        try:
            yield
        finally:
            self.sockets -= 1
            if held := self._sockets_by_address.pop(address) - 1:
                self._sockets_by_address[address] = held

    def _address(self, address: str) -> _Address:
        record = self._addresses.get(address) or _Address()
        _touch(self._addresses, address, record, _ADDRESSES)
        return record

    def _bucket_of(self, address: str, rate: Rate) -> Bucket:
        buckets = self._address(address).buckets
        if rate not in buckets:
            buckets[rate] = Bucket(rate, self._clock)
        return buckets[rate]


def _touch(recent: dict[str, T], key: str, value: T, most: int) -> None:
    """Keep the `most` keys that were used last."""
    recent.pop(key, None)
    recent[key] = value
    if len(recent) > most:
        del recent[next(iter(recent))]
