"""Moments in each stone game, the awkward ones above all, that stand still to be looked at."""

from droom.engine import find_game, make_bot
from droom.engine.clock import Timing
from droom.engine.playout import Playout
from tests.support.planting import plant

NAMES = ["Ann", "W" * 24, "Maximiliane Sonnenschein", "Bo", "Cy", "Dinah", "Ezra", "Fay", "Gus"]


def reach(game_id, seats, holds):
    """Let bots play until `holds(view)` for seat 0, which then belongs to a person."""
    game = find_game(game_id)
    for seed in range(1, 50):
        bots = [make_bot(game, "normal") for _ in range(seats)]
        table = Playout(game, bots, seed=seed, timing=Timing("longest", pace=100))
        while table.match.standings() is None:
            if holds(table.view(0)):
                del table.bots[0]
                return table
            table.advance()
    raise AssertionError("no game reached that position")


def seat(server, table):
    """Put the position into a room. Returns its code, and the token of seat 0."""
    names = [*NAMES, *(f"Guest {number}" for number in range(100))][: len(table.roster)]
    code, tokens = plant(server, table, names)
    return code, tokens[0]


def bidding(seats):
    return reach("offerings", seats, lambda view: len(view.takers) == 4 and view.playable)


def bids_revealed(seats):
    def holds(view):
        return len(view.takers) > 3 and not view.bidding

    return reach("offerings", seats, holds)


def clans_turn(seats):
    return reach("clans", seats, lambda view: view.round == 6 and view.choices)


def choosing(seats):
    def holds(view):
        return any(view.scores) and len(view.omens) > 1 and view.carried and view.choice == "open"

    return reach("vigil", seats, holds)


def second_omen(seats):
    def holds(view):
        return view.vigil > 1 and view.endings[view.vigil - 1 :] == ["omen"]

    return reach("vigil", seats, holds)
