"""Set-up: the teams that the options make, and whether a tournament can start with them."""

from collections.abc import Iterable
from math import ceil
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from droom.engine import AnyGame, ListUse, Lobby, Party, Refused, Roster, find_game, list_use
from droom.games.droo.length import timed_offers
from droom.games.droo.offers import (
    count_games,
    games_in,
    layout,
    offers_in,
    options_of,
    screen_games,
    table_offers,
    tiebreakers,
    variants_of,
)
from droom.games.droo.options import CROWD, MOST, STONEHENGE_TITLES, DrooOptions, TableGame
from droom.games.droo.state import TEAMS_NOTE, Offer, Team

_SEATS_FOR_TEAMS = {5: 20, 4: 12, 3: 6}
_MOST_WITHOUT_ALL_HANDS = 2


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
    details: dict[str, Any]
    """Those of that refusal."""
    games: list[Listing]
    table_games: list[Listing]
    ready_titles: list[ReadyTitle]


def _games_needed(options: DrooOptions, teams: int) -> int:
    return 1 if options.repeats else options.rounds or teams


def _is_allowed(game: AnyGame, party: Party) -> bool:
    return game.user_content != "unknown" or not party.family_safe


def count_teams(options: DrooOptions, seats: int) -> int:
    if options.teams is not None:
        return options.teams
    offers = offers_in(options)
    for teams, enough_seats in _SEATS_FOR_TEAMS.items():
        suits = seats >= enough_seats or seats == teams == 3
        if suits and count_games(offers, teams) >= _games_needed(options, teams):
            return teams
    return 2


def _people_in(seats: Iterable[int], roster: Roster) -> int:
    return sum(len(roster[seat].people) for seat in seats)


def _rejoin_teams(
    members: list[list[int]], seats: list[int], roster: Roster, party: Party
) -> list[int]:
    """Put seats in their last tournament's team, if that keeps the sizes even. Return the rest."""
    earlier = party.notes.get(TEAMS_NOTE, [])
    if len(earlier) != len(members):
        return seats
    team_of = {person: members[team] for team, people in enumerate(earlier) for person in people}
    size, larger_teams = divmod(len(roster), len(members))
    rest: list[int] = []
    for seat in seats:
        most = size + (sum(len(each) > size for each in members) < larger_teams)
        team = team_of.get(roster[seat].member)
        (team if team is not None and len(team) < most else rest).append(seat)
    return rest


def form_teams(options: DrooOptions, roster: Roster, party: Party) -> list[Team]:
    count = count_teams(options, len(roster))
    members: list[list[int]] = [[] for _ in range(count)]
    unplaced: list[int] = []
    for seat, sitter in enumerate(roster):
        team = options.placed.get(sitter.member, count)
        (members[team] if team < count else unplaced).append(seat)
    # A seat is what counts on screen, so seats are shared out evenly. Dealing them kind by kind
    # also spreads the pairs, the devices and the bots.
    unplaced.sort(key=lambda s: (bool(roster[s].bot), roster[s].no_device, -len(roster[s].people)))
    unplaced = _rejoin_teams(members, unplaced, roster, party)
    heads = [_people_in(seats, roster) for seats in members]
    for seat in unplaced:
        team = min(range(count), key=lambda team: (len(members[team]), heads[team]))
        members[team].append(seat)
        heads[team] += len(roster[seat].people)
    if options.placed.keys() - {sitter.member for sitter in roster}:
        # Gaps left by people who have gone are not the host's doing, and must not block a rematch.
        while len(largest := max(members, key=len)) - len(smallest := min(members, key=len)) > 1:
            smallest.append(largest.pop())
    names = [*options.team_names, *[""] * count]
    banners = [*options.banners, *(n for n in range(MOST) if n not in options.banners)]
    return [Team(names[n], banners[n], tuple(sorted(members[n]))) for n in range(count)]


