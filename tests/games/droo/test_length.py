from random import Random
from statistics import median

import pytest

from droom.engine import Context, find_game, make_bot
from droom.games.droo.actions import VoteGame
from droom.games.droo.options import DrooOptions
from droom.testing import Playout

DROO = find_game("droo")
MOVE_MS = 3000
DECISION_MS = 15_000


def choice_of(evening, seat, lot):
    view = evening.view(seat)
    if not (view.ballot and view.ballot.games):
        return evening.bots[seat].choose(view, Context(evening.bot_rng, evening.sheets_of(seat)))
    offers, rng = [choice.offer for choice in view.ballot.games], Random(f"{lot} {view.serial}")
    game = rng.choice(sorted({offer.game for offer in offers}))
    return VoteGame(game, rng.choice([offer.variant for offer in offers if offer.game == game]))


def evening_of(seats, options, seed):
    return Playout(DROO, [make_bot(DROO, "normal") for _ in range(seats)], options, seed=seed)


def minutes_until(phase, evening, lot=0):
    """Teams pick at random. All tables move at once, but Droll's run by their clocks."""
    match, start_ms = evening.match, evening.now_ms
    while (view := evening.view(None)).phase != phase:
        if not match.awaited() or (view.table and view.table.game == "droll"):
            evening.time_out()
            continue
        evening.now_ms += MOVE_MS if view.table else DECISION_MS
        for seat, prompt in [(seat, match.prompt(seat)) for seat in match.awaited()]:
            if match.prompt(seat) == prompt:
                evening.act(seat, choice_of(evening, seat, lot))
        while (due := match.deadline(evening.roster)) and due.at_ms <= evening.now_ms:
            evening.time_out()
    return (evening.now_ms - start_ms) / 60_000


@pytest.mark.parametrize(("seats", "evenings"), [(2, 31), (6, 7)])
def test_the_estimate_is_within_a_third_of_the_median_tournament(seats, evenings):
    played = median(minutes_until("over", evening_of(seats, {}, n), n) for n in range(evenings))
    assert DROO.estimate_minutes(DrooOptions(), seats) == pytest.approx(played, rel=1 / 3)


def test_the_ballot_says_how_long_the_slowest_table_of_a_sprint_takes():
    played = []
    for seed in range(5):
        options = {"games": ["drumbl"], "teams": 5, "rounds": 1, "all_hands": True}
        evening = evening_of(20, options, seed)
        evening.time_out()
        while seats := evening.match.awaited():
            evening.act(seats[0], VoteGame("drumbl", "sprint"))
        promised = evening.view(None).contest.offer.minutes
        played.append(minutes_until("scoring", evening))
    assert promised == pytest.approx(median(played), rel=1 / 3)
