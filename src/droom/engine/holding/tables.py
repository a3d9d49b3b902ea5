"""Tables side by side: who sees which, and passing steps in and events out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import count
from random import Random
from typing import Any

from msgspec import Struct

from droom.engine.clock import Deadline
from droom.engine.game import AnyGame
from droom.engine.holding.table import Table
from droom.engine.match import Match
from droom.engine.messages import Tagged
from droom.engine.options import Options
from droom.engine.refusal import Refused
from droom.engine.roster import Roster
from droom.engine.step import Part, Step, Viewer

ON_SHOW_SECONDS = 7

Change = Callable[[Match, Step], object]


class Happened(Tagged):
    """An event of the game at a table, for those who see that table."""

    table: int
    event: Any


class TableFinished(Tagged):
    table: int


class Tables(Struct, dict=True):
    """One round of held games, as a part of the holder's state. All seats are the holder's."""

    round: int
    """For the results: from 1, or 0 for a tiebreaker."""
    first_part: int
    """The `Part.number` of the first table; the others follow."""
    with_upload: bool = False
    all: list[Table] = []
    watching: dict[int, int] = {}
    """The table seen by each seat that has none of its own, or has moved on from it."""
    shown: int = 0
    """The table seen by those who have no seat, as on the shared screen."""

    # Questions

    @property
    def are_cleared(self) -> bool:
        return all(table.match is None for table in self.all)

    def locate(self, viewer: Viewer) -> tuple[int, Viewer]:
        """The table that a viewer sees, and who they are to its game."""
        if viewer in self.watching:
            return self.watching[viewer], None
        return self._homes.get(viewer) or (self.shown, None)

    def seated_at(self, seat: int) -> tuple[Match, int] | None:
        """The unfinished game that a seat is playing in, and its seat there."""
        number, inner = self.locate(seat)
        match = self.all[number].live_match
        return None if match is None or inner is None else (match, inner)

    def watchable(self, viewer: Viewer) -> list[int]:
        if viewer is not None and (viewer < 0 or self.seated_at(viewer)):
            return []
        seen, _ = self.locate(viewer)
        return [number for number, _ in self._live() if number != seen]

    def awaited(self) -> list[int]:
        return [seat for table in self.all for seat in table.awaited]

    def extra_seats(self) -> list[int]:
        return [seat for table in self.all for seat in table.bot_seats]

    def deadline(self, roster: Roster) -> Deadline | None:
        return self.all[self._first_due(roster)].deadline(roster)

    def deadline_shown(self, roster: Roster, viewer: Viewer) -> Deadline | None:
        number, inner = self.locate(viewer)
        table = self.all[number]
        if (match := table.live_match) is None:
            return table.deadline(roster)
        return match.game.deadline_shown(match.state, table.roster(roster), inner)

    # Steps

    def start(
        self, game: AnyGame, options: Options, seating: Iterable[Sequence[int | None]], step: Step
    ) -> None:
        """Start a table for each row of seats. A bot plays where a seat is None."""
        bots = count(-1, -1)
        self.all = [Table(tuple(next(bots) if s is None else s for s in row)) for row in seating]
        self._seat_watchers(step.roster)
        for number, table in enumerate(self.all):
            inner = self._step_at(table, game.id, step)
            self._pass_on(number, Match.start(game, options, inner), inner, step)

    def apply(self, seat: int, action: Any, step: Step) -> None:
        number, inner = self.locate(seat)
        if inner is None or self.all[number].live_match is None:
            raise Refused("not_your_turn", "You cannot do that now.")
        self._change_one(number, lambda match, step: match.apply(inner, action, step), step)

    def watch(self, viewer: Viewer, number: int, step: Step) -> None:
        if number not in self.watchable(viewer):
            raise Refused("cannot_watch", "You cannot watch that table now.")
        if viewer is None:
            self.shown = number
        else:
            self.watching[viewer] = number
        step.affects_only([viewer])

    def on_deadline(self, step: Step) -> None:
        """Time out the table whose deadline is first, or clear it away if it has finished."""
        number = self._first_due(step.roster)
        if self.all[number].live_match is None:
            self._clear(number, step)
        else:
            self._change_one(number, Match.on_deadline, step)

    def on_roster(self, step: Step) -> None:
        self._seat_watchers(step.roster)
        for number, _ in self._live():
            self._change(number, Match.on_roster, step)

    def host_apply(self, number: int, action: Any, step: Step) -> None:
        match = self.all[number].match if number < len(self.all) else None
        if match is None or match.game.host_action_type is None:
            raise Refused("not_your_turn", "The host has nothing to do at that table.")
        self._change(number, lambda match, step: match.host_apply(action, step), step)

    def allow_drawings(self, step: Step) -> None:
        for number, _ in self._live():
            self._change(number, lambda m, step: m.game.allow_drawings(m.state, step), step)

    def erase_content(self, seat: int, step: Step) -> None:
        if seat in self._homes:
            number, inner = self._homes[seat]
            if self.all[number].match is not None:
                self._change(number, lambda m, s: m.game.erase_content(m.state, inner, s), step)

    def finish_now(self, step: Step) -> None:
        """End every game. One that cannot rank its position is cleared away with no places."""
        for number, _ in self._live():
            self._change(number, lambda m, step: m.game.finish_now(m.state, step), step)
            if self.all[number].places is None:
                self.all[number].places = ()
                self._clear(number, step)

    def clear_all(self, step: Step) -> None:
        for number in range(len(self.all)):
            self._clear(number, step)

    def redeal(self, viewer: Viewer, rng: Random) -> None:
        seen, inner = self.locate(viewer)
        for number, match in self._live():
            match.game.redeal(match.state, inner if number == seen else None, rng)
            self.all[number].hold(match)

    @cached_property
    def _homes(self) -> dict[Viewer, tuple[int, int]]:
        """Each seat's own table, and its seat in that game."""
        return {
            outer: (number, inner)
            for number, table in enumerate(self.all)
            for inner, outer in (*enumerate(table.seats), *table.extras.items())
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

    def _seat_extras(self, table: Table, match: Match) -> None:
        for inner in match.game.extra_seats(match.state):
            if inner not in table.extras:
                table.extras[inner] = min(0, *(seat or 0 for seat in self._homes)) - 1
                del self._homes

    def _step_at(self, table: Table, game_id: str, step: Step) -> Step:
        return step.nested(table.roster(step.roster), game_id if self.with_upload else None)

    def _change(self, number: int, change: Change, step: Step) -> Step:
        table = self.all[number]
        match = table.match
        assert match is not None
        inner = self._step_at(table, match.game_id, step)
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
        self._seat_extras(table, match)
        for told in inner.told:
            step.tell(self._audience(number, told.viewers), Happened(number, told.event))
        if standings is not None:
            if table.places is None:
                table.clearing = step.pause(ON_SHOW_SECONDS)
                step.tell_all(TableFinished(number))
            table.places = tuple(standings)
        table.hold(match)
        # Most changes to the roster mean nothing to most tables.
        if inner.told or table.stored != before:
            step.log_part(self.first_part + number, match.game.reveal(match.state), inner)

    def _audience(self, number: int, inner_viewers: Iterable[Viewer] | None) -> list[Viewer]:
        """The holder's viewers behind some of a game's viewers, or behind all of them."""
        table = self.all[number]
        if inner_viewers is None:
            inner_viewers = [None, *range(len(table.seats)), *table.extras]
        viewers: list[Viewer] = []
        for inner in inner_viewers:
            if inner is None:
                viewers += [seat for seat, at in self.watching.items() if at == number]
                viewers += [None] if number == self.shown else []
            elif (seat := table.outer_seat(inner)) not in self.watching:
                viewers.append(seat)
        return viewers

    def _clear(self, number: int, step: Step) -> None:
        """Hand a finished game to the results, and send those who saw it on to the next table."""
        table = self.all[number]
        if table.match is not None and table.places:
            seats = [seat if seat >= 0 else None for seat in table.seats]
            label = number + 1 if len(self.all) > 1 else 0
            step.keep_part(Part(self.first_part + number, table.match, seats, self.round, label))
        seen_by = [seat for seat in self._audience(number, None) if seat is not None and seat >= 0]
        table.clearing = None
        table.hold(None)
        self.watching |= dict.fromkeys(seen_by, self._first_open(number))
        self.shown = self._first_open(self.shown)
