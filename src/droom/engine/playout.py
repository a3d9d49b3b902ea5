"""Running a game with no server: for simulations, tests and tuning."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from droom.engine.bot import Bot, Context
from droom.engine.clock import Timing
from droom.engine.game import AnyGame
from droom.engine.levels import make_bot
from droom.engine.match import Match
from droom.engine.options import read_options
from droom.engine.refusal import Refused
from droom.engine.roster import Seat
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
    ) -> None:
        self.game = game
        self.bots = {seat: bot for seat, bot in enumerate(players) if bot is not None}
        host = next((seat for seat in range(len(players)) if seat not in self.bots), None)
        self.roster = [
            Seat(seat + 1, bot="normal" if seat in self.bots else None, host=seat == host)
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
        self.upload = None
        if upload is not None:
            self.upload = self.sheets.new_id()
            self.sheets.append(self.upload, upload)
        step = self._step()
        self.match = Match.start(game, read_options(game.options_type, options or {}), step)
        self._finish(step)

    @property
    def state(self) -> Any:
        return self.match.state

    def view(self, viewer: Viewer) -> Any:
        return self.match.view(viewer)

    def events(self, viewer: Viewer) -> list[Any]:
        """What a viewer was told in the last step."""
        return events_for(viewer, self.last_step.told)

    def act(self, seat: int, action: Any) -> None:
        step = self._step()
        try:
            self.match.apply(seat, action, step)
        except Refused:
            self.sheets.undo()
            raise
        self.moves += 1
        self._finish(step)

    def time_out(self) -> None:
        """Move the clock on to the deadline."""
        deadline = self.match.deadline(self.roster)
        if deadline is None:
            raise RuntimeError(f"{self.game.title} has no deadline to wait for")
        self.now_ms = max(self.now_ms, deadline.at_ms)
        step = self._step()
        self.match.on_deadline(step)
        self._finish(step)

    def drop(self, seat: int) -> None:
        self.reseat(seat, replace(self.roster[seat], away_since_ms=self.now_ms))

    def reconnect(self, seat: int) -> None:
        self.reseat(seat, replace(self.roster[seat], away_since_ms=None))

    def leave(self, seat: int) -> None:
        self.bots.pop(seat, None)
        self.reseat(seat, Seat(self.roster[seat].member, away_since_ms=self.now_ms, gone=True))

    def reseat(self, seat: int, sitter: Seat) -> None:
        """Change who is in a seat; the seat after the last one is a latecomer's."""
        self.roster = [*self.roster[:seat], sitter, *self.roster[seat + 1 :]]
        step = self._step()
        self.match.on_roster(step)
        self._finish(step)

    def next_move(self) -> tuple[int, Any] | None:
        """The seat and move of one of the awaited bots, if there is any."""
        seats = [seat for seat in self.match.awaited() if seat in self.bots]
        if not seats:
            return None
        seat = seats[0] if len(seats) == 1 else self.bot_rng.choice(seats)
        view = self.match.view(seat)
        context = Context(self.bot_rng, self.sheets.only(self.game.sheets(view)))
        return seat, self.bots[seat].choose(view, context)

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

    def _step(self) -> Step:
        return Step(
            self.now_ms, self.rng, self.roster, self.sheets, self.notes, self.timing, self.upload
        )

    def _finish(self, step: Step) -> None:
        self.last_step = step
        self.sheets.keep()
        for seat in self.game.extra_seats(self.state):
            if seat not in self.bots:
                self.bots[seat] = make_bot(self.game, "normal")
        for seat, bot in self.bots.items():
            if step.affects(seat) and bot.remembers() and self._is_in_play(seat):
                bot.observe(self.match.view(seat), events_for(seat, step.told))

    def _is_in_play(self, seat: int) -> bool:
        return seat >= 0 or seat in self.game.extra_seats(self.state)
