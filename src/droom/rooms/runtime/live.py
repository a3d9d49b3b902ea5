"""A room in use: it runs jobs, has them stored, and only then tells anyone."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

import msgspec

from droom.engine import Refused
from droom.rooms import refusals
from droom.rooms.connections.connection import Connection, Socket
from droom.rooms.connections.registry import Connections
from droom.rooms.connections.updates import Updates
from droom.rooms.model import opening, play
from droom.rooms.model.job import Job
from droom.rooms.model.room import Changes, Room
from droom.rooms.model.state import LogEntry
from droom.rooms.runtime.alarm import Alarm
from droom.rooms.runtime.loading import load_room
from droom.rooms.runtime.process import Process
from droom.rooms.runtime.timekeeper import Timekeeper
from droom.store import Stored, StoreError, Write

T = TypeVar("T")

log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5
_READERS_AT_ONCE = 8
_LOSSES_BEFORE_LOCKING = 3
_LONG_TURN_MS = 5
"""After one, a room rests twice as long: while its sockets are written, and then for the others."""
_LONGEST_REST_MS = 60
_BYTES_STORED_IN_A_MS = 250_000
"""The store's share of a turn is reckoned, since a batch's time is shared by all its rooms."""
_REACTIONS_SENT_IN_A_MS = 80
"""So is the sockets' share, since each reaction goes to every one of them."""


class Status(Enum):
    IDLE = auto()
    """Its jobs run at its next turn."""
    AT_THE_STORE = auto()
    """A read or a write is under way, so `room` may hold what is not stored."""
    RESTING = auto()
    """The store has failed, or the room has had a long turn. Its next comes shortly."""
    CLOSED = auto()


