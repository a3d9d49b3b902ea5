"""Who sits at which table in a round on screen."""

from itertools import zip_longest

from droom.engine import Step, find_game
from droom.engine.holding import Tables
from droom.games.droo.offers import options_for
from droom.games.droo.state import Contest, DrooState, Playing


def _side(state: DrooState, contest: Contest, team: int, step: Step) -> list[int]:
    """Who plays for a team, table by table."""
    side = state.side(contest, team)
    step.rng.shuffle(side)
    # The absent sit together, and so slow down as few tables as they can. The host sits at the
    # table that the shared screen shows, and so can blank what is drawn there.
    return sorted(side, key=lambda seat: (state.presence[seat] == "away", seat != state.referee))


def lay_tables(state: DrooState, contest: Contest, step: Step) -> Playing:
    """Seat the players in a random order, fill the gaps with bots, and start every table."""
    offer = contest.offer
    seating: list[list[tuple[int | None, int | None]]] = []
    for players in zip_longest(*(_side(state, contest, team, step) for team in contest.teams)):
        spares = [(None, None)] * (offer.min_seats - len(players))
        seating.append([*zip(contest.teams, players, strict=True), *spares])
        step.rng.shuffle(seating[-1])
        state.count_as_played(players)
    number = 0 if contest.is_tiebreak else len(state.results) + 1
    tables = Tables(number, first_part=state.tables_laid + 1, with_upload=state.uploads)
    state.tables_laid += len(seating)
    seats = [[seat for _, seat in table] for table in seating]
    tables.start(find_game(offer.game), options_for(offer, state.language), seats, step)
    return Playing(contest, tables, [tuple(team for team, _ in table) for table in seating])
