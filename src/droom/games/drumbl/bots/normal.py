"""A sound player with no memory."""

from random import Random

from droom.engine import Context
from droom.games.drumbl.actions import Action, Play
from droom.games.drumbl.bots.base import (
    DrumblBot,
    colours_held,
    decline,
    longest_colour,
    seats_after,
)
from droom.games.drumbl.cards import CARDS, Card
from droom.games.drumbl.choices import NO_CHOICES
from droom.games.drumbl.view import DrumblView

_NEARLY_OUT = 2
_WORSE_THAN_DRAWING = -50


class NormalBot(DrumblBot):
    """Sheds its longest colour, saves wilds, and attacks or takes a hand that is nearly out."""

    def choose(self, view: DrumblView, context: Context) -> Action:
        if not view.playable:
            return decline(view)
        appeal = {name: _appeal(view, CARDS[name]) for name in view.playable}
        best = max(view.playable, key=appeal.__getitem__)
        if appeal[best] <= _WORSE_THAN_DRAWING and (view.can_draw or view.can_keep):
            return decline(view)
        return _with_choices(view, best, context.rng)


def _appeal(view: DrumblView, card: Card) -> float:
    if len(view.hand) == 1:
        return 0
    rivals = seats_after(view)
    choices = view.choices.get(card.name, NO_CHOICES)
    if choices.targets:
        return _trade_appeal(view, card, min(view.counts[seat] for seat in choices.targets))
    if card.kind == "scramble" or (card.number == 0 and "seven_zero" in view.house):
        return _trade_appeal(view, card, view.counts[rivals[-1]])

    attacks = card.weight > 0 or card.kind in ("skip", "reverse", "fetch", "dig")
    appeal = 25.0 if attacks and view.counts[rivals[0]] <= _NEARLY_OUT else 0.0
    if card.colour is None:
        return appeal / 2 - 20 - (card.kind == "deflect")
    if card.kind in ("skip", "reverse") and len(rivals) == 1:
        appeal += 5
    held = colours_held(view.hand)[card.colour]
    return appeal + held + 3 * len(choices.throw) + card.points / 20


def _trade_appeal(view: DrumblView, card: Card, cards_received: int) -> float:
    gain = len(view.hand) - 1 - cards_received
    if gain < 0:
        return _WORSE_THAN_DRAWING + gain
    if card.colour is None and (cards_received > _NEARLY_OUT or not gain):
        return -30
    return 30 * gain


def _with_choices(view: DrumblView, name: str, rng: Random) -> Play:
    choices = view.choices.get(name, NO_CHOICES)
    move = Play(name, throw=list(choices.throw) or None)
    if choices.colour:
        move.colour = longest_colour(view.hand, rng)
    if choices.number:
        # The deck has half as many zeros as of any other number.
        move.number = 0
    if choices.targets:
        move.target = min(choices.targets, key=view.counts.__getitem__)
    return move
