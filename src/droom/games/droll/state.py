"""A game of Droll, secrets included. It holds only marks for drawings and guesses."""

from typing import Any, Literal, TypeAlias

from msgspec import UNSET, Struct, UnsetType, field

from droom.engine import Clock, Presence, Roster, Tagged
from droom.engine.together import Absences
from droom.games.droll.options import DrollOptions
from droom.words.judging import Verdict
from droom.words.theme import Theme

Foul: TypeAlias = Literal["uncalled", "called", "upheld"]

COLOURS = 6
"""And so the most dice that lie on the table at once."""
MOST_VOTERS = 12


class Landing(Struct, frozen=True):
    """How a rolled die lies."""

    place: int
    """Its position in the ring of dice."""
    angle: int
    visible: str
    """The sheet of five faces: the top, then the sides."""
    bottom: str
    """The sheet of the sixth."""
    colour: int
    artists: list[int]
    """Who drew each of the six."""


class Share(Struct):
    """One artist's part of a die."""

    artist: int
    size: int
    """How many faces. The artist numbers them from 0."""
    draft: str
    """The sheet of the artist's edits, until pens are down."""
    faces: list[str] = []
    """From when it is handed in until it is rolled: their marks, with "" for a blank face."""


class Die(Struct):
    shares: list[Share]
    card: tuple[Theme, ...]
    """Two themes to choose from, or the one that a crew is given."""
    guesses: list[str | None] = []
    """While it is on the table: for each seat there was at the roll; None if it may not guess."""
    sightings: dict[int, list[str]] = {}
    """What each bot says that it saw."""
    choice: int = 0
    landing: Landing | None = None

    @property
    def owner(self) -> int:
        return self.shares[0].artist

    @property
    def crew(self) -> list[int]:
        return [share.artist for share in self.shares]

    @property
    def faces(self) -> list[str]:
        return [mark for share in self.shares for mark in share.faces]

    def guess_of(self, seat: int | None) -> str | None:
        """None for one who may not guess this die."""
        return self.guesses[seat] if seat is not None and seat < len(self.guesses) else None

    def is_withdrawn(self, roster: Roster) -> bool:
        """All who drew it have been removed, so it is passed over."""
        return all(roster[share.artist].removed for share in self.shares)

    @property
    def theme(self) -> Theme:
        return self.card[self.choice]

    @property
    def landed(self) -> Landing:
        assert self.landing is not None, "the die has not been rolled"
        return self.landing


class Answer(Struct, frozen=True):
    """A guess that has been shown."""

    guesser: int
    text: str
    verdict: Verdict
    """What the judge said."""
    right: bool
    """Whether it scores, after any vote."""
    challenged: bool = False
    same_as: int | UnsetType = UNSET
    """In a party, the first seat that made an equal guess."""
    saw: list[str] | UnsetType = UNSET
    """What a bot made out, and so why it guessed this."""

    @property
    def group(self) -> int:
        return self.guesser if self.same_as is UNSET else self.same_as


class Exhibit(Struct):
    """An entry of the gallery's sheet."""

    turn: int
    owner: int
    theme: str
    faces: list[Any]
    """The top, the four sides, the bottom."""
    answers: list[Answer]
    fouled: bool
    colour: int
    artists: list[int]
    """Who drew each face."""


class Ballot(Struct):
    caller: int
    guesser: int | None
    """Whose verdict is in question; None for a foul."""
    clock: Clock
    ayes: list[int]
    noes: list[int]
    undecided: list[int]
    by_host: bool = False


class Choosing(Tagged):
    pass


class Drawing(Tagged):
    pass


class Reviewing(Tagged):
    """Pens are down and the table is empty. Only the host's review makes this last."""


class Guessing(Tagged):
    countdown_by: int | None = None
    untimed: bool = False
    """The room's clocks are off, so there is no countdown to start."""


class Scoring(Tagged):
    position: int
    """Which of the roll's dice is up."""
    answers: list[Answer]
    foul: Foul = "uncalled"
    ballot: Ballot | None = None
    build_up_ms: int = 0
    asking: list[int] = []
    """Who is about to call a vote."""
    hold: Clock | None = None
    held_ms: int = 0

    def answer_of(self, guesser: int | None) -> Answer | None:
        return next((answer for answer in self.answers if answer.guesser == guesser), None)


class Finished(Tagged):
    pass


Phase: TypeAlias = Choosing | Drawing | Reviewing | Guessing | Scoring | Finished


class Dealt(Struct):
    """What this game has used, so that nothing comes up twice."""

    pack: str | None
    """The sheet of the host's themes."""
    cards: list[int] = []
    pack_themes: list[int] = []
    held: dict[int, list[int]] = {}
    """Which of the host's themes each seat has had."""
    spent: int = 0
    """How many of `cards` belong to turns that are over."""


class DrollState(Struct):
    options: DrollOptions
    sitters: list[Presence]
    scores: list[int]
    dealt: Dealt
    gallery: str
    """The sheet of scored dice."""
    clock: Clock
    phase: Phase = field(default_factory=Choosing)
    turn: int = 0
    decision: int = 0
    dice: list[Die] = []
    ready: list[int] = []
    roll: int = 1
    """Which roll is on the table, or comes next."""
    to_come: list[list[int]] = []
    """The owners of each later roll's dice."""
    last_call: Clock | None = None
    """Runs beside `clock` while only a crowd's stragglers are awaited."""
    absences: Absences = field(default_factory=Absences)
    host: int | None = None
    family_safe: bool = False
    unmigrated: dict[int, Any] | None = None
    """Set only until `migrations.adopt` has run."""

    @property
    def table(self) -> list[Die]:
        """The dice of this roll, in the order of scoring."""
        return sorted((die for die in self.dice if die.landing), key=lambda die: die.landed.colour)

    @property
    def is_party(self) -> bool:
        """Whether there are too many seats for each to keep a colour."""
        return len(self.sitters) > COLOURS

    @property
    def shares(self) -> list[Share]:
        return [share for die in self.dice for share in die.shares]

    @property
    def has_crews(self) -> bool:
        return any(len(die.shares) > 1 for die in self.dice)

    @property
    def is_crowd(self) -> bool:
        return len(self.sitters) > MOST_VOTERS and len(self.seats("here", "away")) > MOST_VOTERS

    @property
    def host_decides(self) -> bool:
        return self.family_safe or self.is_crowd

    def seats(self, *sitters: Presence) -> list[int]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter in sitters]

    def work_of(self, seat: int | None) -> tuple[Die, Share] | None:
        """The die that a seat draws on this turn, and its part of it."""
        for die in self.dice:
            for share in die.shares:
                if share.artist == seat:
                    return die, share
        return None

    def enter(self, phase: Phase, clock: Clock) -> None:
        self.phase = phase
        self.clock = clock
        self.ask_again()

    def ask_again(self) -> None:
        self.decision += 1
        self.ready = []
        self.last_call = None
