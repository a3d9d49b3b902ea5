"""Asking, forming the flocks, and scoring them."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from droom.engine import Refused, Step
from droom.games.hall import asking
from droom.games.hall.flock.state import Flock, FlockState, HostAction, Join, Largest, Question
from droom.games.hall.questions import asks_who
from droom.words.grouping import group
from droom.words.spelling import fold

BEAT_MS, MOST_BEATS = 1250, 7
"""A reveal shows the largest flocks one at a time."""
MOST_PEOPLE = 6
HOLD_SECONDS = 30
SECONDS_AFTER_A_HOLD = 5
_TEXTS_KEPT = 3


def ask(state: FlockState, step: Step) -> None:
    """The third question of every four is a who-here."""
    state.next_round()
    is_who = state.round % 4 == 3 and not step.family_safe
    drawn = asking.next_question(
        "flock", state, "who-here" if is_who else "name-it", step, asks_who
    )
    people: list[int] = []
    if asks_who(drawn.text):
        people = [seat for seat, _ in asking.to_name("flock", MOST_PEOPLE, step)]
    state.question = Question(drawn.text, drawn.language or state.language, tuple(sorted(people)))
    state.phase, state.likely, state.pointed = "asking", drawn.also, {}


def reveal(state: FlockState, step: Step) -> None:
    _show(state, _by_person(state) if state.question.people else _by_meaning(state, step))
    state.phase, state.clock = "reveal", step.pause(reveal_seconds(len(state.flocks)))


def reveal_seconds(flocks: int) -> float:
    return 6 + BEAT_MS / 1000 * min(flocks, MOST_BEATS)


def clear_away(state: FlockState, step: Step) -> None:
    """Only the largest flock's words are kept, so old answers do not pile up at the host's desk."""
    kept = Flock((), ())
    if state.flocks and len((top := state.flocks[-1]).seats) > 1:
        kept = replace(top, seats=top.seats[:_TEXTS_KEPT], texts=top.texts[:_TEXTS_KEPT])
        state.largest.append(Largest(state.question, kept, len(top.seats)))
    for flock in state.flocks:
        flock.discard(step, but=kept.texts)
    state.flocks = []


def follow_rulings(state: FlockState, step: Step) -> None:
    """Points stay when an answer is blanked or its author removed."""
    flocks = (flock.after_rulings(step) for flock in state.flocks)
    state.flocks = [flock for flock in flocks if flock.seats]
    state.largest = [replace(each, flock=each.flock.after_rulings(step)) for each in state.largest]


def host_apply(state: FlockState, action: HostAction, step: Step) -> None:
    is_shown = state.phase != "asking" and state.places is None and action.round == state.round
    if not is_shown or state.question.people:
        raise Refused("stale_prompt", "That came too late: the game has moved on.")
    if not isinstance(action, Join):
        state.phase, state.clock = "held", step.pause(HOLD_SECONDS)
        return
    chosen = [flock for flock in reversed(state.flocks) if set(flock.seats) & set(action.seats)]
    if len(chosen) > 1:
        joined = Flock(
            tuple(seat for flock in chosen for seat in flock.seats),
            tuple(text for flock in chosen for text in flock.texts),
            next((flock.likely for flock in chosen if flock.likely), ""),
        )
        _show(state, [joined, *(flock for flock in state.flocks if flock not in chosen)])
    state.phase, state.clock = "settled", step.pause(SECONDS_AFTER_A_HOLD)


def _show(state: FlockState, flocks: Iterable[Flock]) -> None:
    """You score a point for each member of your flock who is not on your side."""
    # Not by their words, which may be held.
    state.flocks = sorted(flocks, key=lambda flock: (len(flock.seats), min(flock.seats)))
    gains = list(state.gains)
    for flock in state.flocks:
        on_side = Counter(state.sides[seat] for seat in flock.seats)
        for seat in flock.seats:
            gains[seat] = max(gains[seat], len(flock.seats) - on_side[state.sides[seat]])
    state.award(gains)


def _by_person(state: FlockState) -> Iterator[Flock]:
    for person in state.question.people:
        if seats := sorted(seat for seat, chosen in state.pointed.items() if chosen == person):
            yield Flock(tuple(seats), ("",) * len(seats), person=person)


def _by_meaning(state: FlockState, step: Step) -> Iterator[Flock]:
    read = ((seat, step.works.read(mark)) for seat, mark in sorted(state.said.items()))
    typed = {seat: text for seat, text in read if text}
    for likely, seats in _grouped(typed, state.likely, state.question.language).items():
        if step.family_safe:
            # The best wording first would tell something of those that are held.
            seats.sort()
        flock = Flock(tuple(seats), tuple(state.said[seat] for seat in seats))
        if step.family_safe and isinstance(likely, str):
            flock.discard(step)
            flock = Flock(flock.seats, ("",) * len(seats), likely.partition("/")[0])
        yield flock


def _grouped(
    typed: dict[int, str], likely: Iterable[str], language: str
) -> dict[str | int, list[int]]:
    """The seats of each flock, under its likely answer or else under a number.

    The likely answers overrule the judge: they join a sofa to a couch, and part a king from a queen
    where a language gives those one root.
    """
    meanings = {word: each for each in likely for word in each.split("/")}
    seats, words = list(typed), [*typed.values(), *meanings]
    flocks: dict[str | int, list[int]] = {}
    for positions in group(words, language):
        known = [words[at] for at in positions if at >= len(seats)]
        for at in (at for at in positions if at < len(seats)):
            nearest = process.extractOne(words[at], known, scorer=fuzz.ratio, processor=fold)
            flocks.setdefault(meanings[nearest[0]] if nearest else positions[0], []).append(
                seats[at]
            )
    return flocks
