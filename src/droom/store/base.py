"""The interface that every store fulfils. A store never looks inside what it keeps.

A room's `counters` are in the column `head`, and its `state` in `body`.
"""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar, Protocol

from msgspec import Struct

SheetRow = tuple[str, bytes | None]
"""A sheet's id, and an entry to append, or None to drop the sheet."""

RECENT_LOG_ROWS = 32
PROBE_BYTES = 64 * 1024
"""More than a move needs, since a disk that is all but full still takes a smaller write."""


class StoreError(Exception):
    """The store cannot do this now. After a failed commit, it may or may not have happened."""


def check_schema_is_known(found: int, newest_known: int) -> None:
    if found > newest_known:
        raise StoreError(
            f"it was written by a newer release of Droom (schema {found},"
            f" and this release reads up to {newest_known})"
        )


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
    """Keep the room for the longer of `expire`'s two times, from now on."""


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


class Usage(Struct):
    rooms: int
    size_bytes: int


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
        self._write_failed = False

    @abstractmethod
    async def open(self, watcher: Watcher) -> None:
        """Connect, and create or upgrade the schema. The error's text is a reason for the host."""

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    def now_ms(self) -> int:
        """The store's own clock, on which all its processes agree."""

    async def ping(self) -> None:
        """Raises `StoreError` unless a move could be stored now."""
        with self._writing():
            await self._probe(PROBE_BYTES if self._write_failed else 1)

    @abstractmethod
    async def _probe(self, size_bytes: int) -> None:
        """Write this much, and change nothing."""

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except StoreError:
            self._write_failed = True
            raise
        self._write_failed = False

    @abstractmethod
    async def create(self, code: str, counters: bytes, state: bytes) -> bool:
        """Add a room at version 1. False if the code is taken."""

    @abstractmethod
    async def load(self, code: str, since: int = 0) -> Stored | None: ...

    @abstractmethod
    async def commit(self, writes: Sequence[Write]) -> list[bool]:
        """Write different rooms in one transaction. False for each that had moved on."""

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
    async def expire(self, idle_ms: int, limit: int, lasting_ms: int = 0) -> list[str]:
        """Delete up to `limit` rooms not written for `idle_ms`, with all that is theirs.

        A lasting room must also have gone unwritten for `lasting_ms`. A room that any process has
        in use stays, whatever the clock says.
        """

    @abstractmethod
    async def usage(self) -> Usage: ...
