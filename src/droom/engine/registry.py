"""Finding games through the `droom.games` entry point."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.metadata import entry_points

from droom.engine.game import AnyGame
from droom.engine.refusal import Refused

log = logging.getLogger(__name__)


@cache
def _games() -> dict[str, AnyGame]:
    games: dict[str, AnyGame] = {}
    for entry in entry_points(group="droom.games"):
        try:
            game = entry.load()()
            games.setdefault(game.id, game)
        except Exception as error:
            # One broken package must not take the other games with it.
            log.warning("The game %r could not be loaded: %r", entry.name, error)
    return dict(sorted(games.items(), key=lambda item: (item[1].position, item[0])))


def installed_games() -> Mapping[str, AnyGame]:
    """Every game that can be played here, by id."""
    return _games()


def find_game(game_id: str) -> AnyGame:
    games = _games()
    if game_id not in games:
        raise Refused(
            "unknown_game",
            f"The game {game_id[:40]!r} is not installed. The games are: {', '.join(games)}.",
        )
    return games[game_id]


@contextmanager
def registered(game: AnyGame) -> Iterator[None]:
    """Treat a game as installed for a while."""
    games = _games()
    before = dict(games)
    games[game.id] = game
    try:
        yield
    finally:
        games.clear()
        games.update(before)
