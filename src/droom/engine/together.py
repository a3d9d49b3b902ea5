"""Decisions that all make at once: keeping a crowd's moves quiet, and waiting for the absent."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from math import inf, log

from msgspec import Struct

from droom.engine.clock import Clock, Deadline
from droom.engine.roster import Roster
from droom.engine.step import Step

MOST_NAMED = 10
LAST_CALL_MS = 20_000


def named(awaited: Collection[int]) -> list[int] | None:
    """The awaited seats as a view may show them: None while they are a crowd."""
    return list(awaited) if len(awaited) <= MOST_NAMED else None


def slowest_seconds(usual: float, seats: int, limit: int) -> float:
    """How long a decision lasts that takes one person the `usual` time: the slowest ends it."""
    return min(usual * (1 + 0.4 * log(seats)), limit or inf)


@contextmanager
def quietly(seat: int, step: Step, public: Callable[[], object]) -> Iterator[None]:
    """Send the move made inside to its maker alone, unless it tells others or changes `public`.

    `public` gives a copy of all that the move could change for them, such as the deadline and who
    is `named`. Without this, a hundred answers would update everyone a hundred times.
    """
    before = public()
    yield
    if all(told.seats == [seat] for told in step.told) and public() == before:
        step.affects_only([seat])


class Absences(Struct, omit_defaults=True):
    """The absent are waited for 20 seconds after the others, and then not until they return."""

    last_call: Deadline | None = None
    given_up: list[int] = []

    def follow(self, awaited: Collection[int], step: Step) -> bool:
        """Call after each step. True if all who are awaited have been given up, so time is up."""
        self.given_up = [seat for seat in self.given_up if step.roster[seat].presence == "away"]
        if not awaited or any(step.roster[seat].presence != "away" for seat in awaited):
            self.last_call = None
            return False
        self.last_call = self.last_call or Deadline(step.now_ms + LAST_CALL_MS, LAST_CALL_MS)
        return set(awaited) <= set(self.given_up)

    def deadline(self, clock: Clock, roster: Roster, awaited: Collection[int]) -> Deadline | None:
        """The last call can cut a clock short, and is the only limit where that is off."""
        if self.last_call and (clock.off or self.last_call.at_ms < clock.end_ms):
            return self.last_call
        return clock.deadline(roster, awaited)

    def time_out(self, late: Collection[int], roster: Roster) -> None:
        """Call when a decision's time has run out."""
        away = (seat for seat in late if roster[seat].presence == "away")
        self.last_call, self.given_up = None, sorted({*self.given_up, *away})
