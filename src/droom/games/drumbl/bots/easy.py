"""A beginner: any card that fits, with the obvious choices."""

from random import Random

from droom.engine import Context
from droom.games.drumbl.actions import Action, Play
from droom.games.drumbl.bots.base import DrumblBot, decline, longest_colour
from droom.games.drumbl.cards import NUMBERS, WILDS
from droom.games.drumbl.choices import NO_CHOICES
from droom.games.drumbl.view import DrumblView


class EasyBot(DrumblBot):
    def choose(self, view: DrumblView, context: Context) -> Action:
        return easy_play(view, context.rng) if view.playable else decline(view)


def easy_play(view: DrumblView, rng: Random) -> Play:
    """Play a card at random, but answer a demand with a named card before a wild."""
    named = [name for name in view.playable if name not in WILDS] if view.demand else []
    name = rng.choice(named or view.playable)
    choices = view.choices.get(name, NO_CHOICES)
    return Play(
        name,
        colour=longest_colour(view.hand, rng) if choices.colour else None,
        number=rng.choice(NUMBERS) if choices.number else None,
        target=min(choices.targets, key=view.counts.__getitem__, default=None),
        throw=list(choices.throw) or None,
    )
