"""A whole game with typed answers, and no code to hold, blank or erase them."""

from typing import Annotated

from msgspec import Struct

from droom.engine import Options, SimpleGame, SimpleState, Tagged, named, typed


class Say(Tagged, omit_defaults=True):
    text: Annotated[str, typed(20)] = ""


class QuipState(SimpleState):
    said: list[str | None]
    shown: list[str] = []


class QuipView(Struct):
    shown: list[str]
    awaited: list[int] | None
    moves: list[Say]


class Quip(SimpleGame[Options, QuipState, Say, QuipView]):
    """All say something, and then all of it is shown. Whoever spoke wins."""

    id = "quip"
    title = "Quip"
    max_seats = 12
    user_content = "reviewed"
    has_secrets = False
    quiet_moves = True

    def set_up(self, options, step):
        return QuipState([None] * len(step.roster))

    def waiting_for(self, state):
        return [seat for seat, text in enumerate(state.said) if text is None]

    def make_move(self, state, seat, action, step):
        state.said[seat] = action.text
        state.for_host.append(action.text)

    def out_of_time_move(self, state, seat):
        return Say()

    def resume(self, state, step):
        state.shown = state.said[:]
        return False

    def view(self, state, viewer):
        awaited = self.awaited(state)
        return QuipView(state.shown[:], named(awaited), [Say()] if viewer in awaited else [])

    def results(self, state):
        return [bool(text) for text in state.said]
