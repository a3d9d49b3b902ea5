"""Choosing the bot that plays a level of a game."""

from typing import Any

import msgspec

from droom.engine.bot import LEVELS, Bot, Context, Level
from droom.engine.game import AnyGame
from droom.engine.registry import find_game


class RandomBot(Bot[Any, Any]):
    """Picks evenly among the moves on offer, in any game."""

    game_id: str
    remembers = False

    def choose(self, view: Any, context: Context) -> Any:
        return context.rng.choice(find_game(self.game_id).moves(view))


def offered_levels(game: AnyGame) -> list[Level]:
    """The levels worth offering to people: those that the game tells apart."""
    return [level for level in LEVELS if level != "random" and level in game.bots] or ["normal"]


def make_bot(game: AnyGame, level: Level, memory: Any = None) -> Bot[Any, Any]:
    """The game's bot for a level. `memory` is a bot made earlier, or its stored JSON."""
    bot_type = game.bots.get(level)
    if bot_type is None and level != "random":
        bot_type = game.bots.get("normal")
    if bot_type is None:
        return RandomBot(game.id)
    if isinstance(memory, bot_type):
        return memory
    try:
        recalled: Bot[Any, Any] = msgspec.convert(memory, bot_type, str_keys=True)
    except msgspec.ValidationError:
        # A memory only helps, so a bot that has changed since it was stored starts afresh.
        return bot_type()
    return recalled