class LiveRoom:
    def __init__(self, code: str, process: Process) -> None:
        self.code = code
        self.room: Room | None = None
        self.connections = Connections(process.store, self.submit)
        self.status = Status.IDLE
        self.readers = asyncio.Semaphore(_READERS_AT_ONCE)
        """Held while a large answer about the room is made and sent."""
        self._process = process
        self._store = process.store
        self._committer = process.committer
        self._inbox: list[Job] = []
        self._running: list[tuple[Job, Any]] = []
        self._newest_version = 0
        """The latest that any process is known to have stored."""
        self._losses = 0
        self._turn_ms = 0
        self._had_outage = False
        self._stall_began_ms: int | None = None
        self._closed_because = refusals.store_unavailable()
        self._updates = Updates(process)
        self._timekeeper = Timekeeper(self.connections, self.note_stall, process.threads)
        self._end_of_gap = Alarm(self.check_presence)

    @property
    def is_unused(self) -> bool:
        is_working = self._inbox or self.status in (Status.AT_THE_STORE, Status.RESTING)
        return not (is_working or self.connections.open_ids)

    @property
    def has_only_watchers(self) -> bool:
        """Someone who has only come to claim is one."""
        people = self.room.state.people if self.room else ()
        has_member = any(person.name and person.connection for person in people)
        return bool(self.connections.answered) and not has_member

    def connect(self, socket: Socket) -> Connection:
        return self.connections.connect(socket)

    def submit(self, job: Job) -> None:
        if self.status is not Status.CLOSED:
            self._inbox.append(job)
            self._committer.wake(self)
        elif job.refused:
            job.refused(self._closed_because)

    async def read(self, question: Callable[[Room], T]) -> T:
        """Answer from what is stored."""
        return await self.run(question, only_plays=True)

    async def run(self, change: Callable[[Room], T], *, only_plays: bool = False) -> T:
        """Make a change, and return once it is stored."""
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()

        def answer(give: Callable[[Any], None], value: Any) -> None:
            if not future.done():
                give(value)

        done, refused = partial(answer, future.set_result), partial(answer, future.set_exception)
        self.submit(Job(change, done, refused, only_plays))
        return await future

    def check_presence(self) -> None:
        self.connections.check()

    def note_version(self, version: int) -> None:
        """Some process has stored this version."""
        if version > self._newest_version:
            self._newest_version = version
            if self.connections.answered:
                self._committer.wake(self)

    def note_outage(self) -> None:
        """Read the room again, and let no game time pass for the outage that has just ended."""
        self._had_outage = True
        self.check_presence()

    def note_stall(self, began_ms: int) -> None:
        """The process, or all who play, have stood still since then, so the game clock has too."""
        if self.room is not None:
            self._stall_began_ms = min(began_ms, self._stall_began_ms or began_ms)
            for connection in self.connections.answered.values():
                connection.is_owed_update = True
            self.check_presence()

    def close(self, reason: Refused, *, for_good: bool = False) -> None:
        """Unless it is for good, the clients reconnect, and may find a process that can serve."""
        self.status, self._closed_because = Status.CLOSED, reason
        self._give_up(reason)
        while self.connections.answered:
            _, connection = self.connections.answered.popitem()
            if for_good:
                connection.turn_away(reason)
            else:
                connection.socket.close(None)

    # A turn goes from IDLE to AT_THE_STORE, and ends in `_end_turn`, `failed` or `close`.

    def take_turn(self) -> Write | None:
        if self.status is not Status.IDLE:
            return None
        self.status = Status.AT_THE_STORE
        try:
            if self._losses >= _LOSSES_BEFORE_LOCKING:
                self._end_turn_after(self._commit_locked)
            elif self._is_stale():
                self._end_turn_after(self._read)
            elif write := self._run_jobs():
                return write
            elif self._store.shared and any(job.refused for job, _ in self._running):
                self._end_turn_after(self._confirm)
            else:
                self._answer_jobs(None)
                self._end_turn()
        except Exception as error:
            # A room that fails even at being paused must not stop the loop that serves all.
            self._close_damaged(error)
        return None

    def written(self, write: Write, has_won: bool) -> None:
        try:
            if has_won:
                self._answer_jobs(write)
            else:
                self._run_jobs_again()
        except Exception as error:
            self._close_damaged(error)
        self._end_turn()

    def failed(self, error: Exception) -> None:
        """Refuse all waiting jobs and forget the room, since what the store holds is unknown."""
        self._committer.note_failure(error)
        if self.status is not Status.CLOSED:
            was_in_use = self.room is not None or any(not job.refused for job in self._inbox)
            self._had_outage = True
            self._rest(_RETRY_SECONDS)
            self._give_up(refusals.store_unavailable())
            if was_in_use:
                # This keeps the room trying until it has stored who left during the outage.
                self.check_presence()

    def _end_turn(self) -> None:
        if self.status is Status.CLOSED:
            return
        turn_ms, self._turn_ms = self._turn_ms, 0
        if turn_ms > _LONG_TURN_MS:
            self._rest(min(2 * turn_ms, _LONGEST_REST_MS) / 1000)
        else:
            self.status = Status.IDLE
            if self._inbox or (self.connections.answered and self._is_stale()):
                self._committer.wake(self)

    def _rest(self, seconds: float) -> None:
        self.status = Status.RESTING
        asyncio.get_running_loop().call_later(seconds, self._end_turn)

    def _is_stale(self) -> bool:
        return self.room is None or self._had_outage or self._newest_version > self.room.version

    def _end_turn_after(self, work: Callable[[], Awaitable[None]]) -> None:
        async def run() -> None:
            try:
                await work()
                self._end_turn()
            except StoreError as error:
                self.failed(error)
            except Exception as error:
                self._close_damaged(error)

        self._committer.run_aside(run())

    async def _read(self) -> None:
        since, had_outage = self._begin_read()
        if (stored := await self._store.load(self.code, since)) is None:
            self._close_missing()
        else:
            room = await load_room(self.code, stored, self._process.pace, self.room)
            self._take_on(room, stored, had_outage)

    async def _confirm(self) -> None:
        """An answer that stores nothing, such as a refusal, holds only if the room was current."""
        version = self.room.version if self.room else 0
        stored = await self._store.load(self.code, version)
        if stored is not None and stored.version == version:
            self._answer_jobs(None)
        else:
            self._run_jobs_again()

    async def _commit_locked(self) -> None:
        since, had_outage = self._begin_read()
        write = None

        def build(stored: Stored) -> Write | None:
            nonlocal write
            room = opening.reopen(self.code, stored, self._process.pace, self.room)
            self._take_on(room, stored, had_outage)
            write = self._run_jobs()
            return write

        if await self._store.commit_locked(self.code, since, build):
            self._committer.commits += write is not None
            self._answer_jobs(write)
        else:
            self._close_missing()

    def _begin_read(self) -> tuple[int, bool]:
        """The version after which the store's changes are wanted, and whether an outage ends."""
        had_outage, self._had_outage, self._newest_version = self._had_outage, False, 0
        # A database that was out of reach may have come back from a backup or a lagging replica.
        if had_outage:
            self.room = None
        return self.room.version if self.room else 0, had_outage

    def _take_on(self, room: Room, stored: Stored, had_outage: bool) -> None:
        """Use what the store holds, in place of anything not stored, and tell everyone."""
        if self.status is Status.CLOSED:
            return
        room.calendar_ms = self._store.calendar_ms()
        entries = [msgspec.json.decode(entry, type=LogEntry) for entry in stored.log]
        self.room = room
        if had_outage or not self.connections.is_attended(room):
            room.forget_outage(self._store.now_ms())
        steps = [step for entry in entries for step in entry.steps]
        reactions = [reaction for entry in entries for reaction in entry.reactions]
        self._tell(room, Changes(steps, reactions, affected=None, rearranged=True))

    def _run_jobs(self) -> Write | None:
        """Returns what must be stored before anyone hears of them."""
        if (room := self.room) is None:
            return None
        store_ms, room.calendar_ms = self._store.now_ms(), self._store.calendar_ms()
        self._process.stalls.check()
        if (silent_since_ms := self._timekeeper.silence.began_ms(room)) is not None:
            room.forget_outage(store_ms, silent_since_ms)
        if self._stall_began_ms is not None:
            room.forget_outage(self._store.now_ms(), self._stall_began_ms)
            self._stall_began_ms = None
        while self._inbox:
            job = self._inbox.pop(0)
            self._running.append((job, job.attempt(room, store_ms)))
            new_bytes = sum(len(entry or b"") for _, entry in room.sheets.changes)
            reactions = len(room.changes.reactions) * len(self.connections.answered)
            to_come_ms = new_bytes // _BYTES_STORED_IN_A_MS + reactions // _REACTIONS_SENT_IN_A_MS
            self._turn_ms = self._store.now_ms() - store_ms + to_come_ms
            if self._turn_ms > _LONG_TURN_MS:
                break
        return room.unsaved()

    def _answer_jobs(self, write: Write | None) -> None:
        if (room := self.room) is None:
            return
        changes = room.saved(write)
        running, self._running, self._losses = self._running, [], 0
        for job, outcome in running:
            if job.done and not isinstance(outcome, Refused):
                job.done(outcome)
        self._tell(room, changes)
        for job, outcome in running:
            if job.refused and isinstance(outcome, Refused):
                job.refused(outcome)

    def _run_jobs_again(self) -> None:
        """Another process wrote first, so they wait for the next read."""
        self._inbox[:0] = [job for job, _ in self._running]
        self._running = []
        self._losses += 1
        if self.room is not None:
            self._newest_version = self.room.version + 1

    def _give_up(self, reason: Refused) -> None:
        jobs = [job for job, _ in self._running] + self._inbox
        self.room, self._running, self._inbox, self._losses = None, [], [], 0
        self._timekeeper.stop()
        for job in jobs:
            if job.refused:
                job.refused(reason)

    def _close_missing(self) -> None:
        self.close(refusals.room_not_found(), for_good=True)

    def _close_damaged(self, error: Exception) -> None:
        log.error("Room %s cannot be used: %s: %s", self.code, type(error).__name__, error)
        self.close(refusals.room_unreadable(error))

    def _tell(self, room: Room, changes: Changes) -> None:
        store_ms, connections, updates = self._store.now_ms(), self.connections, self._updates
        try:
            if changes.rearranged:
                connections.dismiss_outsiders(room)
                if connections.is_misrecorded(room):
                    # Who is here must be right before any other job runs.
                    self._inbox.insert(0, Job(connections.reconcile))
            updates.publish(room, changes, connections.answered.values(), store_ms)
            self._turn_ms += self._store.now_ms() - store_ms
            if updates.feed.is_held_back:
                self._end_of_gap.set((updates.feed.gap_ends_ms - store_ms) / 1000)
            if updates.error:
                raise updates.error
            if connections.answered:
                self._timekeeper.follow(room, updates.deadline, store_ms)
            else:
                self._timekeeper.stop()
        except Exception as error:
            if not play.is_faulted(room):
                play.log_fault(self.code, error)
                if room.state.play is not None:
                    self.submit(Job(play.fault))
