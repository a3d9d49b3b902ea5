"""What must be chosen along with a card: a colour, a number, a seat, or cards to dump."""

from collections import Counter
from collections.abc import Collection

from msgspec import Struct

from droom.engine import Refused
from droom.games.drumbl.actions import Play
from droom.games.drumbl.cards import CARDS, COLOURS, NUMBERS, WILDS, Card
from droom.games.drumbl.options import HouseRule
from droom.games.drumbl.state import Bill, Demand, DrumblState

MAY_ASK = WILDS | {
    card.name for card in CARDS.values() if card.kind in {"fetch", "dig", "dump", "7"}
}
"""No other card ever needs a choice."""


class Choices(Struct, frozen=True, omit_defaults=True):
    colour: bool = False
    number: bool = False
    targets: tuple[int, ...] = ()
    """The seats that it can swap with."""
    throw: tuple[str, ...] = ()
    """The cards that it can shed."""


NO_CHOICES = Choices()
_COLOUR = Choices(colour=True)
_NUMBER = Choices(number=True)


def bounces(state: DrumblState, card: Card) -> bool:
    return card.kind == "deflect" and isinstance(state.facing, Bill | Demand)


def swaps(card: Card, house: Collection[HouseRule]) -> bool:
    return card.kind == "swap" or (card.number == 7 and "seven_zero" in house)


def rotates(card: Card, house: Collection[HouseRule]) -> bool:
    return card.kind == "scramble" or (card.number == 0 and "seven_zero" in house)


def last_card_ends_round(state: DrumblState) -> bool:
    return state.mode != "race" or state.out.count(None) == 2


def choices_for(state: DrumblState, seat: int, name: str) -> Choices:
    """The choices that would have an effect if a seat played this card from its hand."""
    if name not in MAY_ASK:
        return NO_CHOICES
    card = CARDS[name]
    hand = state.hands[seat]
    is_last = len(hand) == 1
    if (is_last and last_card_ends_round(state)) or bounces(state, card):
        return NO_CHOICES
    if swaps(card, state.house) and not is_last:
        targets = tuple(other for other in state.playing() if other != seat)
        return Choices(colour=card.colour is None, targets=targets)
    if card.colour is None or card.kind == "fetch":
        return _COLOUR
    if card.kind == "dig":
        return _NUMBER
    if card.kind == "dump":
        suit = [other for other in hand if CARDS[other].colour == card.colour]
        suit.remove(name)
        return Choices(throw=tuple(suit)) if suit else NO_CHOICES
    return NO_CHOICES


def check_choices(move: Play, choices: Choices, *, is_last: bool) -> None:
    """Refuse a missing or impossible choice. One that has no effect is not looked at."""
    if choices.colour and move.colour not in COLOURS:
        raise Refused("bad_colour", "Name a colour: red, yellow, green or blue.")
    if choices.number and move.number not in NUMBERS:
        raise Refused("bad_number", "Name a number from 0 to 9.")
    if choices.targets and move.target not in choices.targets:
        raise Refused("bad_swap", "Swap with another player who is still in the round.")
    sheds = move.throw and CARDS[move.card].kind == "dump" and not is_last
    if sheds and not Counter(move.throw) <= Counter(choices.throw):
        raise Refused("bad_dump", "A dump sheds only cards of its colour from your hand.")
