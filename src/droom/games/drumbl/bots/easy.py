"""A beginner: any card that fits, with the obvious choices."""

from random import Random

from droom.engine import Context
from droom.games.drumbl.actions import Action, Play
from droom.games.drumbl.bots.base import DrumblBot, decline, with_obvious_choices
from droom.games.drumbl.cards import NUMBERS, WILDS
from droom.games.drumbl.view import DrumblView


class EasyBot(DrumblBot):
    def choose(self, view: DrumblView, context: Context) -> Action:
        return easy_play(view, context.rng) if view.playable else decline(view)


def easy_play(view: DrumblView, rng: Random) -> Play:
    """Play a card at random, but answer a demand with a named card before a wild."""
    named = [name for name in view.playable if name not in WILDS] if view.demand else []
    move = with_obvious_choices(view, rng.choice(named or view.playable), rng)
    if move.number is not None:
        move.number = rng.choice(NUMBERS)
    return move
