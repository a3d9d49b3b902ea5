"""Running a game with no server: for simulations, tests and tuning."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from droom.engine.bot import Bot
from droom.engine.clock import Timing
from droom.engine.game import AnyGame
from droom.engine.match import Match
from droom.engine.party import Party
from droom.engine.refusal import Refused
from droom.engine.roster import Seat
from droom.engine.runner import Outcome, Runner
from droom.engine.sheets import Sheets
from droom.engine.step import Step, events_for
from droom.engine.suggestions import options_for
from droom.engine.viewer import Viewer
from droom.engine.works import Reader, erase_works, works_in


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
        uploads: Mapping[str, Sequence[Any]] | None = None,
        family_safe: bool = False,
    ) -> None:
        self.game = game
        bots = {seat: bot for seat, bot in enumerate(players) if bot is not None}
        people = (seat for seat in range(len(players)) if seat not in bots)
        # The host of a family-safe room checks, and so does not play.
        host = None if family_safe else next(people, None)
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
        lists = uploads or {}
        self.uploads = {game_id: self.sheets.new_id() for game_id in lists}
        for game_id, items in lists.items():
            self.sheets.append(self.uploads[game_id], items)
        listed = {game_id: len(items) for game_id, items in lists.items()}
        self.party = Party(len(players), family_safe, host is not None, listed=listed)
        step = self.new_step()
        match = Match.start(game, options_for(game, options or {}, self.party), step)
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

    def view(self, viewer: Viewer | int | None) -> Any:
        """What a viewer, or the player in a seat, is sent."""
        return self._reader(viewer).read(self.match.view(_viewer(viewer)))

    def events(self, viewer: Viewer | int | None) -> list[Any]:
        """What a viewer was told in the last step."""
        events = events_for(_viewer(viewer).seat, self.last_step.told)
        return [self._reader(viewer).read(event) for event in events]

    def sheets_of(self, viewer: Viewer | int | None) -> Sheets:
        """Those that go with a viewer's view."""
        return self._reader(viewer).read_sheets(self.game.sheets(self.view(viewer)))

    def waiting(self) -> list[str]:
        """The marks of the works that the host has yet to rule on."""
        works = works_in(self.sheets)
        return [work.mark for work in works if work.waits(self.sheets, self.party.family_safe)]

    def act(self, seat: int, action: Any) -> None:
        self._take(self._runner.act, seat, self._runner.prompt(seat), action)
        self.moves += 1

    def host_act(self, action: Any) -> None:
        self._take(self._runner.host_act, action)

    def allow(self, marks: Iterable[str] | None = None) -> None:
        """As the host, pass some works: by default, all that wait."""
        self.new_step().works.allow(self.waiting() if marks is None else marks)
        self._take(self._runner.follow_roster)

    def blank(self, mark: str) -> None:
        self.new_step().works.discard(mark)
        self._take(self._runner.follow_roster)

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
        sitter = replace(self.roster[seat], bot=None, away_since_ms=self.now_ms, host=False)
        if removed:
            erase_works(self.sheets, sitter.member)
        self.reseat(seat, replace(sitter, gone=True, removed=removed))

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
        sight = self._runner.sight(seat, self.bot_rng, self.new_step())
        return seat, self.bots[seat].choose(*sight)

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
        kept = (self.sheets, self.notes, self.timing, self.uploads, self.party)
        return Step(self.now_ms, self.rng, self.roster, *kept, match_number=1)

    def _reader(self, viewer: Viewer | int | None) -> Reader:
        viewer = _viewer(viewer)
        return self.new_step().reader(viewer.seat, viewer.role == "host")

    def _take(self, take_step: Callable[..., Outcome], *arguments: Any) -> None:
        try:
            self._note(take_step(*arguments, self.new_step()))
        except Refused:
            self.sheets.undo()
            raise

    def _note(self, outcome: Outcome) -> None:
        self.last_step = outcome.step
        self.sheets.keep()


def _viewer(given: Viewer | int | None) -> Viewer:
    return given if isinstance(given, Viewer) else Viewer.at(given)
