"""A room in memory: its state, its game clock, and changes that happen wholly or not at all."""

from collections.abc import Callable
from functools import cached_property
from typing import Self, TypeVar

import msgspec

from droom.engine import (
    Level,
    Roster,
    Seat,
    Sheets,
    Step,
    find_game,
    installed_games,
    make_bot,
    read_options,
)
from droom.engine.chance import KeyedRandom
from droom.engine.clock import Timing
from droom.engine.runner import Runner
from droom.protocol.commands import Reaction
from droom.protocol.updates import Phase
from droom.rooms.model.formats import read_counters, read_state
from droom.rooms.model.ledger import Ledger
from droom.rooms.model.line_up import LineUp, line_up
from droom.rooms.model.members import (
    Absent,
    Away,
    BotMember,
    Dropped,
    LongAway,
    Member,
    NoDevice,
    Person,
    Removed,
)
from droom.rooms.model.options import salvage_choices
from droom.rooms.model.state import (
    ROOM_FORMAT,
    Counters,
    LogEntry,
    LoggedStep,
    Play,
    Seating,
    State,
    encode,
)
from droom.store import Stored, Write

T = TypeVar("T")

GRACE_MS = 5000
"""How long the game clock waits after an outage or an empty room, while the others reconnect."""

RETURN_MS = 5000
"""How long a game takes a dropped person to be still there, so that a reload decides no vote."""

DEALT_IN_MS = 600_000
"""How long someone who is away is still dealt into new games."""


class Changes(msgspec.Struct):
    """What has happened since the room was last stored."""

    steps: list[LoggedStep] = []
    reactions: list[tuple[int, Reaction]] = []
    affected: set[int | None] | None = msgspec.field(default_factory=set)
    """The seats whose view of the game may have changed; None for anyone's."""
    rearranged: bool = False
    """Whether the description of the room may have changed."""
    log_from: int | None = None
    """The log is no longer needed before this version."""
    erases: bool = False
    """Someone was removed, so nothing that has been dropped may linger in the store."""


