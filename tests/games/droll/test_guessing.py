import pytest

from droom.engine.clock import Timing
from droom.games.droll.actions import Guess, Ready
from tests.games.droll.table import guessing

SHORT = {"short": True}


def guess_all(table, seat, *, typing=False):
    for die in {0, 1, 2} - {seat}:
        table.act(seat, Guess(die, "something", typing))


def test_a_guess_can_be_changed_until_time_is_up_even_when_ready():
    table = guessing()
    table.act(1, Guess(0, "bread"))
    table.ready(1)
    table.act(1, Guess(0, "bakery"))
    assert [answer.text for answer in table.skip_to("scoring").showing.answers] == ["bakery"]


def test_a_guess_still_being_typed_counts_when_time_runs_out():
    table = guessing()
    table.act(1, Guess(0, "bakery", typing=True))
    assert table.skip_to("scoring").showing.points == [1, 1, 0]


@pytest.mark.parametrize("die", [0, 5])
def test_only_another_player_s_die_is_guessed(die):
    assert guessing().refusal(0, Guess(die, "bakery")) == "bad_die"


def test_a_guess_is_one_short_line():
    table = guessing()
    table.act(1, Guess(0, " ice\n\x00 \u202ecr\u200beam "))
    assert table.view(1).dice[0].guess == "ice cream"
    assert table.refusal(1, {"type": "guess", "die": 0, "text": "x" * 61}) == "bad_action"


def test_in_the_short_game_the_first_full_set_of_guesses_starts_ten_seconds():
    table = guessing(options=SHORT)
    table.act(0, Guess(1, "one"))
    table.act(0, Guess(2, "  "))
    guess_all(table, 1)
    assert (table.view(None).countdown_by, table.ms_left) == (1, 10_000)
    table.wait(3)
    guess_all(table, 2)
    assert (table.view(None).countdown_by, table.ms_left) == (1, 7000)


def test_the_countdown_never_adds_time():
    table = guessing(options=SHORT)
    table.wait(116)
    guess_all(table, 1)
    assert table.ms_left == 4000


def test_the_countdown_runs_when_guessing_has_no_clock_of_its_own():
    table = guessing(options={**SHORT, "guess_seconds": 0})
    table.wait(500)
    guess_all(table, 1)
    assert table.ms_left == 10_000


def test_the_countdown_waits_until_the_last_guess_is_finished():
    table = guessing(options=SHORT)
    guess_all(table, 1, typing=True)
    assert table.ms_left == 120_000
    table.ready(1)
    assert table.ms_left == 10_000


def test_the_usual_game_has_no_countdown():
    table = guessing()
    guess_all(table, 1)
    assert table.ms_left == 120_000


def test_with_the_room_s_clocks_off_nobody_is_told_to_hurry():
    table = guessing(options=SHORT)
    table.timing = Timing("off")
    guess_all(table, 1)
    assert table.view(None).countdown_by is None


def test_the_guessing_gets_its_time_back_when_someone_connected_is_not_done():
    table = guessing()
    table.drop(2)
    table.ready(0, 1)
    table.act(1, Ready(ready=False))
    assert table.ms_left == 120_000
    table.ready(1)
    table.reconnect(2)
    assert table.ms_left == 120_000
