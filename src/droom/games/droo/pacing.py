"""Keeping a crowd together: last calls for the slowest, and news of how the round stands."""

from droom.engine import Deadline, Roster, Step
from droom.games.droo import scoring
from droom.games.droo.events import LastCall
from droom.games.droo.state import Contest, DrooState, Gathering, Playing, Poll

LAST_TABLES_SECONDS = 60
STRAGGLER_SECONDS = 10
_BETWEEN_STANDINGS_MS = 4000


def call_stragglers(
    state: DrooState, phase: Poll | Gathering, done: int, waiting: int, step: Step
) -> None:
    """In a crowd somebody always forgets to tap, so four in five start a last call."""
    clock = step.clock(STRAGGLER_SECONDS)
    is_sooner = not clock.off and clock.end_ms < phase.clock.end_ms
    if state.is_crowd and 0 < 4 * waiting <= done and is_sooner:
        phase.clock, step.affected = clock, None


def follow_tables(playing: Playing, contest: Contest, step: Step) -> None:
    tables = playing.tables.all
    if step.affected is None and playing.last_call is None:
        live = sum(table.places is None for table in tables)
        clock = step.clock(LAST_TABLES_SECONDS)
        if 0 < 3 * live <= len(tables) and not clock.off:
            playing.last_call = clock
            step.tell_all(LastCall(clock.length_ms // 1000))
    if _is_news_due(playing, step):
        standing = scoring.standing_so_far(contest, tables)
        if standing != playing.standing:
            playing.standing, step.affected = standing, None


def _is_news_due(playing: Playing, step: Step) -> bool:
    """A new standing goes to everyone, which every move at twenty tables must not."""
    if len(playing.tables.all) == 1:
        return step.affects(None)
    if step.affected is None or step.now_ms >= playing.standing_ms + _BETWEEN_STANDINGS_MS:
        playing.standing_ms = step.now_ms
        return True
    return False


def deadline(playing: Playing, at_table: Deadline | None, roster: Roster) -> Deadline | None:
    """A table's deadline, or the last call if that comes first."""
    if playing.last_call is None or playing.tables.are_over:
        return at_table
    ends = filter(None, [playing.last_call.deadline(roster, ()), at_table])
    return min(ends, key=lambda end: end.at_ms)


def on_deadline(playing: Playing, step: Step) -> None:
    at_table = playing.tables.deadline(step.roster)
    if deadline(playing, at_table, step.roster) is at_table:
        playing.tables.on_deadline(step)
    else:
        playing.tables.finish_now(step)
