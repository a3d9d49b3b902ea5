"""The cards and the deck. States and views hold only names; `CARDS` says what a name means."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

Colour: TypeAlias = Literal["red", "yellow", "green", "blue"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
NUMBERS = range(10)

_POWER_COPIES = {"skip": 2, "reverse": 2, "draw2": 2, "fetch": 1, "dig": 1, "dump": 2}
_WILD_COPIES = {
    "wild": 4,
    "draw4": 4,
    "draw6": 2,
    "draw10": 1,
    "swap": 2,
    "scramble": 2,
    "deflect": 1,
}
_WEIGHTS = {"draw2": 2, "draw4": 4, "draw6": 6, "draw10": 10}
_KNOCKOUT_KINDS = {"dump", "draw6", "draw10"}


class Card(Struct, frozen=True):
    name: str
    kind: str
    """The name without its colour: "7", "skip", "draw4"."""
    colour: Colour | None
    """None for every kind of wild."""
    copies: int
    points: int
    number: int | None = None
    weight: int = 0
    """What it adds to the bill."""


def _all_cards() -> Iterator[Card]:
    for colour in COLOURS:
        for number in NUMBERS:
            copies = 2 if number else 1
            yield Card(f"{colour}-{number}", str(number), colour, copies, number, number)
        for kind, copies in _POWER_COPIES.items():
            yield Card(f"{colour}-{kind}", kind, colour, copies, 20, weight=_WEIGHTS.get(kind, 0))
    for kind, copies in _WILD_COPIES.items():
        yield Card(kind, kind, None, copies, 50, weight=_WEIGHTS.get(kind, 0))


CARDS = {card.name: card for card in _all_cards()}
WILDS = frozenset(_WILD_COPIES)
NAMED: dict[Colour | int, frozenset[str]] = {
    wanted: frozenset(card.name for card in CARDS.values() if wanted in (card.colour, card.number))
    for wanted in (*COLOURS, *NUMBERS)
}
"""The cards of each colour, and of each number."""

hand_order = {name: position for position, name in enumerate(CARDS)}.__getitem__
"""The sort key of a hand: by colour, numbers before powers, wilds last."""


def new_deck(seats: int, *, knockout: bool) -> list[str]:
    return [
        card.name
        for card in CARDS.values()
        if (knockout or card.kind not in _KNOCKOUT_KINDS) and (seats > 2 or card.kind != "scramble")
        for _ in range(card.copies)
    ]


def points_in(hand: Iterable[str]) -> int:
    return sum(CARDS[name].points for name in hand)