class Room:
    def __init__(
        self, code: str, stored: Stored, pace: float, earlier: "Room | None" = None
    ) -> None:
        """`earlier` is the room that this one replaces, if `stored` has only what is newer."""
        self.code = code
        self.version = stored.version
        self.pace = pace
        self.sheets: Sheets = _catch_up(earlier.sheets if earlier else Sheets(), stored)
        self.changes = Changes()
        self._stored = (stored.counters, stored.state)
        self.counters = counters = read_counters(stored.counters)
        stored_format, counters.format = counters.format, ROOM_FORMAT
        self.is_upgraded = stored_format < ROOM_FORMAT
        self.sheets.issued = counters.sheets_issued
        self.state = read_state(stored.state, stored_format, self.sheets, stored.saved_ms)
        counters.sheets_issued = self.sheets.issued
        for game_id in self.state.choices.keys() & installed_games():
            chosen = self.state.choices[game_id]
            self.state.choices[game_id] = salvage_choices(find_game(game_id), chosen)
        if self.state.once:
            self.state.once = salvage_choices(find_game(self.state.game), self.state.once)
        ledger = earlier._ledger if earlier else Ledger()
        self._ledger: Ledger = ledger.following(self.sheets.encoded(self.state.ledger or ""))
        self.index()
        # What has just been migrated is stored, all parts together, with the next change.
        self._encoded_counters, self.encoded_state = encode(counters), encode(self.state)
        self.now_ms = counters.game_ms
        """The game time of the change being made."""
        self.store_ms = counters.store_ms
        """The store's clock at that change."""
        self.calendar_ms = self.saved_ms = stored.saved_ms
        """The time of day at that change, and at the last that was stored."""

    def index(self) -> None:
        """Work out again what follows from the members and settings."""
        state, play = self.state, self.state.play
        for derived in ("line_up", "_is_prepared"):
            vars(self).pop(derived, None)
        self.game = find_game(state.game)
        self.people = {each: p for p in state.people for each in (p.id, *p.former_ids)}
        self.members: dict[int, Member] = {**{m.id: m for m in state.members}, **self.people}
        seats = play.seats if play else []
        self.seat_of = {self.members[m].id: n for n, seat in enumerate(seats) for m in seat.members}
        self.roster: Roster = [self.sitter(seat) for seat in seats]
        self.runner = self._runner(play) if play else None
        seated = [self.people[member] for member in self.seat_of if member in self.people]
        dropped = (person.where.since_ms for person in seated if isinstance(person.where, Dropped))
        self.absence_due_ms = min((since + RETURN_MS for since in dropped), default=None)
        """The game time at which the game must next be told that someone has dropped."""
        lately = (where.seen_ms for _, where in self.lately_away())
        self.long_absence_due_ms = min((seen + DEALT_IN_MS for seen in lately), default=None)
        """The time of day at which someone is next left out of new games."""
        # A host with no seat keeps the clock going for those who cannot connect.
        for_others = any(s.stand_in for s in seats) or any(each.no_device for each in self.roster)
        if play and (for_others or all(each.gone or each.bot for each in self.roster)):
            seated.append(self.people[state.host])
        self.attendants = [person for person in seated if person.connection]
        """The clock stands still while there are none."""
        self._timing = Timing(state.clocks, self.pace)
        self._rng = KeyedRandom(state.key, self.counters)
        self._uploads = {game_id: upload.sheet for game_id, upload in state.uploads.items()}

    def sitter(self, seating: Seating) -> Seat:
        """What a game is told of a seat."""
        first, *partners = seating.members
        if isinstance(bot := self.members[first], BotMember):
            return Seat(first, away_since_ms=0, gone=True) if bot.gone else Seat(first, bot.level)
        people = [self.people[member] for member in seating.members]
        # Those with no device come and go with those whose device they share.
        holders = [person for person in people if not isinstance(person.where, NoDevice)]
        staying = [person.where for person in holders if not person.gone]
        gone = bool(holders) and not staying
        stand_in = None if gone else seating.stand_in
        is_away = all(isinstance(where, Away) for where in staying) and not stand_in
        absences = (person.where.since_ms for person in people if isinstance(person.where, Absent))
        return Seat(
            first,
            stand_in,
            max(absences, default=None) if is_away else None,
            gone=gone,
            host=not gone and self.state.host in seating.members,
            no_device=not (holders or stand_in),
            removed=gone and all(isinstance(person.where, Removed) for person in holders),
            partners=tuple(partners),
            partly_removed=any(isinstance(person.where, Removed) for person in people),
        )

    def lately_away(self) -> list[tuple[Person, Absent]]:
        """While a game is on, someone who has dropped is not away until it has been told."""
        kinds = Away if self.phase == "playing" else Away | Dropped
        absent = ((p, p.where) for p in self.state.people if isinstance(p.where, Absent))
        return [(p, w) for p, w in absent if isinstance(w, kinds) and not isinstance(w, LongAway)]

    def next_roster(self) -> Roster:
        return [self.sitter(Seating([each.id for each in seat])) for seat in self.line_up.seats]

    def _runner(self, play: Play) -> Runner:
        levels: dict[int, Level] = {seat: "normal" for seat in play.memories if seat < 0}
        levels |= {seat: sitter.bot for seat, sitter in enumerate(self.roster) if sitter.bot}
        play.memories = {s: make_bot(self.game, levels[s], play.memories.get(s)) for s in levels}
        runner = Runner(play.match, play.memories, self.state.matches)
        runner.resume()
        return runner

    @cached_property
    def line_up(self) -> LineUp:
        return line_up(self.state)

    @property
    def ledger(self) -> Ledger:
        return self._ledger.following(self.sheets.encoded(self.state.ledger or ""))

    @property
    def phase(self) -> Phase:
        if self.runner is None:
            return "lobby"
        return "playing" if self.runner.standings is None else "finished"

    def is_playing(self, person: Person) -> bool:
        return self.phase == "playing" and person.id in self.seat_of

    @property
    def is_paused(self) -> bool:
        return self.state.play is not None and self.state.play.pause is not None

    @property
    def is_lasting(self) -> bool:
        """Whether it holds something that people made, and so is kept for long."""
        return self._is_prepared or self.ledger.shared_games > 0

    @cached_property
    def _is_prepared(self) -> bool:
        state = self.state
        games = map(find_game, state.choices.keys() & installed_games())
        return (
            bool(state.uploads)
            or any(isinstance(person.where, NoDevice) for person in state.people)
            or any(
                g.lobby.is_prepared(read_options(g.options_type, state.choices[g.id]))
                for g in games
            )
        )

    def new_step(self) -> Step:
        kept = (self.sheets, self.state.notes, self._timing, self._uploads, self.line_up.party)
        return Step(self.now_ms, self._rng, self.roster, *kept, self.state.matches)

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
        changes = self.changes
        steps, reactions, log_from = len(changes.steps), len(changes.reactions), changes.log_from
        sheet_changes = len(self.sheets.changes)
        matches, was_held = self.state.matches, self._is_held()
        try:
            result = make(self)
            state = encode(self.state)
            if state != self.encoded_state or encode(self.counters) != self._encoded_counters:
                self._stamp(is_resumed=matches == self.state.matches and not was_held)
                self._encoded_counters, self.encoded_state = encode(self.counters), state
        except Exception:
            del changes.steps[steps:], changes.reactions[reactions:]
            changes.log_from = log_from
            self.sheets.undo(sheet_changes)
            self.counters = msgspec.json.decode(self._encoded_counters, type=Counters)
            self.state = msgspec.json.decode(self.encoded_state, type=State)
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

    def _is_held(self) -> bool:
        return self.state.play is not None and self.state.play.progress == "held"

    def _is_ticking(self) -> bool:
        play = self.state.play
        if play is None or play.pause or not self.attendants:
            return False
        if play.progress != "held":
            return True
        awaited = (self.roster[seat] for seat in play.match.awaited() if seat >= 0)
        return not any(sitter.presence == "here" for sitter in awaited)

    def unsaved(self) -> Write | None:
        """The write that would store all changes so far, if there are any."""
        counters, changes, sheets = self._encoded_counters, self.changes, self.sheets.changes
        state = None if self.encoded_state == self._stored[1] else self.encoded_state
        if state is None and counters == self._stored[0] and not sheets:
            return None
        write = Write(self.code, self.version + 1, counters, state, sheets)
        if changes.steps or changes.reactions:
            write.log = encode(LogEntry(changes.steps, changes.reactions))
        write.log_from, write.erases = changes.log_from, changes.erases
        write.lasting = self.is_lasting
        return write

    def saved(self, write: Write | None) -> Changes:
        """Note that `unsaved()` has been stored, and hand over what to tell the connections."""
        if write is not None:
            self.version, self.saved_ms = write.version, self.calendar_ms
            self._stored = (self._encoded_counters, self.encoded_state)
            self.sheets.keep()
        changes, self.changes = self.changes, Changes()
        return changes


def _catch_up(sheets: Sheets, stored: Stored) -> Sheets:
    sheets.undo()
    for dropped in set(sheets.ids()).difference(stored.sheet_ids):
        sheets.drop(dropped)
    sheets.keep()
    sheets.load(stored.sheets)
    return sheets
