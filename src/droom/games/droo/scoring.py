"""From finishing orders to points, and from points to the winner."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeAlias

from msgspec.structs import replace

from droom.engine import Refused, places_by
from droom.engine.holding import Table
from droom.games.droo.state import Contest, DrooState, Result, Score, Standing

FIRST_PLACE_POINTS = 5
SCORING_PLACES = 5
_MOST_NAMED = 3

Finish: TypeAlias = Sequence[tuple[int | None, int]]
"""The team and the place of each seat at a table."""


def points_for(place: int | None) -> int:
    return 0 if place is None else max(0, FIRST_PLACE_POINTS + 1 - place)


def _shares(contest: Contest, finish: Finish) -> dict[int, Fraction]:
    """Each team's mean share of opponents beaten, a level one counting half.

    Bots that only fill a gap and teams that have left are skipped. Seats beyond the places that
    the game names are all level, and a team that has none but those is left out.
    """
    unnamed = (contest.offer.places or len(finish)) + 1
    sides: dict[int, list[int]] = {team: [] for team in contest.teams}
    for team, place in finish:
        if team in sides:
            sides[team].append(min(place, unnamed))
    everyone = sorted(place for side in sides.values() for place in side)

    def halves_beaten(place: int) -> int:
        return 2 * len(everyone) - bisect_left(everyone, place) - bisect_right(everyone, place)

    # Among themselves, n team-mates make n * n halves whatever their order.
    return {
        team: Fraction(
            sum(map(halves_beaten, side)) - len(side) ** 2,
            2 * len(side) * (len(everyone) - len(side)) or 1,
        )
        for team, side in sides.items()
        if min(side, default=unnamed) < unnamed
    }


def _places(merits: Mapping[int, Any]) -> dict[int, int]:
    order = sorted(merits.values())
    return {team: 1 + len(order) - bisect_right(order, merit) for team, merit in merits.items()}


def _standing(contest: Contest, finishes: Sequence[Finish], *, several: bool = False) -> Standing:
    """Rank the teams by one table, or by their sums over `several`."""
    teams = range(len(contest.players))
    shares = [_shares(contest, finish) for finish in finishes]
    if several and shares:
        places = [_places(each) for each in shares]
        sums = tuple(sum(points_for(each.get(team)) for each in places) for team in teams)
        return Standing(tuple(map(_places({t: sums[t] for t in contest.teams}).get, teams)), sums)
    ranked = Standing(tuple(map(_places(shares[0] if shares else {}).get, teams)))
    if not shares or max(Counter(t for t, _ in finishes[0] if t is not None).values()) == 1:
        return ranked
    return replace(ranked, shares=tuple(round(100.0 * shares[0].get(team, 0), 1) for team in teams))


def _result(contest: Contest, ranked: Standing) -> Result:
    points = tuple(0 if contest.is_tiebreak else points_for(place) for place in ranked.places)
    return Result(contest, ranked.places, points, ranked.sums, ranked.shares)


def _standing_at(
    contest: Contest, tables: Sequence[Table], places: Iterable[Sequence[int] | None]
) -> Standing:
    finishes = [
        list(zip(table.teams, each, strict=True))
        for table, each in zip(tables, places, strict=True)
        if each
    ]
    return _standing(contest, finishes, several=len(tables) > 1)


def standing_so_far(contest: Contest, tables: Sequence[Table]) -> Standing | None:
    ranked = _standing_at(contest, tables, (table.places_so_far for table in tables))
    return ranked if any(ranked.places) else None


def result_of_tables(contest: Contest, tables: Sequence[Table]) -> Result:
    result = _result(contest, _standing_at(contest, tables, (table.places for table in tables)))
    if result.shares is None:
        return result
    finish = zip(tables[0].seats, tables[0].places or (), strict=True)
    best = tuple(seat for seat, place in finish if place == 1 and seat >= 0)
    return replace(result, best=best if len(best) <= _MOST_NAMED else ())


def teams_to_place(contest: Contest) -> int:
    """How many teams a finishing order must list: those that score."""
    return min(contest.offer.places or SCORING_PLACES, len(contest.teams))


def result_of_order(contest: Contest, order: Sequence[Sequence[int]]) -> Result:
    """Score the finishing order of a table game, or refuse it."""
    listed = [team for level in order for team in level]
    if len(set(listed)) < len(listed) or not set(listed) <= set(contest.teams):
        raise Refused("bad_order", "List each team that played once, and no others.")
    needed = teams_to_place(contest)
    if len(listed) < needed:
        raise Refused("short_order", f"This game needs {needed} teams placed.", count=needed)
    finish: dict[int, int] = {}
    for level in order:
        finish |= dict.fromkeys(level, len(finish) + 1)
    return _result(contest, _standing(contest, [list(finish.items())]))


def winners(result: Result) -> list[int]:
    return [team for team, place in enumerate(result.places) if place == 1]


@lru_cache(maxsize=1024)
def winners_at(teams: tuple[int | None, ...], places: tuple[int, ...]) -> tuple[int, ...]:
    """The teams that did best at a table. Every view of every move asks this of every table."""
    finish = {t: place for t, place in zip(teams, places, strict=False) if t is not None}
    best = min(finish.values(), default=None)
    return tuple(sorted(team for team, place in finish.items() if place == best))


def tally(state: DrooState) -> None:
    """Work out each team's points, games won and place. Those that stayed come first."""
    rounds = state.rounds_played()
    totals = [
        (sum(r.points[team] for r in rounds), sum(r.places[team] == 1 for r in rounds))
        for team in range(len(state.teams))
    ]
    merits = [[not team.out, *total] for team, total in zip(state.teams, totals, strict=True)]
    for number, result in enumerate(state.results):
        if result.contest.is_tiebreak:
            best = max(merits)
            level = {team for team, merit in enumerate(merits) if merit == best}
            # A correction may have ended the tie, or brought level a team that took no part.
            counts = len(level) > 1 and level <= set(result.contest.teams)
            state.results[number] = replace(result, void=not counts)
            for team in level if counts else ():
                merits[team].append(-(result.places[team] or len(merits)))
    places = places_by(merits)
    state.scores = [Score(*total, place) for total, place in zip(totals, places, strict=True)]
