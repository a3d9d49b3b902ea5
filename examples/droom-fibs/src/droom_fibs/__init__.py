"""Fibs: liar's dice in which every bid is one higher than the last."""

from random import Random
from typing import Annotated

from msgspec import Struct

from droom.engine import Bot, Context, Options, SimpleGame, SimpleState, Step, Tagged, option

STAR = 1  # Counts as any face, so it cannot be bid.
FACES = range(2, 7)


class FibsOptions(Options, frozen=True):
    dice: Annotated[int, option(low=1, high=5, choices=(2, 3, 4, 5))] = 4


class Bid(Tagged):
    face: int


class Call(Tagged):
    """Say that the last bid is a fib."""


class Claimed(Tagged):
    seat: int
    count: int
    face: int


class Called(Tagged):
    seat: int
    loser: int
    found: int


class FibsState(SimpleState):
    cups: list[list[int]]
    turn: int
    claims: list[Claimed] = []
    call: Called | None = None


class FibsView(Struct):
    cups: list[list[int | None]]
    turn: int | None
    claims: list[Claimed]
    call: Called | None
    moves: list[Bid | Call]


class Bluffer(Bot[FibsView, Bid | Call]):
    def choose(self, view: FibsView, context: Context) -> Bid | Call:
        dice = [die for cup in view.cups for die in cup]
        seen = {face: dice.count(face) + dice.count(STAR) for face in FACES}
        hoped_for = dice.count(None) / 3 + context.rng.uniform(0, 0.8)
        doubts = view.claims and len(view.claims) > seen[view.claims[-1].face] + hoped_for
        bid = Bid(max(FACES, key=lambda face: seen[face] + context.rng.uniform(0, 1.6)))
        return Call() if doubts or bid not in view.moves else bid


class Fibs(SimpleGame[FibsOptions, FibsState, Bid | Call, FibsView]):
    id = "fibs"
    title = "Fibs"
    max_seats = 6
    bots = {"normal": Bluffer}
    event_type = Claimed | Called

    def set_up(self, options: FibsOptions, step: Step) -> FibsState:
        cups = [roll(options.dice, step.rng) for _ in step.roster]
        return FibsState(cups, turn=step.rng.randrange(len(cups)))

    def waiting_for(self, state: FibsState) -> list[int]:
        return [] if state.call else [state.turn]

    def make_move(self, state: FibsState, seat: int, action: Bid | Call, step: Step) -> None:
        if isinstance(action, Bid):
            state.claims.append(Claimed(seat, len(state.claims) + 1, action.face))
            state.turn = (seat + 1) % len(state.cups)
            step.tell_all(state.claims[-1])
        else:
            claim = state.claims[-1]
            found = sum(die in (claim.face, STAR) for cup in state.cups for die in cup)
            state.call = Called(seat, seat if found >= claim.count else claim.seat, found)
            state.turn, state.clock = state.call.loser, step.pause(5)
            step.tell_all(state.call)

    def out_of_time_move(self, state: FibsState, seat: int) -> Bid | Call:
        return self.view(state, seat).moves[-1]

    def resume(self, state: FibsState, step: Step) -> bool:
        state.cups[state.turn].pop()
        state.cups = [roll(len(cup), step.rng) for cup in state.cups]
        state.claims, state.call = [], None
        return all(state.cups)

    def view(self, state: FibsState, viewer: int | None) -> FibsView:
        cups = [
            [die if state.call or seat == viewer else None for die in cup]
            for seat, cup in enumerate(state.cups)
        ]
        turn = state.turn if self.awaited(state) else None
        view = FibsView(cups, turn, state.claims[:], state.call, moves=[])
        if viewer in self.awaited(state):
            view.moves += map(Bid, FACES) if len(state.claims) < sum(map(len, cups)) else []
            view.moves += [Call()] if state.claims else []
        return view

    def results(self, state: FibsState) -> list[int]:
        return [len(cup) for cup in state.cups]

    def redeal(self, state: FibsState, viewer: int | None, rng: Random) -> None:
        for seat, cup in enumerate(state.cups):
            if seat != viewer and state.call is None:
                cup[:] = roll(len(cup), rng)


def roll(dice: int, rng: Random) -> list[int]:
    return sorted(rng.randint(1, 6) for _ in range(dice))
