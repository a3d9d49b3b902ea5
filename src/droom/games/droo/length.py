"""How long a round and a whole tournament usually take, with people playing."""

from functools import lru_cache
from itertools import groupby
from math import comb, log
from random import Random
from statistics import fmean, median

from msgspec.structs import replace

from droom.engine import Party, find_game
from droom.games.droo.offers import layout, offers_in, options_of
from droom.games.droo.options import DrooOptions
from droom.games.droo.state import Offer

_OPENING_MINUTES = 0.5
_BETWEEN_GAMES_MINUTES = 1.2
_TABLE_GAME_MINUTES = 20
_SHORT_MINUTES = 10
_EVENINGS = 101
"""Imagined, with games and variants picked at random."""


def _timed(offer: Offer, options: DrooOptions, teams: int, seats: int) -> Offer:
    if offer.is_table_game:
        return offer
    tables, players = layout(offer, options, teams, seats)
    game = find_game(offer.game)
    usual = game.estimate_minutes(options_of(offer, options.language, players, Party()), players)
    # A round lasts until most of its tables have finished. The curves are fitted to simulations.
    if game.open_ended:
        usual += (1.5 + 0.22 * usual) * log(min(tables, 3))
    else:
        usual *= 1 + 0.2 * log(tables)
    return replace(offer, minutes=max(1, round(usual)), tables=tables)


def timed_offers(options: DrooOptions, teams: int, seats: int) -> list[Offer]:
    """What the ballots offer, each with its tables and its length for these teams."""
    offers: list[Offer] = []
    for _, variants in groupby(offers_in(options), key=lambda offer: offer.game):
        listed = list(variants)
        timed = [_timed(offer, options, teams, seats) for offer in listed]
        if options.short_games and not listed[0].is_table_game:
            fitting = [n for n, offer in enumerate(timed) if offer.seats(teams)] or [0]
            quickest = timed[min(fitting, key=lambda n: (timed[n].minutes, listed[n].minutes))]
            # At several tables, all wait for the slowest.
            short = (o for o in timed if o.tables == 1 and (o.minutes or 0) <= _SHORT_MINUTES)
            timed = list(short) or [quickest]
        offers += timed
    return offers


def tournament_minutes(options: DrooOptions, teams: int, seats: int) -> float:
    fitting = (offer for offer in timed_offers(options, teams, seats) if offer.seats(teams))
    games = tuple(
        tuple(_BETWEEN_GAMES_MINUTES + (each.minutes or _TABLE_GAME_MINUTES) for each in variants)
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
