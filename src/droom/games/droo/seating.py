"""Who sits at which table in a round on screen."""

from itertools import zip_longest
from random import Random

from droom.engine import PEOPLE_A_SEAT, Step, find_game
from droom.engine.holding import Chair, Tables
from droom.games.droo.offers import options_of
from droom.games.droo.state import Contest, DrooState, Offer, Playing


def _guests(state: DrooState, team: int, side: list[int]) -> dict[int, list[int]]:
    """By seat. Those with no device join the team-mates who play, each in the emptiest seat."""
    guests: dict[int, list[int]] = {seat: [] for seat in side}
    filled = {s: len(state.shared.get(s, [s])) for s in side if state.presence[s] != "bot"}
    for guest in (seat for seat in state.members(team) if state.presence[seat] == "no_device"):
        if free := [seat for seat in filled if filled[seat] < PEOPLE_A_SEAT]:
            seat = min(free, key=lambda s: (state.presence[s] == "away", filled[s]))
            guests[seat].append(guest)
            filled[seat] += 1
    return guests


def _side(state: DrooState, contest: Contest, team: int, step: Step) -> list[Chair]:
    """Who plays for a team: a bot, if none of it can."""
    side = state.side(contest, team)
    guests = _guests(state, team, side)
    step.rng.shuffle(side)
    # The absent sit together, and so slow down as few tables as they can. The host sits at the
    # table that the shared screen shows.
    side.sort(key=lambda seat: (state.presence[seat] == "away", not step.roster[seat].host))
    return [Chair(seat, team, tuple(guests[seat])) for seat in side] or [Chair(None, team)]


def _seating(sides: list[list[Chair]], offer: Offer, rng: Random) -> list[list[Chair]]:
    """One table if it seats all. Else each has one of every team, or a bot in their place."""
    if sum(map(len, sides)) <= offer.max_seats:
        rng.shuffle(sides)
        # The teams take turns round the table.
        tables = [[chair for row in zip_longest(*sides) for chair in row if chair]]
    else:
        tables = [
            [chair or Chair(None, side[0].team) for chair, side in zip(row, sides, strict=True)]
            for row in zip_longest(*sides)
        ]
        for table in tables:
            rng.shuffle(table)
    for table in tables:
        while len(table) < offer.min_seats:
            table.insert(rng.randrange(len(table) + 1), Chair())
    return tables


def lay_tables(state: DrooState, contest: Contest, step: Step) -> Playing:
    """Seat the players in a random order, fill the gaps with bots, and start every table."""
    offer = contest.offer
    sides = [_side(state, contest, team, step) for team in contest.teams + contest.unranked]
    seating = _seating(sides, offer, step.rng)
    state.count_as_played(chair.seat for table in seating for chair in table)
    number = 0 if contest.is_tiebreak else len(state.results) + 1
    tables = Tables(number, first_part=state.tables_laid + 1)
    state.tables_laid += len(seating)
    options = options_of(offer, state.language, len(seating[0]), step.party)
    tables.start(find_game(offer.game), options, seating, step)
    return Playing(contest, tables)
