from random import Random

import pytest

from droom.engine import Refused, find_game, make_bot
from droom.engine.runner import Runner
from droom.testing import Playout

DRUMBL = find_game("drumbl")


def begin(bots=(), number=1):
    """A runner, and what gives it steps."""
    dealt = Playout(DRUMBL, [None, None], {"mode": "race"})
    runner = Runner(dealt.match, {seat: make_bot(DRUMBL, "normal") for seat in bots}, number)
    runner.begin(dealt.last_step)
    return runner, dealt


def test_only_the_step_that_finishes_a_match_decides_it():
    runner, table = begin(bots=(0, 1))
    decided = []
    while runner.standings is None:
        if awaited := runner.awaited_bots():
            seat = awaited[0]
            move = runner.bots[seat].choose(*runner.sight(seat, Random(1), table.new_step()))
            decided.append(runner.act(seat, runner.prompt(seat), move, table.new_step()).decided)
        else:
            decided.append(runner.time_out(table.new_step()).decided)
    decided.append(runner.follow_roster(table.new_step()).decided)
    assert decided == [False] * (len(decided) - 2) + [True, False]


def test_a_tap_meant_for_the_last_match_is_stale_in_the_rematch():
    (first, _), (rematch, table) = begin(number=1), begin(number=2)
    (seat,) = rematch.match.awaited()
    with pytest.raises(Refused) as refusal:
        rematch.act(seat, first.prompt(seat), {"type": "draw"}, table.new_step())
    assert refusal.value.code == "stale_prompt"
