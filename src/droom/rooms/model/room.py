"""A room in memory: its state, its game clock, and changes that happen wholly or not at all."""

import secrets
from collections.abc import Callable
from typing import Any, Self, TypeVar

import msgspec

from droom.engine import (
    Level,
    Match,
    Options,
    Roster,
    Seat,
    Sheets,
    Step,
    Viewer,
    find_game,
    make_bot,
    read_options,
)
from droom.engine.chance import KeyedRandom
from droom.engine.clock import Timing
from droom.engine.runner import Runner
from droom.engine.sheets import SheetChange
from droom.protocol.commands import Reaction
from droom.protocol.updates import Phase
from droom.rooms.model.options import complete_options, salvage_options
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


class News(msgspec.Struct):
    """What has happened since the room was last stored."""

    steps: list[LoggedStep] = []
    reactions: list[tuple[int, Reaction]] = []
    affected: set[Viewer] | None = msgspec.field(default_factory=set)
    """Whose view of the game may have changed; None for anyone's."""
    rearranged: bool = False
    """Whether the description of the room may have changed."""
    log_from: int | None = None
    """The log is no longer needed before this version."""
    lasting: bool = False
    """Two or more people have finished a game, so the room is worth keeping for longer."""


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
        self._stored = (stored.counters, stored.state)
        self.counters, self.state = decode_room(*self._stored)
        self.state.options = salvage_options(find_game(self.state.game), self.state.options)
        self.sheets.issued = self.counters.sheets_issued
        self.index()
        # What has just been migrated is stored, both parts together, with the next change.
        self._encoded_counters, self.encoded_state = encode(self.counters), encode(self.state)
        self.now_ms = self.counters.game_ms
        """The game time of the change being made."""
        self.store_ms = self.counters.store_ms
        """The store's clock at that change."""

    @classmethod
    def new(cls, game_id: str, options: dict[str, Any], pace: float) -> Self:
        complete = complete_options(find_game(game_id), options)
        state = State(secrets.token_bytes(32), game_id, complete)
        return cls("", Stored(0, encode(Counters()), encode(state), [], [], []), pace)

    def index(self) -> None:
        """Work out again what follows from the members and settings."""
        state = self.state
        self.game = find_game(state.game)
        options: Options = read_options(self.game.options_type, state.options)
        self.options = self.game.family_safe_options(options) if state.family_safe else options
        self.members = {member.id: member for member in state.members}
        self.seat_of = {member: seat for seat, member in enumerate(state.seats)}
        seated = [self.members[member] for member in state.seats]
        self.roster: Roster = [_seat(member, state.host) for member in seated]
        self.runner = self._runner(state.match) if state.match else None
        self.absence_due_ms = min(
            (member.away_since_ms + RETURN_MS for member in seated if member.expected_back),
            default=None,
        )
        """The game time at which the game must next be told that someone has dropped."""
        self.attendants = [m for m in (*seated, *self._host_who_plays_for(seated)) if m.connection]
        """The clock stands still while there are none."""
        self._timing = Timing(state.clocks, self.pace)
        self._rng = KeyedRandom(state.key, self.counters)
        self._uploads = {game_id: upload.sheet for game_id, upload in state.uploads.items()}

    def _host_who_plays_for(self, seated: list[Member]) -> list[Member]:
        """A host with no seat keeps the clock going for those who cannot connect."""
        people = [member for member in seated if member.is_person]
        is_needed = not people or any(member.no_device or member.stand_in for member in people)
        return [self.members[self.state.host]] if is_needed and self.state.host else []

    def _runner(self, match: Match) -> Runner:
        state = self.state
        levels: dict[int, Level] = {seat: "normal" for seat in state.bots if seat < 0}
        levels |= {seat: sitter.bot for seat, sitter in enumerate(self.roster) if sitter.bot}
        state.bots = {s: make_bot(self.game, levels[s], state.bots.get(s)) for s in levels}
        runner = Runner(match, state.bots, state.matches)
        runner.resume()
        return runner

    @property
    def phase(self) -> Phase:
        if self.runner is None:
            return "lobby"
        return "playing" if self.runner.standings is None else "finished"

    def new_step(self) -> Step:
        state, uploads = self.state, self._uploads
        return Step(
            self.now_ms,
            self._rng,
            self.roster,
            self.sheets,
            state.notes,
            self._timing,
            uploads.get(state.game),
            uploads=uploads,
            family_safe=state.family_safe,
        )

    def game_time(self, store_ms: int) -> int:
        counters = self.counters
        return counters.game_ms + (max(0, store_ms - counters.store_ms) if counters.ticking else 0)

    def ms_until(self, game_ms: int, store_ms: int) -> int:
        """How long a ticking clock will take to reach a game time."""
        if game_ms <= self.counters.game_ms:
            return 0
        return max(0, self.counters.store_ms + game_ms - self.counters.game_ms - store_ms)

    def forget_outage(self, store_ms: int, began_ms: int = 0) -> None:
        """Go on as if no time had passed since the outage began, or else since the last commit."""
        if self.counters.ticking:
            self.counters.game_ms = self.game_time(began_ms)
            self.counters.store_ms = store_ms + GRACE_MS
            self._encoded_counters = encode(self.counters)

    def change(self, make: Callable[[Self], T], store_ms: int) -> T:
        """Run `make` on the room. If it raises, the room is exactly as it was."""
        self.store_ms = store_ms
        self.now_ms = self.game_time(store_ms)
        news = self.news
        steps, reactions, log_from = len(news.steps), len(news.reactions), news.log_from
        sheet_changes = len(self.sheets.changes)
        matches, was_held = self.state.matches, self.state.holds_clock
        try:
            result = make(self)
            state = encode(self.state)
            if state != self.encoded_state or encode(self.counters) != self._encoded_counters:
                self._stamp(is_resumed=matches == self.state.matches and not was_held)
                self._encoded_counters, self.encoded_state = encode(self.counters), state
        except Exception:
            del news.steps[steps:], news.reactions[reactions:]
            news.log_from = log_from
            self.sheets.undo(sheet_changes)
            self.counters, self.state = decode_room(self._encoded_counters, self.encoded_state)
            self.sheets.issued = self.counters.sheets_issued
            self.index()
            raise
        return result

    def _stamp(self, is_resumed: bool) -> None:
        counters, ticking = self.counters, self._is_ticking()
        if not is_resumed:
            counters.store_ms = self.store_ms
        elif ticking and not counters.ticking:
            counters.store_ms = self.store_ms + GRACE_MS
        elif self.store_ms > counters.store_ms:
            counters.store_ms = self.store_ms
        counters.game_ms = self.now_ms
        counters.ticking = ticking
        counters.sheets_issued = self.sheets.issued

    def _is_ticking(self) -> bool:
        state = self.state
        if state.match is None or state.paused or not self.attendants:
            return False
        if not state.holds_clock:
            return True
        awaited = (self.roster[seat] for seat in state.match.awaited() if seat >= 0)
        return not any(sitter.presence == "here" for sitter in awaited)

    def unsaved(self) -> Write | None:
        """The write that would store all changes so far, if there are any."""
        counters, news = self._encoded_counters, self.news
        state = None if self.encoded_state == self._stored[1] else self.encoded_state
        if state is None and counters == self._stored[0] and not self.sheets.changes:
            return None
        log = encode(LogEntry(news.steps, news.reactions)) if news.steps or news.reactions else None
        sheets, version = self.sheets.changes, self.version + 1
        return Write(self.code, version, counters, state, sheets, log, news.log_from, news.lasting)

    def saved(self, write: Write | None) -> News:
        """Note that `unsaved()` has been stored, and hand over what to tell the connections."""
        if write is not None:
            self.version = write.version
            self._stored = (self._encoded_counters, self.encoded_state)
            self.sheets.keep()
        news, self.news = self.news, News()
        return news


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
        return Seat(member.id, None, member.away_since_ms, gone=True, removed=member.removed)
    bot = member.bot or member.stand_in or ("normal" if member.no_device else None)
    is_there = bot or member.connection or member.expected_back
    away_since_ms = None if is_there else member.away_since_ms
    return Seat(member.id, bot, away_since_ms, host=member.id == host, no_device=member.no_device)
