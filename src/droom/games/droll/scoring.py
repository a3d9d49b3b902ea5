"""Showing one die: its guesses, its points, and its place in the gallery."""

from collections.abc import Sequence

from msgspec import UNSET, Raw
from msgspec.structs import replace

from droom.engine import Step, Viewer
from droom.games.droll.events import DieShown
from droom.games.droll.gallery import Exhibit, without_erased
from droom.games.droll.state import Answer, Die, DrollState, Scoring
from droom.games.droll.words import judge_theme
from droom.words.spelling import letters

SHOW_SECONDS = 12


def build_up_ms(guesses: int) -> int:
    """A beat for each different guess, quicker when there are many, then the drum roll."""
    return min(750 * guesses, 1800 + 120 * guesses) + 2300


def show_die(state: DrollState, position: int, step: Step) -> None:
    die = state.table[position]
    answers = _judge(state, die)
    shown = answers_shown(state, die, answers, None)
    phase = Scoring(position, answers, build_up_ms=build_up_ms(len({a.group for a in shown})))
    if state.seats("here", "away"):
        clock = step.clock(SHOW_SECONDS)
        clock = clock.ending_at(clock.end_ms + phase.build_up_ms)
    else:
        # With only bots at the table there is nothing to decide, only something to look at.
        clock = step.pause(SHOW_SECONDS)
    state.enter(phase, clock)
    step.tell_all(DieShown(die.owner))


def _judge(state: DrollState, die: Die) -> list[Answer]:
    texts = {text for text in die.guesses if text}
    verdicts = {text: judge_theme(die.theme, text, state.options.language) for text in texts}
    firsts: dict[tuple[str, str], int] = {}
    answers = []
    for guesser, text in enumerate(die.guesses):
        if text:
            verdict = verdicts[text]
            first = firsts.setdefault((letters(text), verdict), guesser)
            same_as = first if state.options.party and first != guesser else UNSET
            answers.append(Answer(guesser, text, verdict, verdict == "yes", same_as=same_as))
    return answers


def answers_shown(
    state: DrollState, die: Die, answers: Sequence[Answer], viewer: Viewer
) -> list[Answer]:
    """In a family-safe room a right guess shows as the theme, and a wrong one to its author."""
    if not state.family_safe:
        return list(answers)
    right = [answer.guesser for answer in answers if answer.right]
    shown = [replace(a, same_as=UNSET) for a in answers if a.guesser == viewer and not a.right]
    for guesser in right:
        same_as = right[0] if state.options.party and guesser != right[0] else UNSET
        shown.append(Answer(guesser, die.theme.text, "yes", right=True, same_as=same_as))
    return shown


def points_for(state: DrollState, die: Die, phase: Scoring) -> list[int]:
    """A right guess earns its guesser a point, and the owner one unless the die is a foul."""
    points = [0] * len(state.scores)
    for answer in phase.answers:
        points[answer.guesser] = int(answer.right)
    if phase.foul != "upheld":
        points[die.owner] = sum(points)
    return points


def put_away(state: DrollState, phase: Scoring, step: Step) -> None:
    """Add the die's points to the scores, and hang it in the gallery."""
    die = state.table[phase.position]
    for seat, points in enumerate(points_for(state, die, phase)):
        state.scores[seat] += points
    hang(state, die, step, phase.answers, fouled=phase.foul == "upheld")


def hang(
    state: DrollState, die: Die, step: Step, answers: Sequence[Answer] = (), *, fouled: bool = False
) -> None:
    lie = die.landed
    faces = step.sheets.read(lie.visible, Raw) + step.sheets.read(lie.bottom, Raw)
    shown = answers_shown(state, die, answers, None)
    exhibit = Exhibit(state.turn, die.owner, die.theme.text, faces, shown, fouled, lie.colour)
    if hung := without_erased(exhibit, state.erased):
        step.sheets.append(state.gallery, hung)
