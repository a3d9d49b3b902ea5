"""What a seat may do now, and why it may not do the rest."""

from functools import cache
from typing import Literal, TypeAlias

from droom.engine import Refused
from droom.games.drumbl.cards import CARDS, NAMED, WILDS, Colour
from droom.games.drumbl.state import Bill, Demand, Drawn, DrumblState

CardBar: TypeAlias = Literal[
    "not_your_turn", "no_match", "bill_unanswered", "no_stacking", "demand_unmet", "only_drawn_card"
]
DrawBar: TypeAlias = Literal["not_your_turn", "already_drawn", "demand_in_hand", "must_play"]

_REASONS: dict[CardBar | DrawBar, str] = {
    "not_your_turn": "It is not your turn.",
    "no_match": "That card matches neither the colour in force nor the top card.",
    "bill_unanswered": "A bill takes the deflect, or a draw card at least as heavy as the last.",
    "no_stacking": "Draw cards do not stack at this table: pay the bill or deflect it.",
    "demand_unmet": "A demand takes the named colour or number, or a wild.",
    "only_drawn_card": "After drawing, only the drawn card may be played.",
    "already_drawn": "You have drawn already: play that card or keep it.",
    "demand_in_hand": "You hold a card that was demanded, so you must answer.",
    "must_play": "At this table you must play if you can.",
}
_NOTHING: frozenset[str] = frozenset()
_ONLY_DEFLECT = frozenset({"deflect"})


def refusal(bar: CardBar | DrawBar) -> Refused:
    return Refused(bar, _REASONS[bar])


@cache
def matches(colour: Colour, top: str) -> frozenset[str]:
    """An ordinary turn takes the colour in force, the top card's number or kind, or a wild."""
    kind = CARDS[top].kind
    return NAMED[colour] | WILDS | {card.name for card in CARDS.values() if card.kind == kind}


@cache
def answers_to_bill(weight: int) -> frozenset[str]:
    """A bill is answered by the deflect, or by a draw at least as heavy as the last."""
    return _ONLY_DEFLECT | {card.name for card in CARDS.values() if card.weight >= weight}


@cache
def answers_to_demand(wanted: Colour | int) -> frozenset[str]:
    """A demand is answered by a named card, whatever is on top, or by any wild."""
    return NAMED[wanted] | WILDS


def accepted_cards(state: DrumblState, seat: int) -> tuple[frozenset[str], CardBar]:
    """The cards that the table would take from a seat, and what bars all the others."""
    facing = state.facing
    if seat != state.turn:
        top = state.pile[-1]
        return frozenset({top}) if is_open_to_jumps(state) else _NOTHING, "not_your_turn"
    if facing is None:
        return matches(state.colour, state.pile[-1]), "no_match"
    if isinstance(facing, Drawn):
        return frozenset({facing.card}), "only_drawn_card"
    if isinstance(facing, Demand):
        return answers_to_demand(facing.wanted), "demand_unmet"
    if "no_stacking" in state.house:
        return _ONLY_DEFLECT, "no_stacking"
    return answers_to_bill(facing.weight), "bill_unanswered"


def is_open_to_jumps(state: DrumblState) -> bool:
    """A coloured card's twin may be played out of turn, unless a bill or a demand is waiting."""
    return (
        "jump_in" in state.house
        and state.turn is not None
        and state.pile[-1] not in WILDS
        and not isinstance(state.facing, Bill | Demand)
    )


def can_jump_in(state: DrumblState, seat: int) -> bool:
    return seat != state.turn and is_open_to_jumps(state) and state.pile[-1] in state.hands[seat]


def draw_bar(state: DrumblState, seat: int) -> DrawBar | None:
    """What stops a seat from drawing, if anything does."""
    facing = state.facing
    if seat != state.turn:
        return "not_your_turn"
    if isinstance(facing, Drawn):
        return "already_drawn"
    hand = state.hands[seat]
    if isinstance(facing, Demand) and not NAMED[facing.wanted].isdisjoint(hand):
        return "demand_in_hand"
    if facing is None and "must_play" in state.house:
        return None if matches(state.colour, state.pile[-1]).isdisjoint(hand) else "must_play"
    return None


def can_keep(state: DrumblState, seat: int) -> bool:
    return seat == state.turn and isinstance(state.facing, Drawn) and "must_play" not in state.house
