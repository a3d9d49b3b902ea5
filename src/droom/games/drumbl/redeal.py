"""Changing everything that one viewer cannot see, so that tests can look for leaks."""

from random import Random

from msgspec.structs import replace

from droom.games.drumbl.cards import hand_order, points_in
from droom.games.drumbl.legal import matches
from droom.games.drumbl.state import Drawn, DrumblState


def redeal(state: DrumblState, viewer: int | None, rng: Random) -> None:
    hidden = [] if state.result else [seat for seat in range(len(state.hands)) if seat != viewer]
    cards = [*state.deck, *state.pile[:-1], *(c for seat in hidden for c in state.hands[seat])]
    rng.shuffle(cards)

    set_aside: dict[int | None, list[str]] = {}
    if isinstance(state.facing, Drawn) and state.turn != viewer:
        # The pause after a draw shows that the card is playable, but not which it is.
        playable = matches(state.colour, state.pile[-1])
        state.facing = Drawn(next(card for card in cards if card in playable))
        cards.remove(state.facing.card)
        set_aside[state.turn] = [state.facing.card]

    for seat in hidden:
        if seat in state.knocked_hands:
            state.knocked_hands[seat] = rng.choices(state.pile, k=len(state.knocked_hands[seat]))
            state.knocked_points[seat] = points_in(state.knocked_hands[seat])
        hand = set_aside.get(seat, [])
        hand += [cards.pop() for _ in range(len(state.hands[seat]) - len(hand))]
        state.hands[seat] = sorted(hand, key=hand_order)
        if so_far := state.meanwhile.get(seat):
            state.meanwhile[seat] = replace(so_far, drawn=tuple(hand[: len(so_far.drawn)]))
    state.deck, state.pile[:-1] = cards[: len(state.deck)], cards[len(state.deck) :]
