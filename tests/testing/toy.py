"""A sound little game, for tests to break in one way at a time."""

from msgspec import Struct

from droom.engine import Clock, Game, Options, Refused, Tagged, places_by


class ToyOptions(Options, frozen=True):
    pass


class Bury(Tagged):
    card: int


class Buried(Tagged):
    seat: int
    card: int | None = None


class ToyState(Struct):
    hands: list[list[int]]
    buried: list[list[int]]
    clock: Clock
    moves: int = 0


class ToyView(Struct):
    counts: list[int]
    playable: list[int]
    gossip: int | None = None


class Toy(Game[ToyOptions, ToyState, Bury, ToyView]):
    """In turn, each buries a card face down. The highest last card wins."""

    id = "toy"
    title = "Toy"
    min_seats = max_seats = 3
    event_type = Buried

    def start(self, options, step):
        deck = step.rng.sample(range(12), 12)
        return ToyState([deck[seat::3] for seat in range(3)], [[], [], []], step.clock(10))

    def apply(self, state, seat, action, step):
        if action.card not in state.hands[seat]:
            raise Refused("not_held", "You do not hold that card.")
        state.hands[seat].remove(action.card)
        state.buried[seat].append(action.card)
        state.moves += 1
        state.clock = step.clock(10)
        step.tell_all(Buried(seat))

    def on_deadline(self, state, step):
        (seat,) = self.awaited(state)
        self.apply(state, seat, Bury(state.hands[seat][0]), step)

    def view_for(self, state, viewer):
        playable = state.hands[viewer.seat][:] if viewer.seat in self.awaited(state) else []
        return ToyView([len(hand) for hand in state.hands], playable)

    def moves(self, view):
        return [Bury(card) for card in view.playable]

    def awaited(self, state):
        return [] if self.standings(state) else [state.moves % 3]

    def prompt(self, state, seat):
        return state.moves if seat in self.awaited(state) else None

    def standings(self, state):
        return places_by(state.hands) if state.moves == 9 else None

    def redeal(self, state, viewer, rng):
        piles = [*state.buried, *(hand for seat, hand in enumerate(state.hands) if seat != viewer)]
        cards = [card for pile in piles for card in pile]
        rng.shuffle(cards)
        for pile in piles:
            pile[:] = [cards.pop() for _ in pile]

    def pieces(self, state):
        return [card for pile in state.hands + state.buried for card in pile]
