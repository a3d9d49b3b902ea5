"""Tables side by side: who sees which, and passing steps in and events out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from droom.engine.clock import Deadline
from droom.engine.game import AnyGame
from droom.engine.holding.table import Table
from droom.engine.match import Match
from droom.engine.messages import Tagged
from droom.engine.options import Options
from droom.engine.refusal import Refused
from droom.engine.roster import Roster
from droom.engine.step import Part, Step
from droom.engine.viewer import Viewer

ON_SHOW_SECONDS = 7

Change = Callable[[Match, Step], object]


class Chair(NamedTuple):
    seat: int | None = None
    """The holder's; None for a bot that fills a gap."""
    team: int | None = None
    guests: tuple[int, ...] = ()
    """The holder's other seats whose people share this one."""


class Happened(Tagged):
    """An event of the game at a table, for those who see that table."""

    table: int
    event: Any


class TableFinished(Tagged):
    table: int


class Tables(Struct, dict=True):
    """One round of held games, as a part of the holder's state.

    All seats are the holder's, and None stands for all who have no seat.
    """

    round: int
    """For the results: from 1, or 0 for a tiebreaker."""
    first_part: int
    """The `Part.number` of the first table; the others follow."""
    all: list[Table] = []
    watching: dict[int, int] = {}
    """The table seen by each seat that has none of its own, or has moved on from it."""
    shown: int = 0
    """The table seen by those who have no seat, as on the shared screen."""
    untouched: bool = False
    """People are seated, and none of them has moved yet."""

    # Questions

    @property
    def are_over(self) -> bool:
        return all(table.places is not None for table in self.all)

    @property
    def are_cleared(self) -> bool:
        return all(table.match is None for table in self.all)

    def locate(self, seat: int | None) -> tuple[int, int | None]:
        """The table that a seat sees, and its seat in that game."""
        if seat in self.watching:
            return self.watching[seat], None
        return self._homes.get(seat, (self.shown, None))

    def viewer_at(self, viewer: Viewer) -> tuple[int, Viewer]:
        """The table that a viewer sees, and who they are to its game."""
        number, inner = self.locate(viewer.seat)
        return number, Viewer.at(inner) if viewer.role == "player" else Viewer(inner, viewer.role)

    def seated_at(self, seat: int) -> tuple[Match, int] | None:
        """The unfinished game that a seat is playing in, and its seat there."""
        number, inner = self.locate(seat)
        match = self.all[number].live_match
        return None if match is None or inner is None else (match, inner)

    def watchable(self, seat: int | None) -> list[int]:
        if seat is not None and (seat < 0 or self.seated_at(seat)):
            return []
        seen, _ = self.locate(seat)
        return [number for number, _ in self._live() if number != seen]

    def awaited(self) -> list[int]:
        return [seat for table in self.all for seat in table.awaited]

    def extra_seats(self) -> list[int]:
        return [seat for table in self.all for seat in table.fillers]

    def deadline(self, roster: Roster) -> Deadline | None:
        return self.all[self._first_due(roster)].deadline(roster)

    def deadline_shown(self, roster: Roster, viewer: Viewer) -> Deadline | None:
        return self.all[self.locate(viewer.seat)[0]].deadline(roster)

    # Steps

    def start(
        self, game: AnyGame, options: Options, seating: Iterable[Sequence[Chair]], step: Step
    ) -> None:
        """Start a table for each row of chairs."""
        fillers = count(-1, -1)
        for row in seating:
            seats = tuple(next(fillers) if seat is None else seat for seat, *_ in row)
            sharing = {g: seat for seat, c in zip(seats, row, strict=True) for g in c.guests}
            self.all.append(Table(seats, tuple(chair.team for chair in row), sharing))
        self._seat_watchers(step.roster)
        self.untouched = any(_is_person(seat, step.roster) for t in self.all for seat in t.seats)
        for number, table in enumerate(self.all):
            inner = step.nested(table.roster(step.roster))
            self._pass_on(number, Match.start(game, options, inner), inner, step)

    def apply(self, seat: int, action: Any, step: Step) -> None:
        number, inner = self.locate(seat)
        if inner is None or self.all[number].live_match is None:
            raise Refused("not_your_turn", "You cannot do that now.")
        self._change_one(number, lambda match, step: match.apply(inner, action, step), step)
        self.untouched = self.untouched and not _is_person(seat, step.roster)

    def watch(self, seat: int | None, number: int, step: Step) -> None:
        if number not in self.watchable(seat):
            raise Refused("cannot_watch", "You cannot watch that table now.")
        if seat is None:
            self.shown = number
        else:
            self.watching[seat] = number
        step.affects_only([seat])

    def on_deadline(self, step: Step) -> None:
        """Time out the table whose deadline is first, or clear it away if it has finished."""
        number = self._first_due(step.roster)
        if self.all[number].live_match is None:
            self._clear(number, step)
        else:
            self._change_one(number, Match.on_deadline, step)

    def on_roster(self, step: Step) -> None:
        self._seat_watchers(step.roster)
        for number, table in enumerate(self.all):
            if table.match is not None:
                self._change(number, Match.on_roster, step)

    def host_apply(self, number: int, action: Any, step: Step) -> None:
        if number >= len(self.all) or self.all[number].match is None:
            raise Refused("not_your_turn", "The host has nothing to do at that table.")
        self._change(number, lambda match, step: match.host_apply(action, step), step)

    def finish_now(self, step: Step) -> None:
        """End every game. Those that cannot rank, or that nobody has begun, get no places."""
        for number, _ in self._live():
            if not self.untouched:
                self._change(number, Match.finish_now, step)
            if self.all[number].places is None:
                self.all[number].places = ()
                self._clear(number, step)

    def clear_all(self, step: Step) -> None:
        for number in range(len(self.all)):
            self._clear(number, step)

    def redeal(self, seat: int | None, rng: Random) -> None:
        seen, inner = self.locate(seat)
        for number, match in self._live():
            match.game.redeal(match.state, inner if number == seen else None, rng)
            self.all[number].hold(match)

    @cached_property
    def _homes(self) -> dict[int | None, tuple[int, int]]:
        """Each seat's own table, and its seat in that game."""
        return {
            outer: (number, inner)
            for number, table in enumerate(self.all)
            for inner, outer in enumerate(table.seats)
        }

    def _live(self) -> Iterator[tuple[int, Match]]:
        for number, table in enumerate(self.all):
            if table.live_match is not None:
                yield number, table.live_match

    def _first_open(self, start: int) -> int:
        """The first table from `start`, going round, that has not been cleared away."""
        numbers = (n % len(self.all) for n in range(start, start + len(self.all)))
        return next((n for n in numbers if self.all[n].match is not None), start)

    def _first_due(self, roster: Roster) -> int:
        dues = [(due.at_ms, n) for n, t in enumerate(self.all) if (due := t.deadline(roster))]
        return min(dues)[1] if dues else 0

    def _seat_watchers(self, roster: Roster) -> None:
        for seat in range(len(roster)):
            if seat not in self._homes:
                self.watching.setdefault(seat, self.shown)

    def _change(self, number: int, change: Change, step: Step) -> Step:
        table = self.all[number]
        match = table.match
        assert match is not None
        inner = step.nested(table.roster(step.roster))
        change(match, inner)
        self._pass_on(number, match, inner, step)
        return inner

    def _change_one(self, number: int, change: Change, step: Step) -> None:
        """Unless the step ends the game there, nobody at another table hears of it."""
        inner = self._change(number, change, step)
        if self.all[number].places is None:
            step.affects_only(self._audience(number, inner.affected))

    def _pass_on(self, number: int, match: Match, inner: Step, step: Step) -> None:
        """Give a game's events to those who see its table, and its step to its history."""
        table, standings = self.all[number], match.standings()
        before = table.stored
        for told in inner.told:
            step.tell(self._audience(number, told.seats), Happened(number, told.event))
        if standings is not None:
            if table.places is None:
                table.clearing = step.pause(ON_SHOW_SECONDS)
                step.tell_all(TableFinished(number))
            table.places = tuple(standings)
        table.hold(match)
        # Most changes to the roster mean nothing to most tables.
        if inner.told or table.stored != before:
            step.log_part(self.first_part + number, match.game.reveal(match.state), inner)

    def _audience(self, number: int, inner_seats: Iterable[int | None] | None) -> list[int | None]:
        """The holder's seats behind some of a game's, or behind all who see it."""
        table = self.all[number]
        seats: list[int | None] = []
        for inner in [None, *range(len(table.seats))] if inner_seats is None else inner_seats:
            if inner is None:
                seats += [seat for seat, at in self.watching.items() if at == number]
                seats += [None] if number == self.shown else []
            elif table.seats[inner] not in self.watching:
                seats.append(table.seats[inner])
        return seats

    def _clear(self, number: int, step: Step) -> None:
        """Hand a finished game to the results, and send those who saw it on to the next table."""
        table = self.all[number]
        if table.match is not None and table.places:
            seats = [seat if seat >= 0 else None for seat in table.seats]
            label = number + 1 if len(self.all) > 1 else 0
            part = self.first_part + number
            step.keep_part(Part(part, table.match, seats, self.round, label, table.sharing))
        seen_by = [seat for seat in self._audience(number, None) if seat is not None and seat >= 0]
        table.clearing = None
        table.hold(None)
        self.watching |= dict.fromkeys(seen_by, self._first_open(number))
        self.shown = self._first_open(self.shown)


def _is_person(seat: int, roster: Roster) -> bool:
    return seat >= 0 and roster[seat].bot is None
