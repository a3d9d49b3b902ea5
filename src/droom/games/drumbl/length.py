"""How long a match lasts, by curves that scripts/fit_drumbl_length.py fits to simulations."""

from functools import cache
from itertools import combinations_with_replacement
from math import exp, log, sqrt
from pathlib import Path

import msgspec

from droom.games.drumbl.options import HOUSE_RULES, ONE_ROUND, DrumblOptions, Mode
from droom.games.drumbl.rounds import SCORES_SECONDS

CURVES_FILE = Path(__file__).with_name("length.json")
MOVE_SECONDS = 3


def match_seconds(options: DrumblOptions, seats: int) -> float:
    """The median length of a match."""
    terms = curve_terms(options, seats)
    a_round = {
        measure: exp(sum(weight * term for weight, term in zip(curve, terms, strict=True)))
        for measure, curve in _curves()[options.mode].items()
    }
    seconds = MOVE_SECONDS * a_round["median_moves"]
    target = options.target_for(seats)
    if target is None or target == ONE_ROUND:
        return seconds
    more_rounds = _rounds_to_win(target / a_round["mean_points"], seats) - 1
    return seconds + more_rounds * (SCORES_SECONDS + MOVE_SECONDS * a_round["mean_moves"])


def curve_terms(options: DrumblOptions, seats: int) -> list[float]:
    """The traits of a table, alone and in pairs."""
    hand = options.hand_for(seats)
    traits = [1, log(seats / 4), log(hand / 5), 1 / hand]
    traits += [getattr(options, rule) - 0.5 for rule in HOUSE_RULES]
    if options.mode == "knockout":
        traits += [4 / (options.knockout_at - hand), 10 / options.knockout_at]
    return [one * other for one, other in combinations_with_replacement(traits, 2)]


def _rounds_to_win(wins: float, seats: int) -> float:
    """Wins do not go round evenly: the luckiest seat has enough early, but never before round 1."""
    rounds = seats * wins / (1 + 1.2 * log(seats) / sqrt(wins))
    # However many play, a target below a usual round's points is mostly met at once.
    return min(sqrt(sqrt(1 + rounds**4)), 1 + wins**4)


@cache
def _curves() -> dict[Mode, dict[str, list[float]]]:
    return msgspec.json.decode(CURVES_FILE.read_bytes(), type=dict[Mode, dict[str, list[float]]])
