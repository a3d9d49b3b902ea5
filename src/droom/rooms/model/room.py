"""A room in memory: its state, its game clock, and changes that happen wholly or not at all."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self, TypeVar

import msgspec

from droom.engine import (
    AnyGame,
    Level,
    Refused,
    Roster,
    Seat,
    Sheets,
    Viewer,
    find_game,
    make_bot,
    read_options,
)
from droom.engine.options import Options
from droom.engine.runner import Runner
from droom.engine.sheets import SheetChange
from droom.protocol.commands import Reaction
from droom.protocol.updates import Phase
from droom.rooms import limits
from droom.rooms.model.state import (
    Counters,
    LogEntry,
    LoggedStep,
    Member,
    State,
    decode_room,
    encode,
)
from droom.store import Stored, Write

T = TypeVar("T")

GRACE_MS = 5000
"""How long the game clock waits after an outage or an empty room, while the others reconnect."""

RETURN_MS = 5000
"""How long a game takes a dropped person to be still there, so that a reload decides no vote."""

_LOG_TRIM_EVERY = 1000


class News(msgspec.Struct):
    """What has happened since the room was last stored."""

    steps: list[LoggedStep] = []
    reactions: list[tuple[int, Reaction]] = []
    affected: set[Viewer] | None = msgspec.field(default_factory=set)
    """Whose view of the game may have changed; None for anyone's."""
    rearranged: bool = False
    """Whether members or settings may have changed."""
    new_match: bool = False


