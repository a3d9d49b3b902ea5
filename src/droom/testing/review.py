"""The check that a family-safe room shows nobody what waits for its host.

Two games get the same luck and the same moves, but one author types or draws something else in
the second. Whoever can tell the two games apart has been shown it, in whatever disguise.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any, TypeAlias

import msgspec

from droom.engine import AnyGame, Refused, Viewer
from droom.engine.playout import Playout
from droom.testing.trial import encode, require

_AUTHOR = 1
_MOST_STEPS = 300
_MOST_TRIES = 50
_MOST_VIEWERS = 4
_SHORTEST_LINE = 4

_Vary: TypeAlias = Callable[[Any, int], Any]
"""Gives one field of a move its value for the first game (0) or the second (1)."""


def check_review(
    game: AnyGame, seats: int, options: Mapping[str, Any] | None = None, seed: int = 0
) -> None:
    """Check a game whose `user_content` is `reviewed`, through the moves that it offers.

    A field that takes any string is text, which only its author and the host may see. A list of
    four or more numbers is a drawing, which others may see once the host has allowed it.
    """
    if game.user_content != "reviewed" or seats <= _AUTHOR:
        return

    twins = _Twins(game, seats, options, seed)
    for _ in twins.play(_vary_text, allowing=True):
        twins.require_alike("text that the host has not allowed")
    twins.check_erasing()

    for passed_first in (False, True):
        twins = _Twins(game, seats, options, seed)
        for _ in twins.play(_vary_drawing, allowing=False, passed_first=passed_first):
            twins.require_alike("a drawing that the host has not allowed")

    twins = _Twins(game, seats, options, seed)
    for _ in twins.play(_vary_drawing, allowing=True):
        pass
    twins.check_erasing()


def _varied(move: Any, vary: _Vary, twin: int) -> Any:
    if not isinstance(move, dict):
        return move
    return {name: value if name == "type" else vary(value, twin) for name, value in move.items()}


def _vary_nothing(value: Any, _twin: int) -> Any:
    return value


def _vary_text(value: Any, twin: int) -> Any:
    return ("qzxv jkwq", "wvkqz")[twin] if isinstance(value, str) else value


def _vary_drawing(value: Any, twin: int) -> Any:
    if not isinstance(value, list):
        return value
    if len(value) >= _SHORTEST_LINE and all(isinstance(item, int | float) for item in value):
        return value[::-1] if twin else value
    return [_vary_drawing(item, twin) for item in value]


class _Twins:
    def __init__(
        self, game: AnyGame, seats: int, options: Mapping[str, Any] | None, seed: int
    ) -> None:
        self._game = game
        self._rng = Random(seed)
        self._playouts = [
            Playout(game, [None] * seats, options, seed=seed, family_safe=True) for _ in range(2)
        ]
        others = [seat for seat in range(seats) if seat != _AUTHOR]
        self._others: list[Viewer] = [None, *others[:_MOST_VIEWERS]]

    def play(self, vary: _Vary, *, allowing: bool, passed_first: bool = False) -> Iterator[None]:
        """Pause after each step. Stop at the end, or where only the host could go on."""
        first = self._playouts[0]
        for _ in range(_MOST_STEPS):
            if first.match.standings() is not None:
                return
            awaited = first.match.awaited()
            if own_work := self._own_work(vary):
                if passed_first:
                    self._have_passed(own_work)
                    passed_first = False
                self._move(_AUTHOR, own_work, vary)
                yield
                awaited = first.match.awaited()
            if awaited:
                seat = self._rng.choice(awaited)
                offers = self._offers(seat)
                # Another's drawing would make the game wait for the host, and so hide a fault.
                plain = [move for move in offers if _varied(move, _vary_drawing, 1) == move]
                self._move(seat, self._rng.choice(plain or offers), vary)
            elif first.match.deadline(first.roster):
                self._both(Playout.time_out)
            elif allowing:
                self._both(Playout.allow_drawings)
            else:
                return
            yield

    def _own_work(self, vary: _Vary) -> Any:
        """One of the author's moves that differs between the games."""
        offers = [move for move in self._offers(_AUTHOR) if _varied(move, vary, 1) != move]
        return self._rng.choice(offers) if offers else None

    def _have_passed(self, work: Any) -> None:
        """The author makes the same in both games and finishes, and the host allows it."""
        for _ in range(_MOST_TRIES):
            if _AUTHOR not in self._playouts[0].match.awaited():
                break
            self._move(_AUTHOR, work, _vary_nothing)
            if offers := self._offers(_AUTHOR):
                self._move(_AUTHOR, self._rng.choice(offers), _vary_nothing)
        self._both(Playout.allow_drawings)

    def check_erasing(self) -> None:
        self._both(lambda playout: playout.leave(_AUTHOR, removed=True))
        self.require_alike("what a removed person typed or drew")

    def require_alike(self, secret: str) -> None:
        for viewer in self._others:
            first, second = (self._sight(playout, viewer) for playout in self._playouts)
            for part in first:
                require(first[part] == second[part], f"viewer {viewer}'s {part} can tell {secret}")

    def _both(self, take_step: Callable[[Playout], None]) -> None:
        for playout in self._playouts:
            take_step(playout)

    def _offers(self, seat: int) -> list[Any]:
        """As plain JSON."""
        moves = self._game.moves(self._playouts[0].view(seat))
        return [msgspec.json.decode(encode(move)) for move in moves]

    def _move(self, seat: int, move: Any, vary: _Vary) -> None:
        for twin, playout in enumerate(self._playouts):
            # A field may name something, such as a card, and not be the player's own work.
            for attempt in (_varied(move, vary, twin) if seat == _AUTHOR else move, move):
                with suppress(Refused):
                    playout.act(seat, attempt)
                    break

    def _sight(self, playout: Playout, viewer: Viewer) -> dict[str, object]:
        def with_sheets(view: Any) -> list[Any]:
            return [list(playout.sheets.encoded(sheet)) for sheet in self._game.sheets(view)]

        view, history = playout.view(viewer), self._game.reveal(playout.state)
        return {
            "view": encode(view),
            "events": encode(playout.events(viewer)),
            "sheets": with_sheets(view),
            "history": history and (encode(history), with_sheets(history)),
        }
