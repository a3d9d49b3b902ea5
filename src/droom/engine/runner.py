"""The one way to run a match. Rooms, simulations and the conformance kit all step through here."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from droom.engine.bot import Bot, Context
from droom.engine.levels import make_bot
from droom.engine.match import Match
from droom.engine.prompts import pair
from droom.engine.refusal import Refused
from droom.engine.step import Step, events_for
from droom.engine.viewer import Viewer


class Outcome(NamedTuple):
    step: Step
    decided: bool
    """The match has just finished, or a correction has changed the result of a finished one."""
    mover: int | None = None


class Runner:
    """A match and its bots. Time, chance and storage are the caller's, and come in each `Step`."""

    def __init__(self, match: Match, bots: dict[int, Bot[Any, Any]], number: int = 0) -> None:
        self.match = match
        self.bots = bots
        """By seat. The caller seats those of the roster, and the runner those of extra seats."""
        self.number = number
        """Which match this is, of those that the same people have played."""
        self.standings: list[int] | None = None
        """As of the last step."""
        self._extra_seats: Sequence[int] = [seat for seat in bots if seat < 0]

    def prompt(self, seat: int) -> int | None:
        asked = self.match.game.prompt(self.match.state, seat)
        return None if asked is None else pair(asked, self.number)

    def awaited_bots(self) -> list[int]:
        return [seat for seat in self.match.awaited() if seat in self.bots] if self.bots else []

    def sight(self, seat: int, rng: Random, step: Step) -> tuple[Any, Context]:
        """All that a seat's bot may choose by. The step is only read."""
        reader = step.reader(seat)
        view = reader.read(self.match.view(Viewer(seat)))
        return view, Context(rng, reader.read_sheets(self.match.game.sheets(view)))

    def begin(self, step: Step) -> Outcome:
        """Take note of the step with which the match was started."""
        return self._after(step)

    def resume(self) -> None:
        """Go on with a match that was stored."""
        self.standings = self.match.standings()
        self._seat_extra_bots()

    def act(self, seat: int, answering: int | None, action: Any, step: Step) -> Outcome:
        asked = self.prompt(seat)
        if asked is not None and asked != answering:
            raise Refused("stale_prompt", "That came too late: the game has moved on.")
        self.match.apply(seat, action, step)
        return self._after(step, seat)

    def host_act(self, action: Any, step: Step) -> Outcome:
        self.match.host_apply(action, step)
        return self._after(step)

    def time_out(self, step: Step) -> Outcome:
        self.match.on_deadline(step)
        return self._after(step)

    def follow_roster(self, step: Step) -> Outcome:
        self.match.on_roster(step)
        return self._after(step)

    def finish_now(self, step: Step) -> Outcome:
        """A game that cannot rank its position is left without standings."""
        self.match.finish_now(step)
        return self._after(step)

    def _after(self, step: Step, mover: int | None = None) -> Outcome:
        before, self.standings = self.standings, self.match.standings()
        self._seat_extra_bots()
        for seat, bot in self.bots.items():
            if step.affects(seat) and bot.remembers:
                read = step.reader(seat).read
                events = [read(event) for event in events_for(seat, step.told)]
                bot.observe(read(self.match.view(Viewer(seat))), events)
        return Outcome(step, self.standings != before, mover)

    def _seat_extra_bots(self) -> None:
        game, seats = self.match.game, self.match.extra_seats()
        if (seats or self._extra_seats) and seats != self._extra_seats:
            for seat in set(self._extra_seats).difference(seats):
                del self.bots[seat]
            self.bots |= {s: make_bot(game, "normal") for s in seats if s not in self.bots}
            self._extra_seats = list(seats)
