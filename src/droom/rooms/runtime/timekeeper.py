"""What a live room does with nobody asking: deadlines, absences, bots' moves, an acting host."""

from collections.abc import Callable
from concurrent.futures import Executor

from droom.engine import Deadline
from droom.rooms.model import hosts, membership, play
from droom.rooms.model.job import Job
from droom.rooms.model.room import Room
from droom.rooms.runtime.alarm import Alarm
from droom.rooms.runtime.bot_moves import BotMoves

HOST_AWAY_SECONDS = 30
"""Long enough to paste the link into a chat, which puts a phone's page to sleep."""


class Timekeeper:
    def __init__(self, submit: Callable[[Job], None], threads: Executor) -> None:
        self._threads = threads
        self._warmed: object = None
        self._bots = BotMoves(submit, threads)
        self._deadline = Alarm(lambda: submit(Job(play.meet_deadline, only_plays=True)))
        self._absences = Alarm(lambda: submit(Job(membership.notice_absences)))
        self._handover = Alarm(lambda: submit(Job(hosts.appoint_deputy)))

    def follow(self, room: Room, deadline: Deadline | None, store_ms: int) -> None:
        """Set the timers for the room as it has just been told."""
        if room.counters.ticking:
            if deadline:
                self._deadline.set(room.ms_until(deadline.at_ms, store_ms) / 1000)
            if room.absence_due_ms is not None:
                self._absences.set(room.ms_until(room.absence_due_ms, store_ms) / 1000)
        self._bots.plan(room)
        if hosts.deputy(room):
            self._handover.set(HOST_AWAY_SECONDS)
        else:
            self._handover.cancel()
        if self._warmed != (setup := (room.state.game, room.state.options)):
            self._warmed = setup
            self._threads.submit(room.game.warm_up, room.options)

    def stop(self) -> None:
        self._bots.stop()
        for alarm in (self._deadline, self._absences, self._handover):
            alarm.cancel()
