"""The interface that every store fulfils. A store never looks inside what it keeps.

A room's `counters` are in the column `head`, and its `state` in `body`.
"""

import hashlib
import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import ClassVar, Protocol, Self

from msgspec import Struct

SheetRow = tuple[str, bytes | None]
"""A sheet's id, and an entry to append, or None to drop the sheet."""

RECENT_LOG_ROWS = 32
TRIMMED_AT_ONCE = 2000
"""Versions of a log. A room asks for a trim more often than that, so the rest soon follow."""
PROBE_BYTES = 64 * 1024
"""For a ping after a failure, since a disk that is all but full still takes a smaller write."""
ROW_BYTES = 100
"""About what a row of a sheet or the log takes beyond its entry."""


class StoreError(Exception):
    """The store cannot do this now. After a failed commit, it may or may not have happened."""


class InUseError(StoreError):
    """Another server has the store to itself."""


def check_schema_is_known(found: int, newest_known: int) -> None:
    if found > newest_known:
        raise StoreError(
            f"it was written by a newer release of Droom (schema {found},"
            f" and this release reads up to {newest_known})"
        )


@lru_cache(maxsize=4096)
def opener_of(address: str) -> str:
    """A digest so short that 65,000 addresses share each, so none can be worked back from it."""
    return hashlib.sha256(address.encode()).hexdigest()[:4]


class Write(Struct):
    code: str
    version: int
    """The new version. The write happens only if the room is at the one before."""
    counters: bytes
    state: bytes | None
    """None leaves the state as it is."""
    sheets: Sequence[SheetRow] = ()
    log: bytes | None = None
    log_from: int | None = None
    """Forget the log rows of versions below this."""
    lasting: bool = False
    """Whether the room is now kept for the longer time."""
    erases: bool = False
    """What has been dropped or overwritten must leave no trace in the files. That takes long."""

    @property
    def added_bytes(self) -> int:
        entries = [self.log, *(entry for _, entry in self.sheets)]
        return sum(len(entry) + ROW_BYTES for entry in entries if entry is not None)


class Stored(Struct):
    """A room, read at one instant by someone who has everything up to version `since`."""

    version: int
    counters: bytes
    state: bytes
    sheets: list[tuple[str, bytes]]
    """The entries appended after `since`, in order, to sheets that have not been dropped."""
    sheet_ids: list[str]
    """Every sheet that the room has now."""
    log: list[bytes]
    """The last `RECENT_LOG_ROWS` rows after `since`, in order; none when `since` is 0."""
    saved_ms: int = 0
    """The `calendar_ms` of the last write."""


def peeked(rows: Sequence[tuple[str, int, bytes, bytes, int]]) -> dict[str, Stored]:
    return {
        code: Stored(version, counters, state, [], [], [], saved_ms)
        for code, version, counters, state, saved_ms in rows
    }


class Usage(Struct):
    rooms: int
    size_bytes: int
    by_opener: dict[str, tuple[int, int]] = {}
    """Each one's rooms and bytes. What a room drops may count until its log is next trimmed."""

    @classmethod
    def of(cls, size_bytes: int, openers: Sequence[tuple[str, int, int]]) -> Self:
        by_opener = {opener: (rooms, size) for opener, rooms, size in openers}
        return cls(sum(rooms for _, rooms, _ in openers), size_bytes, by_opener)


class Watcher(Protocol):
    """A store's own process, which a shared store tells about the others."""

    def rooms_in_use(self) -> Collection[str]:
        """These must not expire."""

    def room_changed(self, code: str, version: int) -> None: ...

    def nodes_changed(self) -> None:
        """A process has stopped, or fallen silent."""

    def store_recovered(self) -> None:
        """The store was out of reach, so changes may have gone unreported; or its clock jumped."""


class Store(ABC):
    """Every method that reaches the database raises `StoreError`, and soon, when it cannot."""

    shared: ClassVar[bool]
    """Whether other processes may write the same rooms."""

    def __init__(self) -> None:
        self.node = secrets.token_hex(4)
        """This process, until it stops."""
        self.live_nodes = frozenset([self.node])
        """The running processes. It has every one that wrote a room before that room is loaded."""

    @abstractmethod
    async def open(self, watcher: Watcher) -> None:
        """Connect, and create or upgrade the schema. The error's text is a reason for the host."""

    @abstractmethod
    async def close(self) -> None:
        """Also for a store that has only been browsed."""

    @abstractmethod
    def now_ms(self) -> int:
        """The store's own clock, on which all its processes agree."""

    def calendar_ms(self) -> int:
        """The date and time, by which rooms expire."""
        return self.now_ms()

    @abstractmethod
    async def ping(self) -> None:
        """Raises `StoreError` unless a move could be stored now."""

    @abstractmethod
    async def create(self, write: Write, opener: str) -> bool:
        """Add a room by its first write. False if the code is taken."""

    @abstractmethod
    async def load(self, code: str, since: int = 0) -> Stored | None: ...

    @abstractmethod
    async def commit(self, writes: Sequence[Write]) -> list[bool]:
        """Write different rooms in one durable transaction. False for each that had moved on."""

    @abstractmethod
    async def commit_locked(
        self, code: str, since: int, build: Callable[[Stored], Write | None]
    ) -> bool:
        """Load a room and write what `build` makes of it, with no rival. False if it is gone."""

    @abstractmethod
    async def read_log(
        self, code: str, after: int, until: int, limit: int
    ) -> list[tuple[int, bytes]]:
        """The first `limit` versions and log rows with `after < version <= until`."""

    @abstractmethod
    async def idle_rooms(self, before_ms: int, lasting_before_ms: int, limit: int) -> list[str]:
        """Up to `limit` rooms last written before their time, and in use on no process."""

    @abstractmethod
    async def mark_lasting(self, code: str) -> None:
        """This does not count as a write."""

    @abstractmethod
    async def delete(self, code: str, version: int | None = None) -> bool:
        """Erase a room with all that is its. False if it is gone, or not at the given version."""

    @abstractmethod
    async def usage(self) -> Usage: ...

    @abstractmethod
    async def codes_by_use(self, limit: int | None = None) -> list[str]:
        """The last written first. Like `peek`, it needs no `open`, and so works beside a server."""

    @abstractmethod
    async def peek(self, codes: Sequence[str]) -> dict[str, Stored]:
        """Those of the rooms that exist, without their sheets and log."""
