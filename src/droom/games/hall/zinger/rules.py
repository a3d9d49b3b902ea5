"""Writing, the heats, the final and the count."""

from collections import Counter
from collections.abc import Iterable
from heapq import nsmallest
from random import Random

from msgspec.structs import replace

from droom.engine import Step, text_key
from droom.games.hall import asking
from droom.games.hall.questions import NAME
from droom.games.hall.zinger.state import Best, Entry, Question, ZingerState

MOST_WITHOUT_HEATS = 8
HEATS = 2
LINES_A_HEAT = 4
FINALISTS = 6
BEAT_MS = 2500
"""The count shows the answers that score one at a time."""
FINAL_POINTS = 2
BEST_KEPT = 3


def ask(state: ZingerState, step: Step) -> None:
    state.next_round()
    drawn = asking.next_question("zinger", state, "openings", step, lambda text: NAME in text)
    about = asking.to_name("zinger", 1, step, singly=True)[0] if NAME in drawn.text else None
    state.question = Question(drawn.text, drawn.language or state.language, about)
    state.phase, state.heat, state.decision_seconds = "writing", 0, state.answer_seconds


def gather(state: ZingerState, step: Step) -> None:
    """Equal answers are one, with several authors."""
    authors: dict[str, list[int]] = {}
    for seat, mark in sorted(state.said.items()):
        if text := step.works.read(mark):
            authors.setdefault(text_key(text).rstrip(".!… "), []).append(seat)
    state.entries = [
        Entry(tuple(seats), tuple(state.said[seat] for seat in seats)) for seats in authors.values()
    ]
    step.rng.shuffle(state.entries)
    state.decision_seconds = state.vote_seconds
    if len(state.entries) > MOST_WITHOUT_HEATS:
        _deal_heat(state, step)
    else:
        _open_final(state, range(len(state.entries)))


def end_heat(state: ZingerState, step: Step) -> None:
    """Those chosen most often, for their showings, go to the final."""
    showings = Counter(number for seat in state.votes for number in state.heats[seat])
    votes = Counter(state.votes.values())
    state.entries = entries = [
        replace(each, showings=each.showings + showings[n], heat_votes=each.heat_votes + votes[n])
        for n, each in enumerate(state.entries)
    ]

    def rank(number: int) -> tuple[float, int]:
        entry = entries[number]
        return -entry.heat_votes / (entry.showings or 1), -entry.heat_votes

    if state.heat < HEATS:
        _deal_heat(state, step)
    else:
        # In their random order, which tells nothing of the heats.
        _open_final(state, sorted(nsmallest(FINALISTS, standing(state), key=rank)))


def count(state: ZingerState, step: Step) -> None:
    """A vote in a heat is worth 1, and one in the final 2. The last round counts double."""
    stake, gains = 2 if state.round == state.rounds else 1, [0] * len(state.scores)
    for number, entry in enumerate(state.entries):
        voters = tuple(seat for seat, chosen in sorted(state.votes.items()) if chosen == number)
        points = stake * (entry.heat_votes + FINAL_POINTS * len(voters))
        state.entries[number] = replace(entry, voters=voters, points=points)
        for seat in entry.seats:
            gains[seat] = points
    state.award(gains)
    scoring = sum(entry.points > 0 for entry in ranked(state))
    state.phase, state.clock = "count", step.pause(count_seconds(scoring))


def count_seconds(answers: int) -> float:
    return 6 + BEAT_MS / 1000 * min(answers, FINALISTS)


def ranked(state: ZingerState) -> list[Entry]:
    """The finalists, the best last."""
    entries = (state.entries[number] for number in state.finalists)
    return sorted((entry for entry in entries if entry.seats), key=lambda entry: entry.points)


def clear_away(state: ZingerState, step: Step) -> None:
    """The best answers stay for the results."""
    best = [entry for entry in reversed(ranked(state)) if entry.points][:BEST_KEPT]
    if best:
        state.best.append(Best(state.question, tuple(best)))
    for entry in state.entries:
        if entry not in best:
            entry.discard(step)
    state.entries, state.finalists, state.heats, state.votes = [], [], {}, {}


def follow_rulings(state: ZingerState, step: Step) -> None:
    """An answer that is blanked, or whose last author is removed, leaves every ballot."""

    def ruled(entry: Entry) -> Entry:
        entry = entry.after_rulings(step)
        return entry if any(entry.texts) else Entry((), ())

    state.entries = [ruled(entry) for entry in state.entries]
    state.best = [Best(each.question, tuple(map(ruled, each.entries))) for each in state.best]
    state.voters = [seat for seat in state.voters if choices(state, seat)]


def standing(state: ZingerState) -> list[int]:
    return [number for number, entry in enumerate(state.entries) if entry.seats]


def ballot(state: ZingerState, seat: int) -> list[int]:
    numbers = state.heats.get(seat, []) if state.phase == "heat" else state.finalists
    return [number for number in numbers if state.entries[number].seats]


def is_ours(state: ZingerState, seat: int, number: int) -> bool:
    return any(state.sides[author] == state.sides[seat] for author in state.entries[number].seats)


def choices(state: ZingerState, seat: int) -> list[int]:
    """Nobody votes for their own answer, or their side's."""
    return [number for number in ballot(state, seat) if not is_ours(state, seat, number)]


def _deal_heat(state: ZingerState, step: Step) -> None:
    """Each seat gets the answers that have been shown least, and if it can, none a second time."""
    # A room's own luck is too slow for ten thousand draws.
    rng = Random(step.rng.getrandbits(128))
    sides = {n: {state.sides[seat] for seat in state.entries[n].seats} for n in standing(state)}
    before, state.heats = state.heats, {}
    shown = Counter(number for numbers in before.values() for number in numbers)
    playing = [seat for seat, sitter in enumerate(step.roster) if not sitter.gone]
    for seat in rng.sample(playing, len(playing)):
        side, seen = state.sides[seat], before.get(seat, ())
        allowed = [(n in seen, shown[n], rng.random(), n) for n in sides if side not in sides[n]]
        state.heats[seat] = [number for *_, number in sorted(allowed)[:LINES_A_HEAT]]
        shown.update(state.heats[seat])
    state.phase, state.heat = "heat", state.heat + 1
    _open_vote(state)


def _open_final(state: ZingerState, finalists: Iterable[int]) -> None:
    state.phase, state.finalists, state.heats = "final", list(finalists), {}
    _open_vote(state)


def _open_vote(state: ZingerState) -> None:
    state.votes = {}
    state.voters = [seat for seat in range(len(state.scores)) if choices(state, seat)]
