"""Who sits at which table in a round on screen."""

from itertools import zip_longest

from droom.engine import Step, find_game
from droom.engine.holding import Chair, Tables
from droom.games.droo.offers import options_of
from droom.games.droo.state import Contest, DrooState, Playing


def _side(state: DrooState, contest: Contest, team: int, step: Step) -> list[int | None]:
    """Who plays for a team, table by table: a bot, if none of it can."""
    side = state.side(contest, team)
    step.rng.shuffle(side)
    # The absent sit together, and so slow down as few tables as they can. The host sits at the
    # table that the shared screen shows.
    side.sort(key=lambda seat: (state.presence[seat] == "away", not step.roster[seat].host))
    return [*side] or [None]


def lay_tables(state: DrooState, contest: Contest, step: Step) -> Playing:
    """Seat the players in a random order, fill the gaps with bots, and start every table."""
    offer = contest.offer
    seating: list[list[Chair]] = []
    for players in zip_longest(*(_side(state, contest, team, step) for team in contest.teams)):
        spares = [Chair()] * (offer.min_seats - len(players))
        seating.append([*map(Chair, players, contest.teams), *spares])
        step.rng.shuffle(seating[-1])
        state.count_as_played(players)
    number = 0 if contest.is_tiebreak else len(state.results) + 1
    tables = Tables(number, first_part=state.tables_laid + 1)
    state.tables_laid += len(seating)
    options = options_of(offer, state.language, len(seating[0]), step.party)
    tables.start(find_game(offer.game), options, seating, step)
    return Playing(contest, tables)
