"""Moving cards and the turn round the table. What allows each movement is in `rules`."""

from bisect import insort

from msgspec.structs import replace

from droom.engine import Step
from droom.games.drumbl.cards import hand_order
from droom.games.drumbl.events import DrawReason, Drew, Reshuffled, Rotated, Swapped
from droom.games.drumbl.options import TURN_SECONDS
from droom.games.drumbl.state import DrumblState, Facing, Meanwhile, Out


def give_turn(state: DrumblState, seat: int, step: Step, facing: Facing = None) -> None:
    state.turn = seat
    state.facing = facing
    state.clock = step.clock(state.turn_seconds, TURN_SECONDS)


def take_cards(
    state: DrumblState,
    seat: int,
    count: int,
    reason: DrawReason,
    step: Step,
    until: frozenset[str] = frozenset(),
) -> list[str]:
    """Draw `count` cards, stopping early at one in `until` or when there are no more."""
    cards: list[str] = []
    while len(cards) < count and (state.deck or _rebuild_deck(state, step)):
        card = state.deck.pop()
        cards.append(card)
        insort(state.hands[seat], card, key=hand_order)
        if card in until:
            break
    others = [other for other in range(len(state.hands)) if other != seat]
    # Cards that knock a player out go under the pile unseen.
    step.tell((seat,), Drew(seat, len(cards), reason, None if state.is_full(seat) else cards))
    step.tell((None, *others), Drew(seat, len(cards), reason, None))
    return cards


def _rebuild_deck(state: DrumblState, step: Step) -> bool:
    if len(state.pile) == 1:
        return False
    state.deck, state.pile = state.pile[:-1], state.pile[-1:]
    step.rng.shuffle(state.deck)
    step.tell_all(Reshuffled())
    return True


def swap_hands(state: DrumblState, seat: int, target: int, step: Step) -> None:
    _hand_over(state, {seat: target, target: seat}, swapped=True)
    step.tell_all(Swapped(seat, target))


def rotate_hands(state: DrumblState, seat: int, step: Step) -> None:
    seats = state.in_turn_from(seat)
    _hand_over(state, {giver: state.after(giver) for giver in seats}, swapped=False)
    step.tell_all(Rotated(seats))


def _hand_over(state: DrumblState, takers: dict[int, int], *, swapped: bool) -> None:
    hands = list(state.hands)
    for giver, taker in takers.items():
        state.hands[taker] = hands[giver]
        so_far = state.meanwhile.get(taker, Meanwhile())
        state.meanwhile[taker] = replace(so_far, hand_from=giver, swapped=swapped, drawn=())


def put_out(state: DrumblState, seat: int, why: Out) -> None:
    """Take a seat out of play. Its cards go under the pile."""
    state.out[seat] = why
    state.pile[:0] = state.hands[seat]
    state.hands[seat] = []
    state.meanwhile.pop(seat, None)
    state.empty_draws = 0
