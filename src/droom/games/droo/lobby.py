"""Set-up: the teams that the options make, and whether a tournament can start with them."""

from math import ceil
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from droom.engine import AnyGame, Refused, Roster
from droom.games.droo.offers import (
    count_games,
    offers_in,
    screen_games,
    table_offers,
    tiebreakers,
    variants_of,
)
from droom.games.droo.options import MOST, STONEHENGE_TITLES, DrooOptions, TableGame
from droom.games.droo.state import Offer, Team

_SEATS_FOR_TEAMS = {5: 20, 4: 12, 3: 6}


class Listing(Struct):
    offer: Offer
    offered: bool
    fits: bool
    """Whether it can seat every team."""


class ReadyTitle(Struct):
    game: TableGame
    fits: bool


class DrooPreview(Struct):
    teams: list[Team]
    rounds: int
    usable: int
    """How many of the games on offer can seat every team."""
    problem: str | None
    """The code with which starting would be refused."""
    games: list[Listing]
    table_games: list[Listing]
    ready_titles: list[ReadyTitle]
    missing: int = 0
    """How many more games must be able to seat every team."""


def _games_needed(options: DrooOptions, teams: int) -> int:
    return 1 if options.repeats else options.rounds or teams


def count_teams(options: DrooOptions, seats: int) -> int:
    if options.teams is not None:
        return options.teams
    offers = offers_in(options)
    for teams, enough_seats in _SEATS_FOR_TEAMS.items():
        suits = seats >= enough_seats or seats == teams == 3
        if suits and count_games(offers, teams) >= _games_needed(options, teams):
            return teams
    return 2


def form_teams(options: DrooOptions, roster: Roster) -> list[Team]:
    count = count_teams(options, len(roster))
    members: list[list[int]] = [[] for _ in range(count)]
    unplaced: list[int] = []
    for seat, sitter in enumerate(roster):
        team = options.placed.get(sitter.member, count)
        (members[team] if team < count else unplaced).append(seat)
    # People first, so that they are not all on one side against the bots.
    for seat in sorted(unplaced, key=lambda seat: roster[seat].bot is not None):
        min(members, key=len).append(seat)
    if options.placed.keys() - {sitter.member for sitter in roster}:
        # Gaps left by people who have gone are not the host's doing, and must not block a rematch.
        while len(largest := max(members, key=len)) - len(smallest := min(members, key=len)) > 1:
            smallest.append(largest.pop())
    names = [*options.team_names, *[""] * count]
    banners = [*options.banners, *(n for n in range(MOST) if n not in options.banners)]
    return [Team(names[n], banners[n], tuple(sorted(members[n]))) for n in range(count)]


def problem_with(options: DrooOptions, teams: list[Team]) -> Refused | None:
    sizes = [len(team.seats) for team in teams]
    offers = offers_in(options)
    missing = _games_needed(options, len(teams)) - count_games(offers, len(teams))
    known = [game.id for game in screen_games()]
    if unknown := [game for game in options.games or () if game not in known]:
        message = f"{unknown[0]!r} cannot be a round. The games are: {', '.join(known)}."
        return Refused("game_not_offered", message)
    if sum(sizes) < len(teams):
        message = f"{len(teams)} teams need at least {len(teams)} players."
        return Refused("too_many_teams", message, count=len(teams))
    if max(sizes) - min(sizes) > 1:
        return Refused("uneven_teams", "The teams' sizes may differ by one at most.")
    if missing > 0:
        message = (
            f"Too few games can seat {len(teams)} teams: {missing} missing."
            " Add table games, allow repeats, or play fewer rounds."
        )
        return Refused("too_few_games", message, count=missing)
    if not tiebreakers(offers):
        return Refused("no_tiebreaker", "The tiebreaker needs a game that two teams can play.")
    return None


def options_to_hold(game: AnyGame, people: int) -> dict[str, Any] | None:
    """One round of a game for everybody, at as few tables as can be, and with the fewest bots."""
    if game not in screen_games() or game.max_seats < 2:
        return None
    seated = min(max(people, 2), MOST)
    teams = max(2, ceil(seated / ceil(seated / game.max_seats)))
    one_round = {"games": [game.id], "teams": teams, "rounds": 1, "all_hands": True}
    # The room may still hold those of an earlier tournament.
    return one_round | {"uploads": True, "table_games": [], "placed": {}}


def family_safe(options: DrooOptions) -> DrooOptions:
    """No host can review what is drawn and typed at twenty tables."""
    games = screen_games()
    reviewed = [game.id for game in games if game.user_content == "reviewed"]
    chosen = [game.id for game in games] if options.games is None else options.games
    safe = tuple(game for game in chosen if game not in reviewed)
    return options if len(safe) == len(chosen) else replace(options, games=safe)


def preview(options: DrooOptions, roster: Roster) -> DrooPreview:
    teams = form_teams(options, roster)
    count = len(teams)
    problem = problem_with(options, teams)
    usable = count_games(offers_in(options), count)
    defaults = [variants_of(game)[0] for game in screen_games()]
    return DrooPreview(
        teams=teams,
        rounds=options.rounds or count,
        usable=usable,
        missing=max(0, _games_needed(options, count) - usable),
        problem=problem.code if problem else None,
        games=[
            Listing(offer, options.games is None or offer.game in options.games, offer.seats(count))
            for offer in defaults
        ],
        table_games=[
            Listing(offer, True, offer.seats(count)) for offer in table_offers(options.table_games)
        ],
        ready_titles=[
            ReadyTitle(game, offer.seats(count))
            for game, offer in zip(STONEHENGE_TITLES, table_offers(STONEHENGE_TITLES), strict=True)
        ],
    )
