"""A player that counts cards, and weighs each move with weights tuned by self-play."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from msgspec import field

from droom.engine import Context
from droom.games.drumbl.actions import Action, Play
from droom.games.drumbl.bots.base import DrumblBot, decline
from droom.games.drumbl.bots.features import Features, Position
from droom.games.drumbl.bots.memory import Memory, Odds
from droom.games.drumbl.events import Event
from droom.games.drumbl.view import DrumblView, moves_in

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHTS: dict[str, Features] = json.loads(WEIGHTS_FILE.read_bytes())
"""For each kind of table. Written by scripts/tune_drumbl_bot.py."""

# Two bots that both wait to swap would otherwise draw the whole deck.
_LONGEST_CHOSEN_HAND = 12
_KNOCKOUT_MARGIN = 5


class HardBot(DrumblBot):
    remembers = True
    memory: Memory = field(default_factory=Memory)

    def observe(self, view: DrumblView, events: Sequence[Event]) -> None:
        self.memory.note(view, events)

    def choose(self, view: DrumblView, context: Context) -> Action:
        if not view.playable:
            return decline(view)
        moves = _worth_weighing(view)
        if len(moves) == 1:
            return moves[0]
        position = Position(view, Odds(self.memory, view))
        duel = "knockout" if view.knockout_at else "duel"
        table = duel if len(position.rivals) == 1 else "crowd"
        return moves[self.pick(table, [position.features(move) for move in moves], view, context)]

    def pick(self, table: str, moves: list[Features], view: DrumblView, context: Context) -> int:
        """The index of the best move. Tuning overrides this, to explore."""
        merits = [merit(features, WEIGHTS[table]) for features in moves]
        return merits.index(max(merits))


def merit(features: Features, weights: Mapping[str, float]) -> float:
    return sum(value * weights.get(name, 0) for name, value in features.items())


def _worth_weighing(view: DrumblView) -> list[Action]:
    longest = _LONGEST_CHOSEN_HAND
    if view.knockout_at:
        longest = min(longest, view.knockout_at - _KNOCKOUT_MARGIN)
    may_decline = len(view.hand) + (view.bill or 1) <= longest
    return [move for move in moves_in(view) if may_decline or isinstance(move, Play)]
