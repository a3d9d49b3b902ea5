"""How long a round and a whole tournament usually take, with people playing."""

from itertools import groupby
from math import log
from statistics import fmean

from msgspec.structs import replace

from droom.engine import find_game
from droom.games.droo.offers import offers_in, options_for
from droom.games.droo.options import DrooOptions
from droom.games.droo.state import Offer

_OPENING_MINUTES = 0.5
_BETWEEN_GAMES_MINUTES = 1.0
_TABLE_GAME_MINUTES = 20

# A round lasts as long as its slowest table.
_SLOWER_WITH_TABLES = 0.15


def _minutes(offer: Offer, options: DrooOptions, teams: int, seats: int) -> float:
    if offer.is_table_game:
        return _TABLE_GAME_MINUTES
    tables = max(1, seats / teams) if options.all_hands else 1
    at_a_table = min(max(teams, offer.min_seats), offer.max_seats)
    usual = find_game(offer.game).estimate_minutes(options_for(offer, options.language), at_a_table)
    return usual * (1 + _SLOWER_WITH_TABLES * log(tables))


def timed_offers(options: DrooOptions, teams: int, seats: int) -> list[Offer]:
    """The offers, each with its length for this many teams and tables."""
    return [
        offer
        if offer.is_table_game
        else replace(offer, minutes=max(1, round(_minutes(offer, options, teams, seats))))
        for offer in offers_in(options)
    ]


def tournament_minutes(options: DrooOptions, teams: int, seats: int) -> float:
    """Each game counts as halfway between its default variant and its quickest."""
    fitting = (offer for offer in offers_in(options) if offer.seats(teams))
    games = [
        [_minutes(offer, options, teams, seats) for offer in variants]
        for _, variants in groupby(fitting, key=lambda offer: offer.game)
    ]
    usual = fmean((variants[0] + min(variants)) / 2 for variants in games) if games else 0
    return _OPENING_MINUTES + (options.rounds or teams) * (usual + _BETWEEN_GAMES_MINUTES)
