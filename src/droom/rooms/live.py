"""A room with sockets: it runs jobs, has them stored, and only then tells anyone."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial
from typing import Any, TypeVar

import msgspec

from droom.engine import Refused
from droom.rooms import membership, play, presence
from droom.rooms.alarm import Alarm
from droom.rooms.audience import Audience
from droom.rooms.bot_crew import BotCrew
from droom.rooms.job import Job, room_not_found
from droom.rooms.room import News, Room
from droom.rooms.state import LogEntry
from droom.store import Store, Stored, Write

T = TypeVar("T")

log = logging.getLogger(__name__)

HOST_AWAY_SECONDS = 30
"""Long enough to paste the link into a chat, which puts a phone's page to sleep."""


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
        self.audience = Audience()
        self.open_links: set[str] = set()
        """This process's sockets, with those whose hello has not been answered yet."""
        self.inbox: list[Job] = []
        self.is_busy = False
        """From `prepare` or a read until its outcome. Nothing may be read from `room` meanwhile."""
        self.newest_version = 0
        """The latest that any process is known to have stored."""
        self.losses = 0
        self.closed: Refused | None = None
        self._store = store
        self._pace = pace
        self._threads = threads
        self._wake = wake
        self._running: list[tuple[Job, Any]] = []
        self._must_read = False
        self._was_interrupted = False
        self._warmed: object = None
        self._bots = BotCrew(self.submit, threads)
        self._deadline = Alarm(lambda: self.submit(Job(play.meet_deadline)))
        self._handover = Alarm(lambda: self.submit(Job(settled(membership.replace_missed_host))))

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
        def reconcile(room: Room) -> None:
            others = self._store.live_nodes - {self._store.node}
            presence.reconcile(room, self.audience.guests.values(), self.open_links, others)

        self.submit(Job(reconcile))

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

    def load(self, stored: Stored | None) -> None:
        """Take on what the store holds, in place of anything not stored, and tell the sockets."""
        if self.closed:
            return
        if stored is None:
            self.close(room_not_found())
            return
        sheets = self.room.sheets if self.room else None
        try:
            room = self.room = Room(self.code, stored, self._pace, sheets)
            entries = [msgspec.json.decode(entry, type=LogEntry) for entry in stored.log]
        except Exception as error:
            self.close_damaged(error)
            return
        self._must_read = False
        steps = [step for entry in entries for step in entry.steps]
        reactions = [reaction for entry in entries for reaction in entry.reactions]
        if sheets is None:
            # Read for the first time: who is here must be known before any other job runs.
            self.check_presence()
            self.inbox.insert(0, self.inbox.pop())
        links = [room.members[member].link for member in room.body.seats]
        attended = any(link and presence.node_of(link) in self._store.live_nodes for link in links)
        if self._was_interrupted or not attended:
            room.forget_outage(self._store.now_ms())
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
        except Refused as refusal:
            return refusal
        except Exception as error:
            play.log_fault(self.code, error)
            if job.refused is None:
                room.change(settled(play.fault), store_ms)
            return Refused("server_error", "Something went wrong, so that was not done.")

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
        self._bots.stop()
        self._deadline.cancel()
        self._handover.cancel()
        for job in jobs:
            if job.refused:
                job.refused(reason)

    def close(self, reason: Refused, *, for_good: bool = True) -> None:
        self.closed = reason
        self.fail(reason)
        while self.audience.guests:
            _, guest = self.audience.guests.popitem()
            if for_good:
                guest.turn_away(reason)
            else:
                guest.socket.close(None)

    def close_damaged(self, error: Exception) -> None:
        log.error("Room %s cannot be used: %s: %s", self.code, type(error).__name__, error)
        self.close(_why_unreadable(error))

    def _tell(self, room: Room, news: News) -> None:
        store_ms = self._store.now_ms()
        try:
            if news.rearranged:
                self._follow_people(room)
            if error := self.audience.publish(room, news, store_ms):
                raise error
            if deadline := play.deadline(room):
                self._deadline.set(room.ms_until(deadline.at_ms, store_ms) / 1000)
            self._bots.plan(room)
        except Exception as error:
            if not room.body.faulted:
                play.log_fault(self.code, error)
                if room.body.match is not None:
                    self.submit(Job(settled(play.fault)))

    def _follow_people(self, room: Room) -> None:
        guests = self.audience.guests
        presence.dismiss_outsiders(room, guests)
        if any(presence.is_overlooked(room, guest) for guest in guests.values()):
            self.check_presence()
        if membership.host_is_missed(room):
            self._handover.set(HOST_AWAY_SECONDS)
        else:
            self._handover.cancel()
        if self._warmed != (setup := (room.body.game, room.body.options)):
            self._warmed = setup
            self._threads.submit(room.game.warm_up, room.options)


def settled(change: Callable[[Room], T]) -> Callable[[Room], T]:
    """A change to members or settings, followed by its consequences."""

    def change_and_settle(room: Room) -> T:
        result = change(room)
        membership.settle(room)
        return result

    return change_and_settle


def _why_unreadable(error: Exception) -> Refused:
    if isinstance(error, Refused) and error.code == "unknown_game":
        return Refused("unknown_game", "This room's game is not installed on the server.")
    if isinstance(error, Refused):
        return Refused("room_damaged", error.message)
    return Refused("room_damaged", "This room's saved state is damaged, so it cannot be opened.")
