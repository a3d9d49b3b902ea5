"""What happens when a turn's time runs out."""

from collections import Counter

from msgspec.structs import replace

from droom.engine import Step
from droom.games.drumbl.bots.easy import easy_play
from droom.games.drumbl.events import Drew, Played, TimedOut
from droom.games.drumbl.rounds import forfeit
from droom.games.drumbl.rules import draw, play
from droom.games.drumbl.state import DrumblState, Meanwhile
from droom.games.drumbl.table import give_turn
from droom.games.drumbl.view import view_of

MISSES_TO_FORFEIT = 3
_PLAYS_KEPT = 3


def miss_turn(state: DrumblState, seat: int, step: Step) -> None:
    """With the clock off only a dropped player runs out of time, and that is no miss."""
    is_miss = not state.clock.off
    if is_miss:
        state.misses[seat] += 1
    step.tell_all(TimedOut(seat, state.misses[seat], is_miss))
    if state.misses[seat] >= MISSES_TO_FORFEIT:
        forfeit(state, seat, step)
    else:
        _move_for(state, seat, step)
        _note_move(state, seat, step)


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


def _note_move(state: DrumblState, seat: int, step: Step) -> None:
    """Keep what the move did until the player is back to see it."""
    if state.out[seat]:
        return
    so_far = state.meanwhile.get(seat, Meanwhile())
    drawn, played = list(so_far.drawn), list(so_far.played)
    for told in step.told:
        match told.event:
            case Drew(cards=list(cards)) if told.event.seat == seat:
                drawn += cards
            case Played(card=card):
                played.append(card)
    still_held = Counter(drawn) & Counter(state.hands[seat])
    state.meanwhile[seat] = replace(
        so_far,
        moves=so_far.moves + 1,
        drawn=tuple(still_held.elements()),
        played=tuple(played[-_PLAYS_KEPT:]),
    )
