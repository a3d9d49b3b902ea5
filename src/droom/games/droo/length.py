"""How long a round and a whole tournament usually take, with people playing."""

from functools import lru_cache
from itertools import groupby
from math import ceil, comb, log
from random import Random
from statistics import fmean, median

from msgspec.structs import replace

from droom.engine import Party, find_game
from droom.games.droo.offers import offers_in, options_of
from droom.games.droo.options import DrooOptions
from droom.games.droo.state import Offer

_OPENING_MINUTES = 0.5
_BETWEEN_GAMES_MINUTES = 1.0
_TABLE_GAME_MINUTES = 20
_EVENINGS = 101
"""Imagined, with games and variants picked at random."""


def _minutes(offer: Offer, options: DrooOptions, teams: int, seats: int) -> float:
    if offer.is_table_game:
        return _TABLE_GAME_MINUTES
    tables = max(1, ceil(seats / teams)) if options.all_hands else 1
    players = min(max(teams, offer.min_seats), offer.max_seats)
    game = find_game(offer.game)
    usual = game.estimate_minutes(options_of(offer, options.language, players, Party()), players)
    # A round lasts as long as its slowest table. The curve is fitted to simulations.
    return usual + (1.5 + 0.22 * usual) * log(tables) if game.open_ended else usual


def timed_offers(options: DrooOptions, teams: int, seats: int) -> list[Offer]:
    """The offers, each with its length for this many teams and tables."""
    return [
        offer
        if offer.is_table_game
        else replace(offer, minutes=max(1, round(_minutes(offer, options, teams, seats))))
        for offer in offers_in(options)
    ]


def tournament_minutes(options: DrooOptions, teams: int, seats: int) -> float:
    fitting = (offer for offer in offers_in(options) if offer.seats(teams))
    games = tuple(
        tuple(_minutes(offer, options, teams, seats) + _BETWEEN_GAMES_MINUTES for offer in variants)
        for _, variants in groupby(fitting, key=lambda offer: offer.game)
    )
    rounds = options.rounds or teams
    # Two teams end level if each wins half of the rounds.
    tie_chance = comb(rounds, rounds // 2) / 2**rounds if teams == 2 and rounds % 2 == 0 else 0
    return _OPENING_MINUTES + (_median_evening(games, rounds, tie_chance) if games else 0)


@lru_cache(maxsize=64)
def _median_evening(games: tuple[tuple[float, ...], ...], rounds: int, tie_chance: float) -> float:
    """Games differ fivefold in length, so an average would be far from most short evenings."""
    rng = Random(0)
    cycles, rest = divmod(rounds - 1, len(games))

    def minutes_of_the_rest() -> float:
        tiebreak = rng.choice(games)[0] if rng.random() < tie_chance else 0
        return tiebreak + sum(map(rng.choice, rng.sample(games, rest + 1)))

    return cycles * sum(map(fmean, games)) + median(minutes_of_the_rest() for _ in range(_EVENINGS))
