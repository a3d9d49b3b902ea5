"""The baseline that other bots are measured against."""

from collections import Counter
from math import prod

from droom.engine import Context
from droom.games.drumbl.actions import Action, Play
from droom.games.drumbl.bots.base import DrumblBot, decline
from droom.games.drumbl.cards import COLOURS, NUMBERS
from droom.games.drumbl.choices import NO_CHOICES, Choices
from droom.games.drumbl.view import DrumblView


class RandomBot(DrumblBot):
    """Picks evenly among all the ways to play a card, and draws or keeps only if there is none."""

    def choose(self, view: DrumblView, context: Context) -> Action:
        rng = context.rng
        if not view.playable:
            return decline(view)
        if not view.choices:
            return Play(rng.choice(view.playable))
        ways = [_ways(view.choices[name]) if name in view.choices else 1 for name in view.playable]
        [name] = rng.choices(view.playable, ways)
        choices = view.choices.get(name, NO_CHOICES)
        move = Play(name)
        if choices.colour:
            move.colour = rng.choice(COLOURS)
        if choices.number:
            move.number = rng.choice(NUMBERS)
        if choices.targets:
            move.target = rng.choice(choices.targets)
        if choices.throw:
            held = Counter(choices.throw)
            move.throw = [card for card in held for _ in range(rng.randint(0, held[card]))]
        return move


def _ways(choices: Choices) -> int:
    if choices.throw:
        return prod(copies + 1 for copies in Counter(choices.throw).values())
    if choices.number:
        return len(NUMBERS)
    return (len(COLOURS) if choices.colour else 1) * (len(choices.targets) or 1)
