"""From finishing orders to points, and from points to the winner."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec.structs import replace

from droom.engine import Refused, places_by
from droom.engine.holding import Table
from droom.games.droo.state import Contest, DrooState, Result, Score

FIRST_PLACE_POINTS = 5
SCORING_PLACES = 5


def points_for(place: int | None) -> int:
    return 0 if place is None else max(0, FIRST_PLACE_POINTS + 1 - place)


def _team_places(contest: Contest, finish: Mapping[int | None, int]) -> dict[int, int]:
    """The places that the game names, closed up where a bot or a departed team took one."""
    named = contest.offer.places
    teams = [t for t in contest.teams if t in finish and (named is None or finish[t] <= named)]
    return dict(zip(teams, places_by([-finish[team] for team in teams]), strict=True))


def _result(contest: Contest, places: Mapping[int, int]) -> Result:
    by_team = tuple(places.get(team) for team in range(len(contest.players)))
    points = tuple(0 if contest.is_tiebreak else points_for(place) for place in by_team)
    return Result(contest, by_team, points)


def result_of_tables(contest: Contest, tables: Sequence[Table]) -> Result:
    finishes = [
        _team_places(contest, dict(zip(table.teams, table.places, strict=True)))
        for table in tables
        if table.places
    ]
    if len(tables) == 1 or not finishes:
        return _result(contest, finishes[0] if finishes else {})
    sums = tuple(
        sum(points_for(finish.get(team)) for finish in finishes)
        for team in range(len(contest.players))
    )
    places = places_by([sums[team] for team in contest.teams])
    return replace(_result(contest, dict(zip(contest.teams, places, strict=True))), sums=sums)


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
    finish: dict[int | None, int] = {}
    for level in order:
        finish |= dict.fromkeys(level, len(finish) + 1)
    return _result(contest, _team_places(contest, finish))


def winners(result: Result) -> list[int]:
    return [team for team, place in enumerate(result.places) if place == 1]


@lru_cache(maxsize=1024)
def winners_at(teams: tuple[int | None, ...], places: tuple[int, ...]) -> tuple[int, ...]:
    """The teams that did best at a table. Every view of every move asks this of every table."""
    finish = {t: place for t, place in zip(teams, places, strict=False) if t is not None}
    best = min(finish.values(), default=None)
    return tuple(sorted(team for team, place in finish.items() if place == best))


def tally(state: DrooState) -> list[Score]:
    """Each team's points, games won and place as things stand. Those that stayed come first."""
    rounds = state.rounds_played()
    totals = [
        (sum(r.points[team] for r in rounds), sum(r.places[team] == 1 for r in rounds))
        for team in range(len(state.teams))
    ]
    merits = [[not team.out, *total] for team, total in zip(state.teams, totals, strict=True)]
    for tiebreak in state.tiebreaks():
        best = max(merits)
        level = [team for team, merit in enumerate(merits) if merit == best]
        # A correction may have brought level a team that took no part in this tiebreak.
        if set(level) <= set(tiebreak.contest.teams):
            for team in level:
                merits[team].append(-(tiebreak.places[team] or len(merits)))
    return [Score(*total, place) for total, place in zip(totals, places_by(merits), strict=True)]
