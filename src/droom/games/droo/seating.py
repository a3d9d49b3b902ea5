"""Who sits at which table in a round on screen."""

from itertools import zip_longest
from random import Random

from droom.engine import Step, find_game
from droom.engine.holding import Chair, Tables
from droom.games.droo.offers import options_of
from droom.games.droo.state import Contest, DrooState, Offer, Playing

_MOST_IN_A_SEAT = 3


def _side(state: DrooState, contest: Contest, team: int, step: Step) -> list[Chair]:
    """Who plays for a team: a bot, if none of it can."""
    side = state.side(contest, team)
    step.rng.shuffle(side)
    # The absent sit together, and so slow down as few tables as they can. The host sits at the
    # table that the shared screen shows.
    side.sort(key=lambda seat: (state.presence[seat] == "away", not step.roster[seat].host))
    return [Chair(seat, team) for seat in side] or [Chair(None, team)]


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


def _sharing(state: DrooState, contest: Contest) -> dict[int, int]:
    """Those with no device join the team-mates who play, each in the emptiest seat."""
    sharing: dict[int, int] = {}
    for team in contest.teams + contest.unranked:
        people = [seat for seat in state.side(contest, team) if state.presence[seat] != "bot"]
        filled = {seat: len(state.shared.get(seat, [seat])) for seat in people}
        for guest in (seat for seat in state.members(team) if state.presence[seat] == "no_device"):
            if free := [seat for seat in people if filled[seat] < _MOST_IN_A_SEAT]:
                sharing[guest] = min(free, key=lambda s: (state.presence[s] == "away", filled[s]))
                filled[sharing[guest]] += 1
    return sharing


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
    return Playing(contest, tables, _sharing(state, contest))
