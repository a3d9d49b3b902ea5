from random import Random
from statistics import mean, median

import pytest
from msgspec.structs import replace

from droom.engine import HOST, find_game, make_bot
from droom.engine.playout import Playout
from droom.games.hall.questions import deck
from tests.games.hall.tables import answer, sit

each_game = pytest.mark.parametrize("game", ["flock", "zinger"])
# The median seconds that a person takes, by phase. Each move is drawn log-normally about it.
SECONDS = {"asking": 8, "writing": 28, "heat": 7, "final": 9}


def draft(table, text, seat=2):
    table.act(seat, {"type": "answer", "text": text, "draft": True})


def shown(table):
    view = table.view(None)
    if view.phase == "reveal":
        return sorted(text for flock in view.flocks for text in flock.texts)
    return sorted(line.text for line in view.lines)


@each_game
def test_what_was_typed_but_not_sent_counts_when_time_runs_out(game):
    table = answer(sit(game), "one", "two")
    draft(table, "thr")
    draft(table, "three")
    assert (table.view(2).mine, table.last_step.affected) == ("three", {2})
    table.time_out()
    assert (shown(table), len(table.sheets.ids())) == (["one", "three", "two"], 3)


@each_game
def test_a_draft_gives_way_to_the_answer_and_to_an_empty_field(game):
    table = answer(sit(game), "one")
    draft(table, "tw", seat=1)
    draft(table, "thr")
    draft(table, "")
    answer(table, "two", first=1).time_out()
    assert shown(table) == ["one", "two"]


@each_game
def test_a_stand_in_hands_in_its_persons_draft_which_still_needs_the_hosts_pass(game):
    table = sit(game, family_safe=True)
    draft(table, "rude")
    assert table.waiting() == []
    table.reseat(2, replace(table.roster[2], bot="normal"))
    answer(table, "the bot’s own", first=2)
    assert [table.new_step().works.read(mark) for mark in table.waiting()] == ["rude"]
    assert table.view(HOST).mine == ""


def bots(game_id, *levels, **details):
    game = find_game(game_id)
    return Playout(game, [make_bot(game, level) for level in levels], **details)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_bots_answer_from_the_stock_of_the_questions_language(language):
    table = bots("zinger", *["normal"] * 3, options={"language": language})
    _, move = table.next_move()
    assert move.text in {each.text for each in deck("stock", language)}


def test_a_normal_bot_finds_the_flock_more_often_than_an_easy_one():
    tables = [bots("flock", "easy", *["normal"] * 5, seed=seed) for seed in range(20)]
    for table in tables:
        table.play_to_end()
    easy, normal = (mean(table.state.scores[seat] for table in tables) for seat in (0, 1))
    assert normal > 1.3 * easy


def minutes_with_people(game, seats, seed):
    table, rng = bots(game, *["normal"] * seats, seed=seed), Random(seed)
    while table.match.standings() is None:
        awaited, due = table.match.awaited(), table.match.deadline(table.roster)
        if awaited:
            slowest = max(rng.lognormvariate(0, 0.45) for _ in awaited)
            table.now_ms += round(1000 * slowest * SECONDS[table.view(None).phase])
            table.now_ms = min(table.now_ms, due.at_ms)
        for _ in awaited or [None]:
            table.advance()
    return table.now_ms / 60_000


@each_game
@pytest.mark.parametrize("seats", [3, 8, 30])
def test_the_estimate_is_within_a_third_of_the_median_game(game, seats):
    played = median(minutes_with_people(game, seats, seed) for seed in range(5))
    estimate = find_game(game).estimate_minutes(find_game(game).options_type(), seats)
    assert estimate == pytest.approx(played, rel=1 / 3)
