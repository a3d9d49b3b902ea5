"""A room with sockets: it runs jobs, has them stored, and only then tells anyone."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import Any, TypeVar

import msgspec

from droom.engine import Refused
from droom.rooms import membership, play, refusals
from droom.rooms.audience import Audience
from droom.rooms.job import Job
from droom.rooms.presence import Presence
from droom.rooms.room import News, Room
from droom.rooms.state import LogEntry
from droom.rooms.timekeeper import Timekeeper
from droom.store import Store, Stored, Write

T = TypeVar("T")

log = logging.getLogger(__name__)


class LiveRoom:
    """`Committer` takes it through `load`, `prepare`, and then `finish`, `retry` or `fail`."""

    def __init__(
        self,
        code: str,
        store: Store,
        pace: float,
        threads: Executor,
        wake: Callable[["LiveRoom"], None],
    ) -> None:
        self.code = code
        self.room: Room | None = None
        self.presence = Presence(store)
        self.inbox: list[Job] = []
        self.is_busy = False
        """From `prepare` or a read until its outcome. Nothing may be read from `room` meanwhile."""
        self.newest_version = 0
        """The latest that any process is known to have stored."""
        self.losses = 0
        self.closed: Refused | None = None
        self._store = store
        self._pace = pace
        self._wake = wake
        self._running: list[tuple[Job, Any]] = []
        self._must_read = False
        self._was_interrupted = False
        self._has_been_read = False
        self._audience = Audience()
        self._timekeeper = Timekeeper(self.submit, threads)

    def submit(self, job: Job) -> None:
        if self.closed is None:
            self.inbox.append(job)
            self._wake(self)
        elif job.refused:
            job.refused(self.closed)

    async def run(self, change: Callable[[Room], T]) -> T:
        """Make a change, or just read, and return once the outcome is stored."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def answer(give: Callable[[Any], None], value: Any) -> None:
            if not future.done():
                give(value)

        done, refused = partial(answer, future.set_result), partial(answer, future.set_exception)
        self.submit(Job(change, done, refused))
        return await future

    def check_presence(self) -> None:
        self.submit(Job(self.presence.reconcile))

    @property
    def known_version(self) -> int:
        return self.room.version if self.room else 0

    @property
    def is_stale(self) -> bool:
        return self.room is None or self._must_read or self.newest_version > self.room.version

    @property
    def has_answers(self) -> bool:
        """Whether anyone is waiting to hear how the prepared jobs went."""
        return any(job.refused for job, _ in self._running)

    def interrupt(self) -> None:
        """Read the room again, and let no game time pass for the outage that has just ended."""
        self._must_read = self._was_interrupted = True
        self.check_presence()

    def begin_read(self) -> int:
        """The version after which the store's changes are wanted."""
        # A database that was out of reach may have come back from a backup or a lagging replica.
        if self._was_interrupted:
            self.room = None
        self.newest_version, self._must_read = 0, False
        return self.known_version

    def load(self, stored: Stored | None) -> None:
        """Take on what the store holds, in place of anything not stored, and tell the sockets."""
        if self.closed:
            return
        if stored is None:
            self.close(refusals.room_not_found(), for_good=True)
            return
        room = Room(self.code, stored, self._pace, self.room.sheets if self.room else None)
        entries = [msgspec.json.decode(entry, type=LogEntry) for entry in stored.log]
        self.room, self._has_been_read = room, True
        if self._was_interrupted or not self.presence.is_attended(room):
            room.forget_outage(self._store.now_ms())
        steps = [step for entry in entries for step in entry.steps]
        reactions = [reaction for entry in entries for reaction in entry.reactions]
        self._tell(room, News(steps, reactions, affected=None, rearranged=True))

    def prepare(self) -> Write | None:
        """Run the waiting jobs. Returns what must be stored before anyone hears of them."""
        assert self.room is not None
        jobs, self.inbox = self.inbox, []
        store_ms = self._store.now_ms()
        self._running = [(job, self._attempt(self.room, job, store_ms)) for job in jobs]
        return self.room.unsaved()

    def _attempt(self, room: Room, job: Job, store_ms: int) -> Any:
        try:
            return room.change(job.change, store_ms)
        except Exception as error:
            if isinstance(error, Refused) and job.refused:
                return error
            play.log_fault(self.code, error)
            if job.refused is None:
                room.change(membership.settled(play.fault), store_ms)
            return refusals.server_error()

    def finish(self, write: Write | None) -> None:
        assert self.room is not None
        news = self.room.saved(write)
        running, self._running = self._running, []
        self.losses = 0
        self._was_interrupted &= self._must_read
        for job, outcome in running:
            if job.done and not isinstance(outcome, Refused):
                job.done(outcome)
        self._tell(self.room, news)
        for job, outcome in running:
            if job.refused and isinstance(outcome, Refused):
                job.refused(outcome)

    def retry(self) -> None:
        """Another process wrote first: the jobs run again after the next `load`."""
        self.inbox[:0] = [job for job, _ in self._running]
        self._running = []
        self._must_read = True
        self.losses += 1

    def fail(self, reason: Refused) -> None:
        """Refuse all waiting jobs and forget the room, since what the store holds is unknown."""
        self.retry()
        jobs, self.inbox = self.inbox, []
        self.room, self.losses, self._was_interrupted = None, 0, True
        self._timekeeper.stop()
        for job in jobs:
            if job.refused:
                job.refused(reason)
        if self._has_been_read:
            # This keeps the room trying until it has stored who left during the outage.
            self.check_presence()

    def close(self, reason: Refused, *, for_good: bool = False) -> None:
        """Unless it is for good, the sockets reconnect, and may find a process that can serve."""
        self.closed = reason
        self.fail(reason)
        while self.presence.guests:
            _, guest = self.presence.guests.popitem()
            if for_good:
                guest.turn_away(reason)
            else:
                guest.socket.close(None)

    def close_damaged(self, error: Exception) -> None:
        log.error("Room %s cannot be used: %s: %s", self.code, type(error).__name__, error)
        self.close(refusals.room_unreadable(error))

    def _tell(self, room: Room, news: News) -> None:
        store_ms, presence = self._store.now_ms(), self.presence
        try:
            if news.rearranged:
                presence.dismiss_outsiders(room)
                if presence.is_misrecorded(room):
                    # Who is here must be right before any other job runs.
                    self.inbox.insert(0, Job(presence.reconcile))
            self._audience.publish(room, news, presence.guests.values(), store_ms)
            if self._audience.error:
                raise self._audience.error
            if not presence.guests:
                self._timekeeper.stop()
                return
            if news.rearranged:
                self._timekeeper.follow_setup(room)
            self._timekeeper.follow_game(room, self._audience.deadline, store_ms)
        except Exception as error:
            if not room.body.faulted:
                play.log_fault(self.code, error)
                if room.body.match is not None:
                    self.submit(Job(membership.settled(play.fault)))
