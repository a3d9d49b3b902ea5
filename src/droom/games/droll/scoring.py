"""Showing one die: its guesses, its points, and its place in the gallery."""

from msgspec import Struct

from droom.engine import Step
from droom.games.droll.events import DieShown
from droom.games.droll.faces import Face
from droom.games.droll.state import Answer, DrollState, Scoring
from droom.games.droll.words import judge_theme

SHOW_SECONDS = 12


class Exhibit(Struct):
    """An entry of the gallery's sheet."""

    turn: int
    owner: int
    theme: str
    faces: list[Face]
    """The top, the four sides, the bottom."""
    answers: list[Answer]
    fouled: bool


def show_die(state: DrollState, position: int, step: Step) -> None:
    die = state.dice[position]
    answers = []
    for guesser, text in enumerate(die.guesses):
        if text:
            verdict = judge_theme(die.theme, text, state.options.language)
            answers.append(Answer(guesser, text, verdict, right=verdict == "yes"))
    # With only bots at the table there is nothing to decide, only something to look at.
    has_people = state.seats("person", "away")
    clock = step.clock(SHOW_SECONDS) if has_people else step.pause(SHOW_SECONDS)
    state.enter(Scoring(position, answers), clock)
    step.tell_all(DieShown(die.owner))


def points_for(state: DrollState, phase: Scoring) -> list[int]:
    """A right guess earns its guesser a point, and the owner one unless the die is a foul."""
    points = [0] * len(state.scores)
    for answer in phase.answers:
        points[answer.guesser] = int(answer.right)
    if phase.foul != "upheld":
        points[state.dice[phase.position].owner] = sum(points)
    return points


def put_away(state: DrollState, phase: Scoring, step: Step) -> None:
    """Add the die's points to the scores, and hang it in the gallery."""
    for seat, points in enumerate(points_for(state, phase)):
        state.scores[seat] += points
    die = state.dice[phase.position]
    faces = step.sheets.read(die.landed.visible, Face) + step.sheets.read(die.landed.bottom, Face)
    fouled = phase.foul == "upheld"
    exhibit = Exhibit(state.turn, die.owner, die.theme.text, faces, phase.answers, fouled)
    step.sheets.append(state.gallery, exhibit)
