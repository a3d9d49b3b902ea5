"""Tiny positions, written with only the cards that matter."""

from collections import Counter
from contextlib import contextmanager

import msgspec
import pytest

from droom.engine import Refused
from droom.games.drumbl import Drumbl
from droom.games.drumbl.cards import CARDS, hand_order
from droom.testing import Playout

GAME = Drumbl()


class Table(Playout):
    """Moves are made by whoever has the turn, unless a seat is given."""

    @property
    def turn(self):
        return self.state.turn

    @property
    def public(self):
        return self.view(None)

    @property
    def standings(self):
        return self.match.standings()

    def mine(self):
        return self.view(self.turn)

    def hand(self, seat):
        return " ".join(self.view(seat).hand)

    def playable(self):
        return self.mine().playable

    def play(self, card, seat=None, **choices):
        self.act(self.turn if seat is None else seat, {"type": "play", "card": card, **choices})

    def draw(self):
        self.act(self.turn, {"type": "draw"})

    def keep(self):
        self.act(self.turn, {"type": "keep"})

    def ms_left(self):
        return self.match.deadline(self.roster).at_ms - self.now_ms

    @contextmanager
    def refuses(self, code):
        before = msgspec.json.encode(self.state)
        with pytest.raises(Refused) as refusal:
            yield
        assert refusal.value.code == code
        assert msgspec.json.encode(self.state) == before


def deal(hands, top="red-5", deck=None, pile="", players=None, **options):
    """Seat 0 opens. `deck` lists cards as they will be drawn; left out, it is forty blue nines."""
    table = Table(GAME, players or [None] * len(hands), options)
    state = table.state
    state.hands = [sorted(hand.split(), key=hand_order) for hand in hands]
    state.deck = ["blue-9"] * 40 if deck is None else deck.split()[::-1]
    state.pile = [*pile.split(), top]
    state.colour = CARDS[top].colour
    state.turn = state.opener = 0
    return table


def cards(**copies):
    """`cards(blue_1=3)` is "blue-1 blue-1 blue-1"."""
    return " ".join(name.replace("_", "-") for name in Counter(copies).elements())
