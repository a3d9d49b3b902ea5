"""The games that a tournament can be made of."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil

from msgspec.structs import replace

from droom.engine import (
    AnyGame,
    Options,
    Party,
    find_game,
    installed_games,
    options_when_held,
    read_options,
)
from droom.games.droo.options import DrooOptions, TableGame
from droom.games.droo.state import TABLE_GAME, Offer


def screen_games() -> list[AnyGame]:
    return [game for game in installed_games().values() if game.holder is None]


def games_in(options: DrooOptions) -> list[AnyGame]:
    return [game for game in screen_games() if options.games is None or game.id in options.games]


def variants_of(game: AnyGame) -> list[Offer]:
    offers = []
    for variant in game.variants:
        seats = game.seat_range(read_options(game.options_type, variant.options))
        offers.append(Offer(game.id, game.title, variant.id, variant.minutes, *seats, game.places))
    return offers


def table_game_id(number: int) -> str:
    return f"{TABLE_GAME}{number}"


def table_offers(number: int, game: TableGame) -> list[Offer]:
    seats = game.min_seats, game.max_seats
    return [
        Offer(table_game_id(number), game.name, variant, None, *seats, game.places)
        for variant in game.variants or [None]
    ]


def offers_in(options: DrooOptions) -> list[Offer]:
    on_screen = [offer for game in games_in(options) for offer in variants_of(game)]
    return on_screen + [o for game in enumerate(options.table_games) for o in table_offers(*game)]


def count_games(offers: Iterable[Offer], teams: int) -> int:
    """How many games can seat every team. The variants of one game are one game."""
    return len({offer.game for offer in offers if offer.seats(teams)})


def default_variants(offers: Sequence[Offer], among: Iterable[int]) -> list[int]:
    """The number of each game's first offer, of some numbers."""
    return [next(numbers) for _, numbers in groupby(among, key=lambda n: offers[n].game)]


def tiebreakers(offers: Sequence[Offer], teams: int = 2, hands: int = 1) -> list[int]:
    """The default variant of each game that the teams can play, without bots if there are any."""
    defaults = default_variants(offers, range(len(offers)))
    unaided = [n for n in defaults if offers[n].seats_unaided(teams, hands)]
    return unaided or [n for n in defaults if offers[n].seats(teams)]


def layout(offer: Offer, options: DrooOptions, teams: int, seats: int) -> tuple[int, int]:
    """How many tables a game on screen would need, and how many would sit at each."""
    players = max(seats, teams) if options.all_hands else teams
    tables = 1 if players <= offer.max_seats else ceil(players / teams)
    return tables, min(max(players if tables == 1 else teams, offer.min_seats), offer.max_seats)


def options_of(offer: Offer, language: str, players: int, party: Party) -> Options:
    game = find_game(offer.game)
    given = next((variant.options for variant in game.variants if variant.id == offer.variant), {})
    return options_when_held(game, given, players, replace(party, language=language))
