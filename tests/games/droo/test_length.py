from random import Random
from statistics import median

import pytest

from droom.engine import Context, find_game, make_bot, read_options
from droom.games.droo.actions import VoteGame
from droom.games.droo.options import DrooOptions
from droom.testing import Playout

DROO = find_game("droo")
MOVE_MS = 3000
DECISION_MS = 15_000


def choice_of(evening, seat, lot):
    view = evening.view(seat)
    if not (view.ballot and view.ballot.games):
        return evening.bots[seat].choose(view, Context(evening.bot_rng, evening.sheets))
    offers, rng = [choice.offer for choice in view.ballot.games], Random(f"{lot} {view.serial}")
    game = rng.choice(sorted({offer.game for offer in offers}))
    return VoteGame(game, rng.choice([offer.variant for offer in offers if offer.game == game]))


def minutes_played(seats, options, seed):
    """Teams pick at random. All tables move at once, but Droll's run by their clocks."""
    evening = Playout(DROO, [make_bot(DROO, "easy") for _ in range(seats)], options, seed=seed)
    match = evening.match
    while match.standings() is None:
        table = evening.view(None).table
        if not match.awaited() or (table and table.game == "droll"):
            evening.time_out()
            continue
        evening.now_ms += MOVE_MS if table else DECISION_MS
        for seat, prompt in [(seat, match.prompt(seat)) for seat in match.awaited()]:
            if match.prompt(seat) == prompt:
                evening.act(seat, choice_of(evening, seat, seed))
        while (due := match.deadline(evening.roster)) and due.at_ms <= evening.now_ms:
            evening.time_out()
    return evening.now_ms / 60_000


@pytest.mark.parametrize(
    ("seats", "options", "evenings"),
    [
        (2, {}, 31),
        (6, {}, 7),
        (12, {"all_hands": True, "teams": 3, "games": ["offerings", "vigil", "clans"]}, 1),
    ],
    ids=str,
)
def test_the_estimate_is_within_a_third_of_the_median_tournament(seats, options, evenings):
    played = median(minutes_played(seats, options, seed) for seed in range(evenings))
    estimate = DROO.estimate_minutes(read_options(DrooOptions, options), seats)
    assert estimate == pytest.approx(played, rel=1 / 3)
