"""What happens when a turn's time runs out."""

from droom.engine import Step
from droom.games.drumbl.actions import Action, Draw, Keep
from droom.games.drumbl.bots.easy import easy_play
from droom.games.drumbl.events import TimedOut
from droom.games.drumbl.rounds import forfeit
from droom.games.drumbl.rules import make_move
from droom.games.drumbl.state import Demand, Drawn, DrumblState
from droom.games.drumbl.view import view_of

MISSES_TO_FORFEIT = 3


def miss_turn(state: DrumblState, seat: int, step: Step) -> None:
    state.misses[seat] += 1
    step.tell_all(TimedOut(seat, state.misses[seat]))
    if state.misses[seat] >= MISSES_TO_FORFEIT:
        forfeit(state, seat, step)
        return
    while True:
        action = _automatic_move(state, seat, step)
        make_move(state, seat, action, step)
        still_deciding = state.turn == seat and isinstance(state.facing, Demand | Drawn)
        if not (isinstance(action, Draw) and still_deciding):
            return


def _automatic_move(state: DrumblState, seat: int, step: Step) -> Action:
    """Pay a bill, answer a demand, or draw and keep. Play only where the rules leave no choice."""
    view = view_of(state, seat)
    if view.can_keep:
        return Keep()
    if view.can_draw and not (view.demand and view.playable):
        return Draw()
    return easy_play(view, step.rng)
