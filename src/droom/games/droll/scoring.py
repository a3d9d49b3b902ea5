"""Showing one die: its guesses, its points, and its place in the gallery."""

from collections.abc import Sequence

from msgspec import UNSET
from msgspec.structs import replace

from droom.engine import Step, Works
from droom.games.droll.events import DieShown
from droom.games.droll.state import Answer, Die, DrollState, Exhibit, Scoring
from droom.games.droll.words import judge_theme
from droom.words.spelling import letters

SHOW_SECONDS = 12
# With the longest build-up, a hall has watched a roll of six in under 90 seconds.
CREW_SHOW_SECONDS = 8


def build_up_ms(guesses: int) -> int:
    """A beat for each different guess, quicker when there are many, then the drum roll."""
    return min(750 * guesses, 1800 + 120 * guesses, 4200) + 2300


def show_die(state: DrollState, position: int, step: Step) -> None:
    die = state.table[position]
    answers = _judge(state, die, step.works)
    shown = {answer.group for answer in answers if answer.right or not state.family_safe}
    phase = Scoring(position, answers, build_up_ms=build_up_ms(len(shown)))
    seconds = CREW_SHOW_SECONDS if state.has_crews else SHOW_SECONDS
    if state.seats("here", "away"):
        clock = step.clock(seconds)
        clock = clock.ending_at(clock.end_ms + phase.build_up_ms)
    else:
        # With only bots at the table there is nothing to decide, only something to look at.
        clock = step.pause(seconds)
    state.enter(phase, clock)
    step.tell_all(DieShown(die.owner))


def _judge(state: DrollState, die: Die, works: Works) -> list[Answer]:
    """In a family-safe room a right guess shows as the theme, so it need not wait for the host."""
    texts = {by: text for by, mark in enumerate(die.guesses) if (text := mark and works.read(mark))}
    language = state.options.language
    verdicts = {text: judge_theme(die.theme, text, language) for text in set(texts.values())}
    firsts: dict[object, int] = {}
    answers = []
    for guesser, text in texts.items():
        verdict = verdicts[text]
        as_theme = state.family_safe and verdict == "yes"
        shown = die.theme.text if as_theme else works.add(guesser, "text", text)
        first = firsts.setdefault(as_theme or (letters(text), verdict), guesser)
        same_as = first if state.is_party and first != guesser else UNSET
        saw = die.sightings.get(guesser, UNSET)
        answers.append(Answer(guesser, shown, verdict, verdict == "yes", same_as=same_as, saw=saw))
    return answers


def answers_shown(state: DrollState, answers: Sequence[Answer]) -> list[Answer]:
    """That two guesses are equal would give away one that waits for the host."""
    return [replace(a, same_as=UNSET) if state.family_safe and not a.right else a for a in answers]


def points_for(state: DrollState, die: Die, phase: Scoring) -> list[int]:
    """A right guess earns each artist a point unless the die is a foul, and its guesser as many."""
    points = [0] * len(state.scores)
    right = [answer.guesser for answer in phase.answers if answer.right]
    for guesser in right:
        points[guesser] = len(die.shares)
    for artist in die.crew if phase.foul != "upheld" else ():
        points[artist] = len(right)
    return points


def put_away(state: DrollState, phase: Scoring, step: Step) -> None:
    """Add the die's points to the scores, and hang it in the gallery."""
    die = state.table[phase.position]
    for seat, points in enumerate(points_for(state, die, phase)):
        state.scores[seat] += points
    answers = []
    for answer in answers_shown(state, phase.answers):
        if answer.verdict == "yes" or not step.works.waits(answer.text):
            answers.append(answer)
            continue
        # Its moment has passed, and a class's wrong guesses would bury the host's desk.
        step.works.discard(answer.text)
        if answer.right:
            answers.append(replace(answer, text=die.theme.text))
    hang(state, die, step, answers, fouled=phase.foul == "upheld")


def put_roll_away(state: DrollState, phase: Scoring, step: Step) -> None:
    """The die on show as it stands, and those after it by the judge's word."""
    put_away(state, phase, step)
    for position, die in enumerate(state.table):
        if position > phase.position and not die.is_withdrawn(step.roster):
            put_away(state, Scoring(position, _judge(state, die, step.works)), step)


def hang(
    state: DrollState, die: Die, step: Step, answers: Sequence[Answer] = (), *, fouled: bool = False
) -> None:
    if not die.is_withdrawn(step.roster):
        lie = die.landed
        faces = step.sheets.read(lie.visible, object) + step.sheets.read(lie.bottom, object)
        label = state.turn, die.owner, die.theme.text
        exhibit = Exhibit(*label, faces, [*answers], fouled, lie.colour, lie.artists)
        step.sheets.append(state.gallery, exhibit)
