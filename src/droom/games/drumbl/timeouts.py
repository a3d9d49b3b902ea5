"""What happens when a turn's time runs out."""

from droom.engine import Step
from droom.games.drumbl.bots.easy import easy_play
from droom.games.drumbl.events import TimedOut
from droom.games.drumbl.rounds import forfeit
from droom.games.drumbl.rules import draw, play
from droom.games.drumbl.state import DrumblState
from droom.games.drumbl.table import give_turn
from droom.games.drumbl.view import view_of

MISSES_TO_FORFEIT = 3


def miss_turn(state: DrumblState, seat: int, step: Step) -> None:
    state.misses[seat] += 1
    step.tell_all(TimedOut(seat, state.misses[seat]))
    if state.misses[seat] >= MISSES_TO_FORFEIT:
        forfeit(state, seat, step)
    else:
        _move_for(state, seat, step)


def _move_for(state: DrumblState, seat: int, step: Step) -> None:
    """Pay a bill, answer a demand, or draw and keep. Play only where the rules leave no choice."""
    view = view_of(state, seat)
    while view.can_draw and not (view.demand and view.playable):
        draw(state, seat, step, until_answer=True)
        if state.turn != seat:
            return
        view = view_of(state, seat)
    if view.can_keep:
        # Telling the table that the card was kept would give away that it was playable.
        give_turn(state, state.after(seat), step)
    else:
        play(state, seat, easy_play(view, step.rng), step)
