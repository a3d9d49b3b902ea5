"""The checks made on one position of a game."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

import msgspec

from droom.engine import HOST, SCREEN, WATCHER, Refused, Viewer
from droom.engine.playout import Playout
from droom.testing.trial import Trial, encode, require, require_ended, round_trip

T = TypeVar("T")
Move = tuple[int, Any]

_MOST_SEATS = 4
_MOST_MOVES = 12
_MOST_STALE_MOVES = 4


class Prober:
    def __init__(self, playout: Playout) -> None:
        self._playout = playout
        self._game = playout.game
        self._rng = Random(0)
        self._ever_offered: list[Any] = [{"type": "no such move"}]
        self.has_redealt = False
        """Whether `redeal` ever changed anything. If not, no leak could have been found."""

    def next_move(self) -> Move | None:
        """The playout's next move, once the position and that step have been checked."""
        self.check_views()
        self._check_finishing()
        move = self._playout.next_move()
        self._check_step(move)
        if move is not None and self._playout.match.deadline(self._playout.roster):
            self._check_step(None)
        return move

    def check_views(self) -> None:
        match = self._playout.match
        for seat in match.awaited():
            require(match.prompt(seat) is not None, f"seat {seat} is awaited but has no prompt")
        trial = Trial(self._playout)
        for viewer in self._some_viewers():
            self._check_type(trial, viewer)
            moves = self._game.moves(self._playout.view(viewer))
            if viewer.seat is None:
                require(viewer == HOST or not moves, f"the {viewer.role} is offered moves")
            elif viewer.role == "player":
                self._check_offers(viewer.seat, moves)
                self._check_refusals(viewer.seat)

    def _check_type(self, trial: Trial, viewer: Viewer) -> None:
        sent = trial.sent(viewer, trial.match.view(viewer))
        decoded = msgspec.json.decode(sent, type=self._game.view_type)
        require(encode(decoded) == sent, "a view does not match its declared type")

    def _check_finishing(self) -> None:
        """The host may finish at any point. A game that cannot rank this one may decline."""
        trial = Trial(self._playout)
        self._game.finish_now(trial.match.state, trial.step)
        if trial.match.standings() is not None:
            require_ended(round_trip(trial.match), trial.step.roster)
            for viewer in (SCREEN, Viewer(self._rng.randrange(len(trial.step.roster)), "host")):
                self._check_type(trial, viewer)

    def _check_offers(self, seat: int, moves: Sequence[Any]) -> None:
        match = self._playout.match
        require(moves or seat not in match.awaited(), f"awaited seat {seat} is offered no move")
        for action in self._some(moves, _MOST_MOVES):
            self._ever_offered.append(action)
            try:
                Trial(self._playout).take((seat, action))
            except Refused as refusal:
                raise AssertionError(f"offered {action} was refused: {refusal}") from refusal

    def _check_refusals(self, seat: int) -> None:
        """Moves from other times and seats are a rich source of nearly legal ones."""
        before = encode([self._playout.match, self._playout.notes])
        for action in self._some(self._ever_offered, _MOST_STALE_MOVES):
            trial = Trial(self._playout)
            try:
                trial.take((seat, action))
            except Refused:
                unchanged = encode([trial.match, trial.step.notes]) == before
                require(unchanged, f"refusing {action} changed the game")

    def _check_step(self, move: Move | None) -> None:
        before, after = Trial(self._playout), Trial(self._playout)
        after.take(move)
        again = Trial(self._playout)
        again.take(move)
        require(again.match == after.match, f"{move} went two ways with the same luck")
        for told in after.step.told:
            require(self._game.event_type, "a game that tells events must declare `event_type`")
            msgspec.json.decode(after.sent(WATCHER, told.event), type=self._game.event_type)
        for viewer in self._some_viewers():
            if not after.step.affects(viewer.seat):
                same = after.shown_to(viewer) == before.shown_to(viewer)
                untold = after.told_to(viewer) == b"[]"
                require(same and untold, f"{move} affects {viewer}, who was left out")
            self._check_secrecy(viewer, move, before, after)
            if move is not None and viewer.seat != move[0]:
                self._check_secret_move(viewer, move[0], after)

    def _check_secret_move(self, viewer: Viewer, seat: int, after: Trial) -> None:
        """Where the view does not tell two moves apart, the events must not either."""
        other = Trial(self._playout)
        other.take((seat, self._rng.choice(self._game.moves(self._playout.view(seat)))))
        _require_same_events(viewer, after, other)

    def _check_secrecy(
        self, viewer: Viewer, move: Move | None, before: Trial, after: Trial
    ) -> None:
        twin = Trial(self._playout)
        self._game.redeal(twin.match.state, viewer.seat, self._rng)
        self.has_redealt = self.has_redealt or twin.match != before.match
        _require_alike(viewer, before.shown_to(viewer), twin.shown_to(viewer))
        try:
            twin.take(move)
        except Refused:
            return
        _require_same_events(viewer, after, twin)

    def _some_viewers(self) -> list[Viewer]:
        match = self._playout.match
        seats = [*range(len(self._playout.roster)), *match.extra_seats()]
        chosen = dict.fromkeys([*self._some(match.awaited(), 1), *self._some(seats, _MOST_SEATS)])
        viewers = [*map(Viewer, chosen), self._rng.choice([WATCHER, SCREEN])]
        return [*viewers, self._rng.choice([HOST, Viewer(0, "host")])]

    def _some(self, items: Sequence[T], most: int) -> Sequence[T]:
        return items if len(items) <= most else self._rng.sample(items, most)


def _require_same_events(viewer: Viewer, real: Trial, twin: Trial) -> None:
    """A step may rightly bring a hidden thing to light, but then the view shows it too."""
    if real.shown_to(viewer) == twin.shown_to(viewer):
        _require_alike(viewer, real.told_to(viewer), twin.told_to(viewer))


def _require_alike(viewer: Viewer, real: bytes, redealt: bytes) -> None:
    require(
        real == redealt,
        lambda: f"{viewer} can tell hidden things:\n{real.decode()}\n{redealt.decode()}",
    )
