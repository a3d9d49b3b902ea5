"""What a live room does with nobody asking: deadlines, bots' moves, and passing hosting on."""

from collections.abc import Callable
from concurrent.futures import Executor

from droom.engine import Deadline
from droom.rooms import membership, play
from droom.rooms.alarm import Alarm
from droom.rooms.bot_crew import BotCrew
from droom.rooms.job import Job
from droom.rooms.room import Room

HOST_AWAY_SECONDS = 30
"""Long enough to paste the link into a chat, which puts a phone's page to sleep."""


class Timekeeper:
    def __init__(self, submit: Callable[[Job], None], threads: Executor) -> None:
        self._threads = threads
        self._warmed: object = None
        self._bots = BotCrew(submit, threads)
        self._deadline = Alarm(lambda: submit(Job(play.meet_deadline)))
        self._handover = Alarm(lambda: submit(Job(membership.replace_missed_host)))

    def follow_game(self, room: Room, deadline: Deadline | None, store_ms: int) -> None:
        if deadline and room.head.ticking:
            self._deadline.set(room.ms_until(deadline.at_ms, store_ms) / 1000)
        self._bots.plan(room)

    def follow_setup(self, room: Room) -> None:
        if membership.host_is_missed(room):
            self._handover.set(HOST_AWAY_SECONDS)
        else:
            self._handover.cancel()
        if self._warmed != (setup := (room.body.game, room.body.options)):
            self._warmed = setup
            self._threads.submit(room.game.warm_up, room.options)

    def stop(self) -> None:
        self._bots.stop()
        self._deadline.cancel()
        self._handover.cancel()