class Room:
    def __init__(
        self, code: str, stored: Stored, pace: float, sheets: Sheets | None = None
    ) -> None:
        """`sheets` are those of the room this one replaces, if `stored` has only what is newer."""
        self.code = code
        self.version = stored.version
        self.pace = pace
        self.sheets = _catch_up(sheets or Sheets(), stored)
        self.news = News()
        self._counters = self._stored_counters = stored.head
        self.encoded_state = self._stored_state = stored.body
        self._restore()
        self.state.options = _salvage_options(self.game, self.state.options)
        # What has just been migrated is stored, counters and state together, with the next change.
        self._counters, self.encoded_state = encode(self.counters), encode(self.state)
        self.now_ms = self.counters.game_ms
        """The game time of the change being made."""
        self.store_ms = self.counters.store_ms
        """The store's clock at that change."""

    @classmethod
    def new(cls, game_id: str, options: dict[str, Any], pace: float) -> Self:
        complete = complete_options(find_game(game_id), options)
        state = State(secrets.token_bytes(32), game_id, complete)
        return cls("", Stored(0, encode(Counters()), encode(state), [], [], []), pace)

    def _restore(self) -> None:
        self.counters, self.state = decode_room(self._counters, self.encoded_state)
        self.sheets.issued = self.counters.sheets_issued
        self.index()

    def index(self) -> None:
        """Work out again what follows from the members and settings."""
        state = self.state
        self.game = find_game(state.game)
        self.members = {member.id: member for member in state.members}
        self.seat_of = {member: seat for seat, member in enumerate(state.seats)}
        seated = [self.members[member] for member in state.seats]
        self.roster: Roster = [_seat(member, state.host) for member in seated]
        self.runner = self._runner() if state.match else None
        self.absence_due_ms = min(
            (member.away_since_ms + RETURN_MS for member in seated if member.expected_back),
            default=None,
        )
        """The game time at which the game must next be told that someone has dropped."""
        self.attendants = [member for member in seated if member.connection]
        """The clock stands still while there are none."""

    def _runner(self) -> Runner:
        state = self.state
        assert state.match is not None
        levels: dict[int, Level] = {seat: "normal" for seat in state.bots if seat < 0}
        levels |= {seat: sitter.bot for seat, sitter in enumerate(self.roster) if sitter.bot}
        state.bots = {
            s: make_bot(self.game, level, state.bots.get(s)) for s, level in levels.items()
        }
        runner = Runner(state.match, state.bots, state.matches)
        runner.resume()
        return runner

    @property
    def phase(self) -> Phase:
        if self.runner is None:
            return "lobby"
        return "playing" if self.runner.standings is None else "finished"

    @property
    def options(self) -> Options:
        options: Options = read_options(self.game.options_type, self.state.options)
        return options

    def game_time(self, store_ms: int) -> int:
        counters = self.counters
        return counters.game_ms + (max(0, store_ms - counters.store_ms) if counters.ticking else 0)

    def ms_until(self, game_ms: int, store_ms: int) -> int:
        """How long a ticking clock will take to reach a game time."""
        if game_ms <= self.counters.game_ms:
            return 0
        return max(0, self.counters.store_ms + game_ms - self.counters.game_ms - store_ms)

    def forget_outage(self, store_ms: int) -> None:
        """Go on from the game time of the last commit, as if no time had passed since."""
        if self.counters.ticking:
            self.counters.store_ms = store_ms + GRACE_MS
            self._counters = encode(self.counters)

    def change(self, make: Callable[[Self], T], store_ms: int) -> T:
        """Run `make` on the room. If it raises, the room is exactly as it was."""
        self.store_ms = store_ms
        self.now_ms = self.game_time(store_ms)
        news = self.news
        steps, reactions, new_match = len(news.steps), len(news.reactions), news.new_match
        sheet_changes, sheet_bytes = len(self.sheets.changes), self.sheets.total_bytes
        matches = self.state.matches
        try:
            result = make(self)
            if self.sheets.total_bytes > max(sheet_bytes, limits.SHEET_BYTES):
                raise Refused("room_data_full", "This room holds as much drawing as it can.")
            state = encode(self.state)
        except Exception:
            del news.steps[steps:], news.reactions[reactions:]
            news.new_match = new_match
            self.sheets.undo(sheet_changes)
            self._restore()
            raise
        if state != self.encoded_state or encode(self.counters) != self._counters:
            self._stamp(same_match=matches == self.state.matches)
            self._counters, self.encoded_state = encode(self.counters), state
        return result

    def _stamp(self, same_match: bool) -> None:
        counters = self.counters
        ticking = self.state.match is not None and not self.state.paused and bool(self.attendants)
        if not same_match:
            counters.store_ms = self.store_ms
        elif ticking and not counters.ticking:
            counters.store_ms = self.store_ms + GRACE_MS
        else:
            counters.store_ms = max(counters.store_ms, self.store_ms)
        counters.game_ms = self.now_ms
        counters.ticking = ticking
        counters.sheets_issued = self.sheets.issued

    def unsaved(self) -> Write | None:
        """The write that would store all changes so far, if there are any."""
        state = None if self.encoded_state == self._stored_state else self.encoded_state
        if state is None and self._counters == self._stored_counters and not self.sheets.changes:
            return None
        news, version = self.news, self.version + 1
        write = Write(self.code, version, self._counters, state, self.sheets.changes)
        if news.steps or news.reactions:
            write.log = encode(LogEntry(news.steps, news.reactions))
        if news.new_match:
            write.log_from = version
        elif version % _LOG_TRIM_EVERY == 0:
            write.log_from = version - limits.LOG_VERSIONS
        return write

    def saved(self, write: Write | None) -> News:
        """Note that `unsaved()` has been stored, and hand over what to tell the sockets."""
        if write is not None:
            self.version = write.version
            self._stored_counters, self._stored_state = self._counters, self.encoded_state
            self.sheets.keep()
        news, self.news = self.news, News()
        return news


def complete_options(game: AnyGame, given: dict[str, Any]) -> dict[str, Any]:
    options = read_options(game.options_type, given)
    complete: dict[str, Any] = msgspec.json.decode(encode(options))
    return complete


def _salvage_options(game: AnyGame, stored: dict[str, Any]) -> dict[str, Any]:
    """An option that the game has since dropped or narrowed goes back to its default."""
    with suppress(Refused):
        return complete_options(game, stored)
    kept = complete_options(game, {})
    for name, value in stored.items():
        with suppress(Refused):
            kept = complete_options(game, kept | {name: value})
    return kept


def _catch_up(sheets: Sheets, stored: Stored) -> Sheets:
    sheets.undo()
    for dropped in set(sheets.ids()).difference(stored.sheet_ids):
        sheets.drop(dropped)
    for sheet, entry in stored.sheets:
        sheets.apply(SheetChange(sheet, entry))
    sheets.keep()
    return sheets


def _seat(member: Member, host: int | None) -> Seat:
    if member.gone:
        return Seat(member.id, away_since_ms=member.away_since_ms, gone=True)
    bot = member.bot or member.stand_in
    away_since_ms = (
        None if bot or member.connection or member.expected_back else member.away_since_ms
    )
    return Seat(member.id, bot, away_since_ms, host=member.id == host)
