"""The check that all that people type and draw goes through works.

Two games get the same luck and the same moves, but one author types or draws something else in
the second. Whatever tells the two games apart holds it, in whatever disguise.
"""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

import msgspec

from droom.engine import SCREEN, WATCHER, AnyGame, Refused, Viewer
from droom.engine.playout import Playout
from droom.engine.works import marked_in
from droom.testing.trial import Trial, encode, require

_STEPS = 200
_STEPS_A_SEAT = 6
_MOST_SEATS = 3
_MOST_TRIES = 3
_SHORTEST_LINE = 4
_TEXTS = ("qzx jk", "wvkq")


def check_content(
    game: AnyGame, seats: int, options: Mapping[str, Any] | None = None, seed: int = 0
) -> None:
    """Check what `user_content` claims, through the moves that the game offers.

    A field that takes any string is text, and a list of four or more numbers is a drawing.
    """

    def twins(*, family_safe: bool) -> _Twins:
        return _Twins(game, seats, options, seed, family_safe)

    if game.user_content == "none":
        for pair in twins(family_safe=True).play():
            pair.require_unseen('typed text, though `user_content` is "none"')
    elif game.user_content == "reviewed":
        for edits in (False, True):
            for pair in twins(family_safe=True).play(after_a_pass=edits):
                pair.require_unseen("what the host has not passed")
        whole = twins(family_safe=False)
        for pair in whole.play():
            pair.require_unlogged()
        require(whole.differ or game.holder, "no move on offer has any text or drawing")
        whole.require_erasable()
        if midway := next(twins(family_safe=False).play(), None):
            midway.require_erasable()


def _variations(value: Any, *, lines: bool) -> Iterator[tuple[Any, Any]]:
    """A move as each game gets it, for each part that may be the player's own work."""
    if isinstance(value, msgspec.Struct):
        # Encoding alone would leave out the fields that have their defaults.
        fields = msgspec.structs.fields(value)
        value = msgspec.to_builtins(value) | {f.encode_name: getattr(value, f.name) for f in fields}
    if isinstance(value, str):
        yield _TEXTS
    elif isinstance(value, dict):
        for name in sorted(value.keys() - {"type"}):
            for first, second in _variations(value[name], lines=lines):
                yield value | {name: first}, value | {name: second}
    elif isinstance(value, list | tuple) and value:
        if len(value) < _SHORTEST_LINE or not all(isinstance(n, int | float) for n in value):
            for first, second in _variations(value[0], lines=lines):
                yield [first, *value[1:]], [second, *value[1:]]
        elif lines and value != value[::-1]:
            yield value, value[::-1]


class _Twins:
    def __init__(
        self,
        game: AnyGame,
        seats: int,
        options: Mapping[str, Any] | None,
        seed: int,
        family_safe: bool,
    ) -> None:
        self._game = game
        self._rng = Random(seed)
        self._tables = [
            Playout(game, [None] * seats, options, seed=seed, family_safe=family_safe)
            for _ in range(2)
        ]
        self._author: int | None = None
        self.differ = False

    def play(self, *, after_a_pass: bool = False) -> Iterator["_Twins"]:
        """Pause after each step from the first that differs. The host passes only what does not."""
        first = self._tables[0]
        varies = not after_a_pass
        for _ in range(_STEPS + _STEPS_A_SEAT * len(first.roster)):
            awaited = first.match.awaited()
            if first.match.standings() is not None:
                return
            if alike := [mark for mark in first.waiting() if self._is_alike(mark)]:
                varies = varies or self._has_made_any(alike)
                for table in self._tables:
                    table.allow(alike)
            elif awaited:
                self._move(self._rng.choice(awaited), varies=varies)
            elif first.match.deadline(first.roster):
                for table in self._tables:
                    table.time_out()
            else:
                require(first.waiting(), "the game waits, though the host has nothing to rule on")
                for table in self._tables:
                    table.blank(table.waiting()[0])
            if self.differ:
                yield self

    def require_unseen(self, secret: str) -> None:
        others = [seat for seat in range(len(self._tables[0].roster)) if seat != self._author]
        for viewer in (WATCHER, SCREEN, *map(Viewer, others[:_MOST_SEATS])):
            self._require_alike([_sight(table, viewer) for table in self._tables], secret)

    def require_unlogged(self) -> None:
        """A log is never rewritten, so it may hold nothing but marks."""
        logs = [
            {
                "an event": table.last_step.told,
                "the history": [self._game.reveal(table.state), table.last_step.part_frames],
            }
            for table in self._tables
        ]
        self._require_alike(logs, "what was typed or drawn, and not only its mark")

    def require_erasable(self) -> None:
        """Views are made of what is stored, so they can then tell nothing either."""
        if self._author is None:
            return
        for table in self._tables:
            table.leave(self._author, removed=True)
        stored = [_stored(table) for table in self._tables]
        self._require_alike(stored, "what a removed person typed or drew")

    def _move(self, seat: int, *, varies: bool) -> None:
        """The author, who is the first to be offered a work, may also act while not awaited."""
        first, author = self._tables[0], self._author
        # Until the games differ the author hurries, or the others would end the decision first.
        hurries = self._rng.random() < (0.5 if self.differ else 0.9)
        if hurries and author is not None and first.match.prompt(author) is not None:
            seat = author
        offers = self._game.moves(first.view(seat))
        if not offers:
            return
        moves = (self._rng.choice(offers),) * 2
        if seat >= 0 and author in (None, seat) and (work := self._own_work(seat, offers)):
            self._author = seat
            if self._rng.random() < 0.5 or (not self.differ and varies):
                moves = work if varies else (work[0], work[0])
                self.differ = self.differ or varies
        for table, move in zip(self._tables, moves, strict=True):
            table.act(seat, move)

    def _own_work(self, seat: int, offers: Sequence[Any]) -> tuple[Any, Any] | None:
        lines = self._game.user_content == "reviewed"
        works = [work for move in offers for work in _variations(move, lines=lines)]
        for work in self._rng.sample(works, min(len(works), _MOST_TRIES)):
            try:
                for table, move in zip(self._tables, work, strict=True):
                    Trial(table).take((seat, move))
            except Refused:
                # A field may name something, such as a card, and not be the player's own work.
                continue
            return work
        return None

    def _has_made_any(self, marks: list[str]) -> bool:
        authors = {member for work in marked_in(encode(marks)) for member in work.authors}
        return self._author is not None and self._tables[0].roster[self._author].member in authors

    def _is_alike(self, mark: str) -> bool:
        first, second = (table.new_step().works.read(mark) for table in self._tables)
        return bool(first == second)

    def _require_alike(self, both: list[dict[str, Any]], secret: str) -> None:
        for part, value in both[0].items():
            require(encode(value) == encode(both[1][part]), f"{part} can tell {secret}")


def _stored(table: Playout) -> dict[str, Any]:
    sheets = {sheet: table.sheets.encoded(sheet) for sheet in table.sheets.ids()}
    return {"the state": table.state, "the notes": table.notes, "a sheet": sheets}


def _sight(table: Playout, viewer: Viewer) -> dict[str, Any]:
    reader = table.new_step().reader(viewer.seat)
    view, history = table.view(viewer), table.game.reveal(table.state)
    named = [*table.game.sheets(view), *(table.game.sheets(history) if history else ())]
    return {
        f"the view of {viewer}": view,
        f"an event for {viewer}": table.events(viewer),
        f"the history for {viewer}": reader.fill(encode(history)),
        f"a sheet for {viewer}": [list(map(reader.fill, table.sheets.encoded(s))) for s in named],
    }
