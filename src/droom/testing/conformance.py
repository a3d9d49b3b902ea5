"""Whole games, played in several ways and checked as they go."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count, cycle, islice
from typing import Any

from droom.engine import WATCHER, AnyGame, Level, make_bot, read_options
from droom.engine.clock import Timing
from droom.engine.levels import offered_levels
from droom.engine.playout import Playout
from droom.engine.registry import registered
from droom.testing.content import check_content
from droom.testing.probes import Move, Prober
from droom.testing.trial import require, require_ended, round_trip

_SMALL_TABLE = 10
_MOST_STEPS = 300_000


@dataclass(frozen=True)
class Case:
    game: AnyGame
    seats: int
    options: dict[str, Any] = field(default_factory=dict)
    seed: int = 0

    def __str__(self) -> str:
        options = (f"{name}={value}" for name, value in self.options.items())
        return "-".join([self.game.id, str(self.seats), *options])


def cases(game: AnyGame, *, every_seat_count: bool = False) -> list[Case]:
    """Each variant at each seat count; by default, of the counts over ten only the largest."""
    found = []
    for variant in game.variants:
        fewest, most = game.seat_range(read_options(game.options_type, variant.options))
        for seats in range(fewest, most + 1):
            if every_seat_count or seats <= _SMALL_TABLE or seats == most:
                found.append(Case(game, seats, dict(variant.options), seed=seats))
    return found


def check_game(game: AnyGame) -> None:
    """Run every case. A fault is an `AssertionError` that names the broken promise."""
    for case in cases(game):
        check_case(case)


def check_case(case: Case) -> None:
    """Run one case, and fail as `check_game` does."""
    with registered(case.game):
        _check_claims(case)
        _check_play(case)
        _check_time_outs(case)
        _check_absence(case)
        check_content(case.game, case.seats, case.options, case.seed)


def _check_claims(case: Case) -> None:
    """What the lobby is told before the start is true."""
    game, options = case.game, read_options(case.game.options_type, case.options)
    fewest, most = game.seat_range(options)
    require(fewest <= case.seats <= most, f"these options do not seat {case.seats}")
    require(most <= game.max_seats, f"`max_seats` must be {most} or more")
    require(game.estimate_minutes(options, case.seats) > 0, "a game takes some minutes")


def _check_play(case: Case) -> None:
    """Bots of every level play to the end, and each step is sound."""
    levels: list[Level] = ["random", *offered_levels(case.game)]
    bots = [make_bot(case.game, level) for level in islice(cycle(levels), case.seats)]
    playout = Playout(case.game, bots, case.options, seed=case.seed)
    prober = Prober(playout)
    pieces = Counter(case.game.pieces(playout.state))
    answered: set[tuple[int, int | None]] = set()
    # A hundred seats make a large state and tens of thousands of steps.
    stride = 1 if case.seats <= _SMALL_TABLE else case.seats
    next_probe = 0

    def advance(number: int) -> None:
        nonlocal next_probe
        if number < next_probe:
            move = playout.next_move()
        else:
            move = prober.next_move()
            next_probe = number + 1 + number // 12
        _take_step(playout, move, answered)
        if number % stride == 0:
            playout.match = round_trip(playout.match)
            now = Counter(case.game.pieces(playout.state))
            require(now == pieces, lambda: f"pieces appeared {now - pieces}, went {pieces - now}")

    _run(playout, advance)
    prober.check_views()
    require(
        prober.has_redealt or not case.game.has_secrets,
        "no leak can be found while `redeal` changes nothing: write `redeal`, "
        "or set `has_secrets = False` if the game hides nothing",
    )


def _take_step(playout: Playout, move: Move | None, answered: set[tuple[int, int | None]]) -> None:
    """A seat that is called on anew gets a new prompt, or a late tap would answer for it."""
    match = playout.match
    already_asked = set(match.awaited())
    if move is None:
        playout.time_out()
    else:
        answered.add((move[0], match.prompt(move[0])))
        playout.act(*move)
    for seat in set(match.awaited()) - already_asked:
        is_new = (seat, match.prompt(seat)) not in answered
        require(is_new, f"seat {seat} is asked again with a prompt that it has answered")


def _check_time_outs(case: Case) -> None:
    """People who are there but never move cannot keep the game from ending."""
    playout = Playout(case.game, [None] * case.seats, case.options, seed=case.seed)
    _run(playout, lambda _: playout.time_out())
    playout.leave(0, removed=True)
    require(playout.match.standings(), "removing someone undid the end of the game")
    round_trip(playout.match).view(WATCHER)


def _check_absence(case: Case) -> None:
    """With clocks off, one person leaves and the others drop, and the game still ends."""
    players = [None] * case.seats
    playout = Playout(case.game, players, case.options, seed=case.seed, timing=Timing("off"))
    playout.leave(next((seat for seat in playout.match.awaited() if seat >= 0), 0))
    for seat, sitter in enumerate(playout.roster):
        if not sitter.gone:
            playout.drop(seat)

    def advance(_number: int) -> None:
        bot_can_move = any(seat in playout.bots for seat in playout.match.awaited())
        require(
            bot_can_move or playout.match.deadline(playout.roster), "the absent get no deadline"
        )
        playout.advance()

    _run(playout, advance)


def _run(playout: Playout, advance: Callable[[int], None]) -> None:
    for number in count():
        if playout.match.standings() is not None:
            require_ended(playout.match, playout.roster)
            return
        require(number < _MOST_STEPS, f"the game has not ended after {_MOST_STEPS} steps")
        require(
            playout.match.awaited() or playout.match.deadline(playout.roster),
            "nobody can move and no deadline is set",
        )
        advance(number)
