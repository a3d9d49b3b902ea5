"""Choosing the next question and whom it names, by what the room remembers of earlier games."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from droom.engine import Step
from droom.games.hall.questions import Deck, deck
from droom.games.hall.table import HallState
from droom.words.theme import Theme

FEWEST_TO_NAME = 3


def next_question(
    game_id: str, state: HallState, name: Deck, step: Step, names_people: Callable[[str], bool]
) -> Theme:
    """The host's questions come first. None comes again in the room until all have been asked."""

    def fit(questions: Sequence[Theme]) -> list[int]:
        texts = enumerate(question.text for question in questions)
        return [number for number, text in texts if not (step.family_safe and names_people(text))]

    note, sheet = step.notes.setdefault(game_id, {}), step.uploads.get(game_id)
    if note.get("sheet") != sheet:
        note.update(sheet=sheet, own=[])
    pile = "own"
    questions: Sequence[Theme] = step.sheets.read(sheet, list[Theme])[0] if sheet else ()
    numbers = fit(questions)
    spent = state.asked.get(pile, []) if state.own_questions_only else note.get(pile, [])
    if set(numbers) <= set(spent):
        pile, questions = name, deck(name, state.language)
        numbers = fit(questions)
    asked = state.asked.setdefault(pile, [])
    asked += _draw(numbers, 1, note.setdefault(pile, []), step.rng, shun=asked)
    return questions[asked[-1]]


def to_name(game_id: str, count: int, step: Step, *, singly: bool = False) -> list[tuple[int, int]]:
    """Some seats, each with the place of a person in it, so that all are named equally often.

    Those who share a seat are one, unless they are named `singly`.
    """
    places = {
        # Bots that fill gaps in a tournament are no members.
        member or -seat: (seat, place)
        for seat in _seats_to_name(step)
        for place, member in enumerate(step.roster[seat].people[: None if singly else 1])
    }
    named = step.notes.setdefault(game_id, {}).setdefault("named", [])
    return [places[member] for member in _draw(places, min(count, len(places)), named, step.rng)]


def _seats_to_name(step: Step) -> list[int]:
    """Bots only make up the number."""
    playing = [seat for seat, sitter in enumerate(step.roster) if not sitter.gone]
    people = [seat for seat in playing if not step.roster[seat].bot]
    return people if len(people) >= FEWEST_TO_NAME else playing


def _draw(
    numbers: Collection[int], count: int, used: list[int], rng: Random, shun: Collection[int] = ()
) -> list[int]:
    """Those that are not `used` come first. Once all are, they are all new again."""
    drawn: list[int] = []
    for _ in range(count):
        allowed = set(numbers).difference(drawn)
        allowed = allowed.difference(shun) or allowed
        if allowed.issubset(used):
            used[:] = sorted(set(used).difference(numbers))
        drawn.append(rng.choice(sorted(allowed.difference(used))))
        used.append(drawn[-1])
    return drawn
