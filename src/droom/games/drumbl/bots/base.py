"""What all of Drumbl's bots share: a human pace, and a few ways to read a view."""

from collections.abc import Iterable
from random import Random

from droom.engine import Bot
from droom.games.drumbl.actions import Action, Draw, Keep, Play
from droom.games.drumbl.cards import COLOURS, NAMED, Colour
from droom.games.drumbl.choices import NO_CHOICES
from droom.games.drumbl.view import DrumblView


class DrumblBot(Bot[DrumblView, Action]):
    remembers = False

    def think_ms(self, view: DrumblView, rng: Random) -> int:
        # Drawing for a demand is the same tap again and again.
        if view.demand and not view.playable:
            return rng.randint(350, 550)
        # Whoever is out has nothing to do but wait.
        if view.drawn or any(view.out):
            return rng.randint(600, 1000)
        return rng.randint(900, 1700)


def decline(view: DrumblView) -> Action:
    """The move that plays no card."""
    return Keep() if view.can_keep else Draw()


def with_obvious_choices(view: DrumblView, name: str, rng: Random) -> Play:
    """Name the longest colour, dig for the rarest number, take the shortest hand, dump all."""
    choices = view.choices.get(name, NO_CHOICES)
    return Play(
        name,
        colour=_longest_colour(view.hand, rng) if choices.colour else None,
        number=0 if choices.number else None,
        target=min(choices.targets, key=view.counts.__getitem__, default=None),
        throw=list(choices.throw) or None,
    )


def colours_held(hand: Iterable[str]) -> dict[Colour, int]:
    return {colour: sum(name in NAMED[colour] for name in hand) for colour in COLOURS}


def _longest_colour(hand: Iterable[str], rng: Random) -> Colour:
    held = colours_held(hand)
    most = max(held.values())
    return rng.choice([colour for colour, count in held.items() if count == most])


def seats_after(view: DrumblView) -> list[int]:
    """The other seats still playing, in the order in which they follow the viewer."""
    seats = len(view.counts)
    order = (((view.seat or 0) + step * view.direction) % seats for step in range(1, seats))
    return [seat for seat in order if view.out[seat] is None]
