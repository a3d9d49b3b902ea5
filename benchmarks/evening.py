"""An evening of Droo for sixty people in five teams, with default options.

It runs in game time, with no server, so the machine and its load do not change the figures. The
guests choose their moves as bots do, but take as long over them as `SECONDS` says.
"""

from collections import defaultdict
from math import inf
from random import Random
from statistics import fmean, median
from typing import Any, NamedTuple, Self

from benchmarks.measuring import beside_goal
from droom.engine import WATCHER, Context, Party, find_game, make_bot, options_for
from droom.games.droo.actions import Ready
from droom.games.droo.polls import may_wish
from droom.games.droo.view import DrooView, game_at
from droom.testing import Playout

GUESTS = 60
EVENINGS = 21

# Medians. These are assumptions: nobody has been timed.
SECONDS = {
    "droo vote_game": 10,
    "droo wish": 10,
    "droo vote_player": 6,
    "droo ready": 4,
    "droo lesson": 25,
    "droll choose": 6,
    "droll fill": 28,
    "droll guess": 12,
    "droll next": 8,
    "flock answer": 8,
    "flock point": 5,
    "zinger answer": 28,
    "zinger vote": 8,
    "offerings bid": 5,
}
"""A guess is for one die, and a fill for one face."""
OTHER_SECONDS = 3
NO_DECISIONS = ("droo wish", "droll next")
SPREAD = 0.4
"""Of a time's logarithm: one move in twenty takes about twice the median, or more."""
MISSED = 0.01
"""The share of decisions that a guest never makes, so that its clock runs out."""

DROO = find_game("droo")


class Plan(NamedTuple):
    at_ms: float
    prompt: int | None
    action: Any


class Waits:
    """How long guests go without something."""

    def __init__(self, guests: int) -> None:
        self.since_ms = dict.fromkeys(range(guests), 0)
        self.longest_seconds = 0.0

    def end(self, seat: int, now_ms: int) -> None:
        seconds = (now_ms - self.since_ms.pop(seat, now_ms)) / 1000
        self.longest_seconds = max(self.longest_seconds, seconds)


class Hall:
    """People at a tournament, each of whom plans a move when asked and makes it some time later."""

    def __init__(self, guests: int, seed: int, options: dict[str, Any] | None = None) -> None:
        self.evening = Playout(DROO, [None] * guests, options, seed=seed)
        self.for_any_move = Waits(guests)
        self.for_a_decision = Waits(guests)
        self.minutes: dict[str, float] = defaultdict(float)
        """By game, with all that lies between the rounds under `droo`."""
        self._rng = Random(seed)
        self._mind = make_bot(DROO, "normal")
        self._plans: dict[int, Plan] = {}

    def play(self) -> Self:
        evening = self.evening
        while evening.match.standings() is None:
            view, before_ms = evening.match.view(WATCHER), evening.now_ms
            self._plan(view)
            self._take_next_step()
            minutes = (evening.now_ms - before_ms) / 60_000
            self.minutes[view.table.game if view.table else "droo"] += minutes
        for seat in range(len(evening.roster)):
            self.for_any_move.end(seat, evening.now_ms)
            self.for_a_decision.end(seat, evening.now_ms)
        return self

    @property
    def share_for_all(self) -> float:
        """Of the rounds, those that were one game for all."""
        return fmean(each.contest.offer.tables == 1 for each in self.evening.state.rounds_played())

    def _plan(self, view: DrooView) -> None:
        evening = self.evening
        asked = {*evening.match.awaited(), *view.unready}
        if view.phase == "picking":
            picking = evening.state.phase
            others = set(range(len(evening.roster))).difference(picking.wishes)
            asked |= {seat for seat in others if may_wish(evening.state, picking, seat)}
        prompts = {seat: evening.match.prompt(seat) for seat in sorted(asked)}
        for seat, plan in list(self._plans.items()):
            if seat not in prompts or prompts[seat] != plan.prompt:
                self._rest(seat)
        for seat in (seat for seat in prompts if seat not in self._plans):
            action, name, usual = self._choose(seat)
            self.for_any_move.end(seat, evening.now_ms)
            if name not in NO_DECISIONS:
                self.for_a_decision.end(seat, evening.now_ms)
            seconds = usual * self._rng.lognormvariate(0, SPREAD)
            is_missed = seat >= 0 and self._rng.random() < MISSED
            at_ms = inf if is_missed else evening.now_ms + 1000 * seconds
            self._plans[seat] = Plan(at_ms, prompts[seat], action)

    def _choose(self, seat: int) -> tuple[Any, str, float]:
        """A move, its name and its usual seconds. Games and variants are chosen by lot."""
        view, rng, count = self.evening.view(seat), self._rng, 1
        if view.can_ready:
            action, name = Ready(), "droo lesson" if view.lesson else "droo ready"
        elif view.ballot and view.ballot.games:
            moves = DROO.moves(view)
            game = rng.choice(sorted({move.game for move in moves}))
            action = rng.choice([move for move in moves if move.game == game])
            name = f"droo {action.__struct_config__.tag}"
        else:
            action = self._mind.choose(view, Context(rng, self.evening.sheets_of(seat)))
            game, move = (view.table.game, action.action) if view.table else ("droo", action)
            name = f"{game} {move.__struct_config__.tag}"
            if game == "droll":
                inner = game_at(view.table)[1]
                name = "droll next" if inner.showing else name
                count = inner.faces if name == "droll fill" else 1
        return action, name, count * SECONDS.get(name, OTHER_SECONDS)

    def _take_next_step(self) -> None:
        evening = self.evening
        deadline = evening.match.deadline(evening.roster)
        seat = min(self._plans, key=lambda seat: self._plans[seat].at_ms, default=None)
        if seat is None or (deadline and deadline.at_ms <= self._plans[seat].at_ms):
            evening.time_out()
        else:
            evening.now_ms = round(self._plans[seat].at_ms)
            evening.act(seat, self._plans[seat].action)
            self._rest(seat)

    def _rest(self, seat: int) -> None:
        del self._plans[seat]
        for waits in (self.for_any_move, self.for_a_decision) if seat >= 0 else ():
            waits.since_ms.setdefault(seat, self.evening.now_ms)


async def run() -> None:
    halls = [Hall(GUESTS, seed).play() for seed in range(EVENINGS)]
    shared = min(hall.share_for_all for hall in halls)
    minutes = [sum(hall.minutes.values()) for hall in halls]
    idle = max(hall.for_any_move.longest_seconds for hall in halls)
    undecided = [hall.for_a_decision.longest_seconds for hall in halls]
    verdict = "met" if shared >= 0.8 else "MISSED"
    estimate = DROO.estimate_minutes(options_for(DROO, {}, Party(GUESTS)), GUESTS)
    print(f"The worst of {EVENINGS} evenings for {GUESTS}")
    print(f"Rounds that are one game for all: {shared:.0%} (goal 80%: {verdict})")
    print(f"Longest with nothing to do: {beside_goal(idle, 90, ' s')}")
    print(f"Longest with nothing to decide: {max(undecided):.0f} s, median {median(undecided):.0f}")
    print(f"Length: {beside_goal(max(minutes), 35, ' min')}, median {median(minutes):.0f}")
    print(f"The lobby says {estimate:.0f} min. Median minutes by game:")
    for game in sorted(halls[0].minutes):
        print(f"  {game} {median(hall.minutes[game] for hall in halls):.1f}")
