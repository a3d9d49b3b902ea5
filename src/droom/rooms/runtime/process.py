"""What all the live rooms of one process share."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass

from droom.rooms.runtime.committer import Committer
from droom.rooms.runtime.stalls import StallWatch
from droom.store import Store


@dataclass
class Process:
    store: Store
    committer: Committer
    stalls: StallWatch
    threads: Executor
    pace: float
    keep_ms: Callable[[bool], int]
    """How long an unused room is kept, by whether it is lasting."""
    address: str | None = None
    """Where the server is shared."""
