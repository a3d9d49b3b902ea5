"""A sound player with no memory."""

from droom.engine import Context
from droom.games.drumbl.actions import Action
from droom.games.drumbl.bots.base import (
    DrumblBot,
    colours_held,
    decline,
    seats_after,
    with_obvious_choices,
)
from droom.games.drumbl.cards import CARDS, Card
from droom.games.drumbl.choices import NO_CHOICES, rotates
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
        return with_obvious_choices(view, best, context.rng)


def _appeal(view: DrumblView, card: Card) -> float:
    if len(view.hand) == 1:
        return 0
    rivals = seats_after(view)
    choices = view.choices.get(card.name, NO_CHOICES)
    if choices.targets:
        return _trade_appeal(view, card, min(view.counts[seat] for seat in choices.targets))
    if rotates(card, view.house):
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