def problem_with(
    options: DrooOptions, teams: list[Team], roster: Roster, party: Party
) -> Refused | None:
    sizes = [len(team.seats) for team in teams]
    offers = offers_in(options)
    missing = _games_needed(options, len(teams)) - count_games(offers, len(teams))
    known = [game.id for game in screen_games()]
    if unknown := [game for game in options.games or () if game not in known]:
        message = f"{unknown[0]!r} cannot be a round. The games are: {', '.join(known)}."
        return Refused("game_not_offered", message)
    if unsafe := [game for game in games_in(options) if not _is_allowed(game, party)]:
        title = unsafe[0].title
        return Refused("not_family_safe", f"{title} does not say what it shows.", game=title)
    # Games come before people, since a host may prepare before anyone has come.
    if missing > 0:
        message = (
            f"Too few games can seat {len(teams)} teams: {missing} missing."
            " Add table games, allow repeats, or play fewer rounds."
        )
        return Refused("too_few_games", message, count=missing)
    if not tiebreakers(offers):
        return Refused("no_tiebreaker", "The tiebreaker needs a game that two teams can play.")
    if sum(sizes) < len(teams):
        message = f"{len(teams)} teams need at least {len(teams)} players."
        return Refused("too_many_teams", message, count=len(teams))
    heads = [_people_in(team.seats, roster) for team in teams]
    if max(sizes) - min(sizes) > 1 and (max(heads) - min(heads) > 1 or not min(heads)):
        return Refused("uneven_teams", "The teams' sizes may differ by one at most.")
    return None


def one_round_of(game_id: str, party: Party) -> dict[str, Any] | None:
    """One round of a game for everybody, at as few tables as can be, and with the fewest bots."""
    game = find_game(game_id)
    most = variants_of(game)[0].max_seats
    if game not in screen_games() or most < 2 or not _is_allowed(game, party):
        return None
    seated = min(max(party.players, 2), MOST)
    teams = max(2, ceil(seated / ceil(seated / most)))
    one_round = {"games": [game.id], "teams": teams, "rounds": 1, "all_hands": True}
    # The room may still hold those of an earlier tournament.
    return one_round | {"table_games": [], "placed": {}}


def _crowd_games(options: DrooOptions, teams: int, seats: int) -> tuple[str, ...]:
    """Those in which all act at once, and the shortest of the others to make up the number."""
    fitting = [offer for offer in timed_offers(options, teams, seats) if offer.seats(teams)]
    chosen = {o.game for o in fitting if o.is_table_game or find_game(o.game).all_at_once}
    for offer in sorted(fitting, key=lambda offer: offer.minutes or 0):
        if len(chosen) < (options.rounds or teams):
            chosen.add(offer.game)
    return tuple(game.id for game in games_in(options) if game.id in chosen)


def lists_in(options: DrooOptions, party: Party) -> dict[str, ListUse]:
    teams, uses = count_teams(options, party.players), {}
    for game in games_in(options):
        if game.lists is not None:
            offer = variants_of(game)[0]
            tables, players = layout(offer, options, teams, party.players)
            held = options_of(offer, options.language, players, party)
            uses[game.id] = list_use(game, held, players, tables)
    return uses


class DrooLobby(Lobby):
    def suggest(self, options: DrooOptions, party: Party) -> dict[str, Any]:
        suggested: dict[str, Any] = {"short_games": party.players > CROWD}
        if party.family_safe and options.games is None:
            # A host who plays cannot also check what the others draw and type.
            safe = ["none"] if party.host_plays else ["none", "reviewed"]
            suggested["games"] = tuple(g.id for g in screen_games() if g.user_content in safe)
        teams = count_teams(replace(options, **suggested), party.players)
        people = party.players + party.partners
        suggested["all_hands"] = people > _MOST_WITHOUT_ALL_HANDS * teams
        if party.players > CROWD and options.games is None:
            suggested["games"] = _crowd_games(replace(options, **suggested), teams, party.players)
        return suggested

    def preview(self, options: DrooOptions, roster: Roster, party: Party) -> DrooPreview:
        teams = form_teams(options, roster, party)
        count, offered = len(teams), games_in(options)
        problem = problem_with(options, teams, roster, party)
        # A game that was chosen before the room became family-safe is listed, to be turned off.
        listed = {
            g: variants_of(g)[0] for g in screen_games() if g in offered or _is_allowed(g, party)
        }
        added = [table_offers(*game)[0] for game in enumerate(options.table_games)]
        return DrooPreview(
            teams=teams,
            rounds=options.rounds or count,
            usable=count_games(offers_in(options), count),
            problem=problem.code if problem else None,
            details=problem.details if problem else {},
            games=[Listing(offer, g in offered, offer.seats(count)) for g, offer in listed.items()],
            table_games=[Listing(offer, True, offer.seats(count)) for offer in added],
            ready_titles=[
                ReadyTitle(game, table_offers(0, game)[0].seats(count))
                for game in STONEHENGE_TITLES
            ],
        )

    def is_prepared(self, options: DrooOptions) -> bool:
        return any(options.team_names) or bool(options.table_games)

    def warm_up(self, options: DrooOptions) -> None:
        for game in games_in(options):
            for offer in variants_of(game):
                game.lobby.warm_up(options_of(offer, options.language, offer.min_seats, Party()))
