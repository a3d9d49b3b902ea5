"""A match of Drumbl, secrets included."""

from typing import Literal, TypeAlias

from msgspec import Struct

from droom.engine import Clock, Tagged
from droom.games.drumbl.cards import Colour
from droom.games.drumbl.options import HouseRule, Mode

Out: TypeAlias = Literal["went_out", "knocked_out", "forfeited"]
Win: TypeAlias = Literal["went_out", "last_standing", "blocked"]


class Bill(Tagged):
    total: int
    weight: int
    """That of the last draw card played."""


class Demand(Tagged):
    wanted: Colour | int


class Drawn(Tagged):
    """A playable card has just been drawn, to be played or kept."""

    card: str


Facing: TypeAlias = Bill | Demand | Drawn | None


class RoundResult(Struct, frozen=True):
    winner: int
    how: Win
    points: tuple[int, ...]
    """What each seat gave the winner."""


class Chosen(Struct, frozen=True):
    """What was chosen along with the top card, in sight of the whole table."""

    seat: int
    target: int | None
    thrown: tuple[str, ...]


class Meanwhile(Struct, frozen=True, omit_defaults=True):
    """What has become of a hand since its player last moved. Events miss whoever is away."""

    new_round: bool = False
    """It was dealt while they were away."""
    hand_from: int | None = None
    """The seat that held it before a swap or a scramble."""
    swapped: bool = False
    moves: int = 0
    """The moves that the game has made for them, and the cards that those drew and played."""
    drawn: tuple[str, ...] = ()
    played: tuple[str, ...] = ()


class DrumblState(Struct, kw_only=True, omit_defaults=True):
    mode: Mode
    turn_seconds: int
    target: int | None
    knockout_at: int | None
    hand_size: int
    house: tuple[HouseRule, ...]

    scores: list[int]
    misses: list[int]
    """Each seat's missed turns in a row."""
    forfeits: list[int] = []
    """Seats, the earliest first."""
    finishers: list[int] = []
    """The seats that have earned a place in a race, the best first."""
    standings: list[int] | None = None

    round: int = 0
    opener: int
    deck: list[str] = []
    """Drawn from the end."""
    pile: list[str] = []
    """The top card is last."""
    hands: list[list[str]]
    """Each is kept sorted."""
    out: list[Out | None]
    knocked_points: list[int]
    """What each seat held when it was knocked out of this round; secret until it is scored."""
    knocked_hands: dict[int, list[str]] = {}
    """Those cards by seat, to be shown with the score."""
    meanwhile: dict[int, Meanwhile] = {}
    chosen: Chosen | None = None
    colour: Colour = "red"
    direction: int = 1
    empty_draws: int = 0
    """Turns in a row on which there was nothing to draw."""
    result: RoundResult | None = None

    turn: int | None = None
    facing: Facing = None
    decision: int = 0
    """The prompt. It rises once a step, so that it says nothing of what happened inside one."""
    clock: Clock

    def playing(self) -> list[int]:
        return [seat for seat, out in enumerate(self.out) if out is None]

    def is_full(self, seat: int) -> bool:
        return self.knockout_at is not None and len(self.hands[seat]) >= self.knockout_at

    def after(self, seat: int) -> int:
        """The next seat still playing, in the direction of play."""
        while True:
            seat = (seat + self.direction) % len(self.out)
            if self.out[seat] is None:
                return seat

    def in_turn_from(self, first: int) -> list[int]:
        """The seats still playing, in the order in which their turns come."""
        seats = len(self.out)
        return sorted(self.playing(), key=lambda seat: (seat - first) * self.direction % seats)
