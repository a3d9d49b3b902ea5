"""Who draws which die. A die of one's own is a crew of one."""

from collections.abc import Sequence
from math import ceil
from random import Random

from droom.engine import Roster
from droom.games.droll.faces import FACES
from droom.games.droll.options import DrollOptions

MOST_DICE = 12


def count_crews(options: DrollOptions, teams: Sequence[int]) -> list[int]:
    """How many dice each team draws, given their sizes."""
    if sum(teams) <= options.crews_above:
        return list(teams)
    for size in (2, 3, FACES):
        # An odd one out joins a pair, or everyone would wait for their six faces.
        counts = [min(ceil(team / size), max(1, team // 2)) for team in teams]
        if sum(counts) <= MOST_DICE:
            break
    return counts


def form_crews(
    options: DrollOptions, seats: Sequence[int], roster: Roster, rng: Random
) -> list[list[int]]:
    """Even crews within each team, in the order of their first seats."""
    if len(seats) <= options.crews_above:
        return [[seat] for seat in seats]
    teams: dict[int | None, list[int]] = {}
    # Dealing the absent round last leaves no die with all of their blank faces.
    for seat in sorted(rng.sample(seats, len(seats)), key=lambda s: roster[s].presence != "here"):
        teams.setdefault(roster[seat].team, []).append(seat)
    counts = count_crews(options, [len(team) for team in teams.values()])
    return sorted(
        team[first::count]
        for team, count in zip(teams.values(), counts, strict=True)
        for first in range(count)
    )


def share_faces(artists: int) -> list[int]:
    """How many faces each of a crew draws, the most first."""
    return [len(range(first, FACES, artists)) for first in range(artists)]
