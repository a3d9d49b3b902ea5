"""What one viewer may know, and the moves that it offers."""

from collections.abc import Iterator
from itertools import product

from msgspec import Struct

from droom.games.drumbl.actions import Action, Draw, Keep, Play
from droom.games.drumbl.cards import CARDS, COLOURS, NUMBERS, Colour, hand_order
from droom.games.drumbl.choices import MAY_ASK, NO_CHOICES, Choices, choices_for
from droom.games.drumbl.legal import CardBar, DrawBar, accepted_cards, can_keep, draw_bar
from droom.games.drumbl.options import HouseRule, Mode
from droom.games.drumbl.state import (
    Bill,
    Chosen,
    Demand,
    Drawn,
    DrumblState,
    Meanwhile,
    Out,
    RoundResult,
)


class DemandView(Struct, frozen=True, omit_defaults=True):
    colour: Colour | None = None
    number: int | None = None


_DEMANDS: dict[Colour | int, DemandView] = {
    **{colour: DemandView(colour=colour) for colour in COLOURS},
    **{number: DemandView(number=number) for number in NUMBERS},
}


class DrumblView(Struct, gc=False):
    seat: int | None
    turn: int | None
    direction: int
    round: int
    top: str
    chosen: Chosen | None
    colour: Colour
    counts: list[int]
    scores: list[int]
    deck: int
    out: list[Out | None]
    finishers: list[int]
    """The seats that have earned a place in a race, the best first."""
    misses: list[int]
    mode: Mode
    target: int | None
    knockout_at: int | None
    house: tuple[HouseRule, ...]
    bill: int = 0
    bill_weight: int = 0
    demand: DemandView | None = None
    result: RoundResult | None = None
    hands: list[list[str]] | None = None
    """Every hand in the history; once a round has been scored, the knocked-out ones too."""

    hand: list[str] = []
    playable: list[str] = []
    choices: dict[str, Choices] = {}
    """For each playable card that needs any."""
    drawn: str | None = None
    can_draw: bool = False
    can_keep: bool = False
    card_bar: CardBar = "not_your_turn"
    """The refusal that any other card in the hand would get."""
    draw_bar: DrawBar | None = "not_your_turn"
    meanwhile: Meanwhile | None = None


def view_of(state: DrumblState, viewer: int | None) -> DrumblView:
    # By position: with this many keywords Python builds a dict, five times a move.
    view = DrumblView(
        viewer,
        state.turn,
        state.direction,
        state.round,
        state.pile[-1],
        state.chosen,
        state.colour,
        list(map(len, state.hands)),
        state.scores[:],
        len(state.deck),
        state.out[:],
        state.finishers[:],
        state.misses[:],
        state.mode,
        state.target,
        state.knockout_at,
        state.house,
    )
    facing = state.facing
    if type(facing) is Bill:
        view.bill, view.bill_weight = facing.total, facing.weight
    elif type(facing) is Demand:
        view.demand = _DEMANDS[facing.wanted]
    if state.result:
        view.result = state.result
        view.hands = [state.knocked_hands.get(at, hand)[:] for at, hand in enumerate(state.hands)]
    if viewer is not None:
        view.hand = state.hands[viewer][:]
        if viewer in state.meanwhile:
            view.meanwhile = state.meanwhile[viewer]
        if viewer == state.turn or "jump_in" in state.house:
            _offer_moves(view, state, viewer)
    return view


def face_up(state: DrumblState) -> DrumblView:
    view = view_of(state, None)
    view.hands = view.hands or list(map(list.copy, state.hands))
    return view


def _offer_moves(view: DrumblView, state: DrumblState, seat: int) -> None:
    accepted, view.card_bar = accepted_cards(state, seat)
    view.playable = sorted(accepted.intersection(view.hand), key=hand_order)
    for name in view.playable:
        if name in MAY_ASK and (choices := choices_for(state, seat, name)) is not NO_CHOICES:
            view.choices[name] = choices
    view.draw_bar = draw_bar(state, seat)
    view.can_draw = view.draw_bar is None
    if seat == state.turn and isinstance(state.facing, Drawn):
        view.drawn = state.facing.card
        view.can_keep = can_keep(state, seat)


def moves_in(view: DrumblView) -> list[Action]:
    moves: list[Action] = [move for name in view.playable for move in _plays_of(view, name)]
    if view.can_draw:
        moves.append(Draw())
    if view.can_keep:
        moves.append(Keep())
    return moves


def _plays_of(view: DrumblView, name: str) -> Iterator[Play]:
    """Each way to play a card. A dump has too many, so it gets one for each number of cards."""
    choices = view.choices.get(name, NO_CHOICES)
    if choices.throw:
        dearest_first = sorted(choices.throw, key=lambda card: -CARDS[card].points)
        for count in range(len(dearest_first) + 1):
            yield Play(name, throw=dearest_first[:count])
        return
    for colour, number, target in product(
        COLOURS if choices.colour else (None,),
        NUMBERS if choices.number else (None,),
        choices.targets or (None,),
    ):
        yield Play(name, colour, number, target)
