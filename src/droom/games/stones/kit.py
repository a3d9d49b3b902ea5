"""The ring and the cards that all three games use."""

from random import Random
from typing import Literal, TypeAlias, get_args

Card: TypeAlias = int
"""A day card is its number, and a night card is minus its number."""

Colour: TypeAlias = Literal["white", "blue", "green", "yellow", "red", "black"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
STONES = 30
TRILITHONS = 5
DAY_CARDS: tuple[Card, ...] = tuple(range(1, STONES + 1))
NIGHT_CARDS: tuple[Card, ...] = tuple(-card for card in DAY_CARDS)


def number(card: Card) -> int:
    return abs(card)


def is_night(card: Card) -> bool:
    return card < 0


def colour(card: Card) -> Colour:
    return COLOURS[(number(card) - 1) % len(COLOURS)]


def shuffled_deck(rng: Random) -> list[Card]:
    """All sixty cards. The top of a deck is the end of its list."""
    deck = [*DAY_CARDS, *NIGHT_CARDS]
    rng.shuffle(deck)
    return deck
