"""What a live room does with nobody asking: deadlines, absences, bots' moves, an acting host."""

from collections.abc import Callable
from concurrent.futures import Executor

from droom.engine import Deadline
from droom.rooms.connections.registry import Connections
from droom.rooms.model import hosts, lessons, lobby, membership, play
from droom.rooms.model.job import Job
from droom.rooms.model.room import RETURN_MS, Room
from droom.rooms.runtime.alarm import Alarm
from droom.rooms.runtime.bot_moves import BotMoves
from droom.rooms.runtime.silence import QUIET_MS, Silence

HOST_AWAY_SECONDS = 30
"""Long enough to paste the link into a chat, which puts a phone's page to sleep."""


class Timekeeper:
    def __init__(
        self, connections: Connections, turn_back: Callable[[int], None], threads: Executor
    ) -> None:
        submit = connections.submit
        self._store = connections.store
        self._threads = threads
        self._warmed: object = None
        self._due: tuple[Room, int] | None = None
        """The room with a deadline, and that by the store's clock."""
        self._bots = BotMoves(submit, threads)
        meet = Job(play.meet_deadline, only_plays=True)
        self.silence = Silence(connections, lambda: submit(meet), turn_back)
        self._deadline = Alarm(self._deadline_rang)
        self._absences = Alarm(lambda: submit(Job(membership.notice_absences)))
        self._long_absences = Alarm(connections.check)
        # Only the host can be told why a game will not start, and gets that on saying Go.
        after_lesson = Job(lobby.start_after_lesson, refused=lambda _: None)
        self._lesson = Alarm(lambda: submit(after_lesson))
        self._handover = Alarm(lambda: submit(Job(hosts.appoint_deputy)))

    def follow(self, room: Room, deadline: Deadline | None, store_ms: int) -> None:
        """Set the timers for the room as it has just been told."""
        self.silence.follow(room)
        self._due = None
        if room.counters.ticking and deadline:
            wait_ms = room.ms_until(deadline.at_ms, store_ms)
            self._due = (room, store_ms + wait_ms)
            self._deadline.set(min(wait_ms, QUIET_MS) / 1000)
        if not self.silence.is_asking:
            if room.counters.ticking and room.absence_due_ms is not None:
                self._absences.set(room.ms_until(room.absence_due_ms, store_ms) / 1000)
            self._bots.plan(room)
        if room.long_absence_due_ms is not None:
            self._long_absences.set((room.long_absence_due_ms - room.calendar_ms) / 1000)
        if room.state.lesson and lessons.is_over(room):
            # The last who was awaited has dropped, and may only be reloading.
            self._lesson.set(RETURN_MS / 1000)
        if hosts.deputy(room):
            self._handover.set(HOST_AWAY_SECONDS)
        else:
            self._handover.cancel()
        if self._warmed != (options := room.line_up.options):
            self._warmed = options
            self._threads.submit(room.game.lobby.warm_up, options)

    def stop(self) -> None:
        self._due = None
        self._bots.stop()
        self.silence.stop()
        for alarm in (
            self._deadline,
            self._absences,
            self._long_absences,
            self._lesson,
            self._handover,
        ):
            alarm.cancel()

    def _deadline_rang(self) -> None:
        if self._due is None:
            return
        room, due_ms = self._due
        wait_ms = due_ms - self._store.now_ms()
        again_ms = self.silence.check(room, is_due=wait_ms <= 0)
        if wait_ms > 0:
            self._deadline.set(min(wait_ms, again_ms or wait_ms) / 1000)
        elif self.silence.is_asking:
            # A bot's move would store a time past the deadline, which could not be given back.
            self._bots.stop()
