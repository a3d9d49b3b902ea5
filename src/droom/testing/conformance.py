"""Whole games, played in several ways and checked as they go."""

import warnings
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count, cycle, islice
from typing import Any

from droom.engine import AnyGame, Level, make_bot, read_options
from droom.engine.clock import Timing
from droom.engine.levels import offered_levels
from droom.engine.playout import Playout
from droom.engine.registry import registered
from droom.testing.probes import Move, Prober
from droom.testing.review import check_review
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
    """Each variant at each seat count; by default, of the counts over ten only the largest.

    Then the smallest and the largest of the crowds for which the game has other options.
    """
    return [*_variant_cases(game, every_seat_count), *_crowd_cases(game, every_seat_count)]


def _variant_cases(game: AnyGame, every_seat_count: bool) -> Iterator[Case]:
    for variant in game.variants:
        fewest, most = game.seat_range(read_options(game.options_type, variant.options))
        for seats in range(fewest, most + 1):
            if every_seat_count or seats <= _SMALL_TABLE or seats == most:
                yield Case(game, seats, dict(variant.options), seed=seats)


def _crowd_cases(game: AnyGame, every_seat_count: bool) -> Iterator[Case]:
    crowds = range(game.max_seats + 1, (game.most_seats or 0) + 1)
    for seats in crowds:
        options = game.options_for(seats)
        if options is not None and (every_seat_count or seats in (crowds[0], crowds[-1])):
            yield Case(game, seats, options, seed=seats)


def check_game(game: AnyGame) -> None:
    """Run every case. A fault is an `AssertionError` that names the broken promise."""
    for case in cases(game):
        check_case(case)


def check_case(case: Case) -> None:
    """Fail as `check_game` does, and warn if the game's secrets could not be checked."""
    with registered(case.game):
        _check_claims(case)
        has_redealt = _check_play(case)
        _check_time_outs(case)
        _check_absence(case)
        check_review(case.game, case.seats, case.options, case.seed)
    if case.game.has_secrets and not has_redealt:
        warnings.warn(
            f"{case.game.title} was not checked for leaks, since its `redeal` changes nothing. "
            "Write `redeal`, or set `has_secrets = False` if the game hides nothing.",
            stacklevel=2,
        )


def _check_claims(case: Case) -> None:
    """What the lobby is told before the start is true."""
    game, options = case.game, read_options(case.game.options_type, case.options)
    usual = game.seat_range(read_options(game.options_type, {}))
    fewest, most = game.seat_range(options)
    require(usual == (game.min_seats, game.max_seats), f"the default options seat {usual}")
    require(fewest <= case.seats <= most, f"these options do not seat {case.seats}")
    require(most <= (game.most_seats or game.max_seats), f"`most_seats` must be {most} or more")
    require(game.estimate_minutes(options, case.seats) > 0, "a game takes some minutes")


def _check_play(case: Case) -> bool:
    """Bots of every level play to the end, and each step is sound. Returns `has_redealt`."""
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
    return prober.has_redealt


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
    case.game.erase_content(playout.state, 0, playout.new_step())
    require(playout.match.standings(), "erasing what someone made undid the end of the game")
    round_trip(playout.match).view(None)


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
