"""Running a game with no server: for simulations, tests and tuning."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from droom.engine.bot import Bot
from droom.engine.clock import Timing
from droom.engine.game import AnyGame
from droom.engine.match import Match
from droom.engine.options import read_options
from droom.engine.refusal import Refused
from droom.engine.roster import Seat
from droom.engine.runner import Outcome, Runner
from droom.engine.sheets import Sheets
from droom.engine.step import Step, Viewer, events_for


class Playout:
    """A seeded game on a clock that moves only when told to.

    `players` has a bot for each seat, or None for a person whose moves the caller makes.
    """

    def __init__(
        self,
        game: AnyGame,
        players: Sequence[Bot[Any, Any] | None],
        options: Mapping[str, Any] | None = None,
        *,
        seed: int = 0,
        timing: Timing | None = None,
        notes: dict[str, Any] | None = None,
        upload: Sequence[Any] | None = None,
        uploads: Mapping[str, Sequence[Any]] | None = None,
        family_safe: bool = False,
    ) -> None:
        self.game = game
        bots = {seat: bot for seat, bot in enumerate(players) if bot is not None}
        host = next((seat for seat in range(len(players)) if seat not in bots), None)
        self.roster = [
            Seat(seat + 1, bot="normal" if seat in bots else None, host=seat == host)
            for seat in range(len(players))
        ]
        self.now_ms = 0
        self.moves = 0
        self.rng = Random(seed)
        # Apart from the game's, so that a change to a bot leaves the deals as they were.
        self.bot_rng = Random(f"bots {seed}")
        self.sheets = Sheets()
        self.notes = {} if notes is None else notes
        self.timing = timing or Timing()
        self.family_safe = family_safe
        given = {**(uploads or {}), **({} if upload is None else {game.id: upload})}
        self.uploads = {game_id: self.sheets.new_id() for game_id in given}
        for game_id, items in given.items():
            self.sheets.append(self.uploads[game_id], items)
        self.upload = self.uploads.get(game.id)
        chosen = read_options(game.options_type, options or {})
        step = self.new_step()
        match = Match.start(game, game.family_safe_options(chosen) if family_safe else chosen, step)
        self._runner = Runner(match, bots)
        self._note(self._runner.begin(step))

    @property
    def match(self) -> Match:
        return self._runner.match

    @match.setter
    def match(self, match: Match) -> None:
        self._runner.match = match

    @property
    def bots(self) -> dict[int, Bot[Any, Any]]:
        return self._runner.bots

    @bots.setter
    def bots(self, bots: dict[int, Bot[Any, Any]]) -> None:
        self._runner.bots = bots

    @property
    def state(self) -> Any:
        return self.match.state

    def view(self, viewer: Viewer) -> Any:
        return self.match.view(viewer)

    def host_view(self, viewer: Viewer = None) -> Any:
        return self.game.host_view(self.state, viewer)

    def events(self, viewer: Viewer) -> list[Any]:
        """What a viewer was told in the last step."""
        return events_for(viewer, self.last_step.told)

    def act(self, seat: int, action: Any) -> None:
        self._take(self._runner.act, seat, self._runner.prompt(seat), action)
        self.moves += 1

    def host_act(self, action: Any) -> None:
        self._take(self._runner.host_act, action)

    def allow_drawings(self) -> None:
        self._take(self._runner.allow_drawings)

    def finish_now(self) -> None:
        self._take(self._runner.finish_now)

    def time_out(self) -> None:
        """Move the clock on to the deadline."""
        deadline = self.match.deadline(self.roster)
        if deadline is None:
            raise RuntimeError(f"{self.game.title} has no deadline to wait for")
        self.now_ms = max(self.now_ms, deadline.at_ms)
        self._take(self._runner.time_out)

    def drop(self, seat: int) -> None:
        self.reseat(seat, replace(self.roster[seat], away_since_ms=self.now_ms))

    def reconnect(self, seat: int) -> None:
        self.reseat(seat, replace(self.roster[seat], away_since_ms=None))

    def leave(self, seat: int, *, removed: bool = False) -> None:
        self.bots.pop(seat, None)
        if removed:
            self._take(self._runner.erase_content, seat)
        member = self.roster[seat].member
        self.reseat(seat, Seat(member, away_since_ms=self.now_ms, gone=True, removed=removed))

    def reseat(self, seat: int, sitter: Seat) -> None:
        """Change who is in a seat; the seat after the last one is a latecomer's."""
        self.roster = [*self.roster[:seat], sitter, *self.roster[seat + 1 :]]
        self._take(self._runner.follow_roster)

    def next_move(self) -> tuple[int, Any] | None:
        """The seat and move of one of the awaited bots, if there is any."""
        seats = self._runner.awaited_bots()
        if not seats:
            return None
        seat = seats[0] if len(seats) == 1 else self.bot_rng.choice(seats)
        return seat, self.bots[seat].choose(*self._runner.sight(seat, self.bot_rng, self.sheets))

    def advance(self) -> None:
        """Let a bot move, or else let the time run out."""
        move = self.next_move()
        if move is None:
            self.time_out()
        else:
            self.act(*move)

    def play_to_end(self) -> list[int]:
        while (standings := self.match.standings()) is None:
            self.advance()
        return standings

    def new_step(self) -> Step:
        step = Step(
            self.now_ms, self.rng, self.roster, self.sheets, self.notes, self.timing, self.upload
        )
        step.uploads, step.family_safe = self.uploads, self.family_safe
        return step

    def _take(self, take_step: Callable[..., Outcome], *arguments: Any) -> None:
        try:
            self._note(take_step(*arguments, self.new_step()))
        except Refused:
            self.sheets.undo()
            raise

    def _note(self, outcome: Outcome) -> None:
        self.last_step = outcome.step
        self.sheets.keep()
