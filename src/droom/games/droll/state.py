"""A game of Droll, secrets included. Drawings and scored dice are in sheets, which it names."""

from typing import Literal, TypeAlias

from msgspec import Struct, field

from droom.engine import Clock, Seat, Tagged
from droom.games.droll.options import DrollOptions
from droom.games.droll.words import Theme, Verdict

Sitter: TypeAlias = Literal["person", "away", "bot", "gone"]
Foul: TypeAlias = Literal["uncalled", "called", "upheld"]


def sitter_of(seat: Seat) -> Sitter:
    if seat.gone:
        return "gone"
    if seat.bot is not None:
        return "bot"
    return "person" if seat.is_connected_person else "away"


class Landing(Struct, frozen=True):
    """How a rolled die lies."""

    place: int
    """Its position in the ring of dice."""
    angle: int
    visible: str
    """The sheet of five faces: the top, then the sides."""
    bottom: str
    """The sheet of the sixth."""


class Die(Struct):
    owner: int
    card: tuple[Theme, Theme]
    draft: str
    """The sheet of the owner's edits, until the roll."""
    guesses: list[str]
    """By the guesser's seat."""
    choice: int = 0
    landing: Landing | None = None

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


class Ballot(Struct):
    caller: int
    guesser: int | None
    """Whose verdict is in question; None for a foul."""
    clock: Clock
    ayes: list[int]
    noes: list[int]
    undecided: list[int]


class Choosing(Tagged):
    pass


class Drawing(Tagged):
    pass


class Guessing(Tagged):
    countdown_by: int | None = None


class Scoring(Tagged):
    position: int
    """Which of the turn's dice is up."""
    answers: list[Answer]
    foul: Foul = "uncalled"
    ballot: Ballot | None = None


class Finished(Tagged):
    pass


Phase: TypeAlias = Choosing | Drawing | Guessing | Scoring | Finished


class Dealt(Struct):
    """What this game has used, so that nothing comes up twice."""

    pack: str | None
    """The sheet of the host's themes."""
    cards: list[int] = []
    pack_themes: list[int] = []


class DrollState(Struct):
    options: DrollOptions
    sitters: list[Sitter]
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

    def seats(self, *sitters: Sitter) -> list[int]:
        return [seat for seat, sitter in enumerate(self.sitters) if sitter in sitters]

    def die_of(self, seat: int | None) -> Die | None:
        return next((die for die in self.dice if die.owner == seat), None)

    def enter(self, phase: Phase, clock: Clock) -> None:
        self.phase = phase
        self.clock = clock
        self.ask_again()

    def ask_again(self) -> None:
        self.decision += 1
        self.ready = []
