"""Offerings' side of the game contract."""

from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import Any

from droom.engine import SimpleGame, Step, Variant
from droom.games.stones.offerings import rules
from droom.games.stones.offerings.actions import Action, Bid
from droom.games.stones.offerings.bots import EasyBot, HardBot, NormalBot
from droom.games.stones.offerings.events import Event
from droom.games.stones.offerings.state import OfferingsState
from droom.games.stones.offerings.view import OfferingsView, view_of
from droom.games.stones.table import StoneOptions, minutes_for


class Offerings(SimpleGame[StoneOptions, OfferingsState, Action, OfferingsView]):
    id = "offerings"
    title = "Offerings"
    max_seats = 10
    position = 4
    variants = (
        Variant("standard", minutes=3),
        Variant("quick", minutes=2, options={"decision_seconds": 10}),
    )
    bots = {"easy": EasyBot, "normal": NormalBot, "hard": HardBot}
    event_type = Event
    state_format = 2
    checks_moves = True
    all_at_once = True
    user_content = "none"

    def set_up(self, options: StoneOptions, step: Step) -> OfferingsState:
        return rules.lay_out(options, step)

    def make_move(self, state: OfferingsState, seat: int, action: Action, step: Step) -> None:
        rules.seal_bid(state, seat, action.amount, step)

    def out_of_time_move(self, state: OfferingsState, seat: int) -> Action:
        return Bid(min(state.bids_left[seat]))

    def resume(self, state: OfferingsState, step: Step) -> bool:
        if len(state.outcomes) == len(state.cards):
            return False
        rules.offer_next_card(state, step)
        return True

    def waiting_for(self, state: OfferingsState) -> Sequence[int]:
        return rules.yet_to_bid(state)

    def results(self, state: OfferingsState) -> Sequence[int]:
        return state.scores

    def view(self, state: OfferingsState, viewer: int | None) -> OfferingsView:
        return view_of(state, viewer, self.awaited(state))

    def reveal(self, state: OfferingsState) -> OfferingsView:
        return view_of(state, None, self.awaited(state), face_up=True)

    def moves(self, view: OfferingsView) -> Sequence[Action]:
        return [Bid(amount) for amount in view.playable]

    def estimate_minutes(self, options: StoneOptions, seats: int) -> float:
        cards = len(rules.BIDS)
        reveals = cards * rules.reveal_seconds(seats)
        return minutes_for(cards, options.decision_seconds, reveals, deciders=seats)

    def migrate(self, state: dict[str, Any], from_format: int) -> dict[str, Any]:
        # Format 1 worked its prompt out, and a move that was sent with that one must still count.
        return state | {"decision": len(state["outcomes"])}

    def redeal(self, state: OfferingsState, viewer: int | None, rng: Random) -> None:
        sealed = state.sealed or []
        for seat, bid in enumerate(sealed):
            if bid is not None and seat != viewer:
                sealed[seat] = rng.choice(state.bids_left[seat])

    def pieces(self, state: OfferingsState) -> Iterator[Hashable]:
        yield from state.cards
        for seat, bids in enumerate(state.bids_left):
            yield from ((seat, bid) for bid in bids)
        for outcome in state.outcomes:
            yield from enumerate(outcome.bids)
