import pytest

from droom.engine import Refused
from droom.engine.clock import Timing
from droom.games.droll.actions import CallFoul, Choose, Guess, Ready, Stroke, Vote
from tests.games.droll.table import THEMES, Table, drawing, guessing, scoring


@pytest.mark.parametrize(("seats", "code"), [(2, "too_few_players"), (101, "too_many_players")])
def test_the_table_seats_three_to_a_hundred(seats, code):
    with pytest.raises(Refused) as refused:
        Table(seats)
    assert refused.value.code == code


def test_a_turn_is_choose_draw_guess_and_each_die_in_turn():
    table = Table()
    timed = []
    while table.view(None).turn == 1:
        timed.append((table.phase, table.view(None).seconds))
        table.time_out()
    assert timed == [("choosing", 15), ("drawing", 120), ("guessing", 120), *[("scoring", 12)] * 3]


def test_a_game_is_four_turns():
    assert Table().skip_to("finished").view(0).turn == 4


def test_the_first_theme_is_taken_for_whoever_does_not_choose():
    table = Table()
    table.act(0, Choose(1))
    table.time_out()
    assert [table.view(seat).choice for seat in range(3)] == [1, 0, 0]


def test_drawing_begins_once_all_have_chosen():
    table = Table()
    for seat in range(3):
        assert table.phase == "choosing"
        table.act(seat, Choose(0))
    assert table.phase == "drawing"


@pytest.mark.parametrize(("set_up", "after"), [(drawing, "guessing"), (guessing, "scoring")])
def test_a_phase_ends_early_when_all_are_ready(set_up, after):
    table = set_up()
    table.ready(0, 1)
    table.act(1, Ready(ready=False))
    table.ready(2)
    assert table.view(None).awaited == [1]
    table.ready(1)
    assert table.phase == after


def test_the_prompt_changes_with_the_phase_and_not_with_other_moves():
    table = drawing()
    prompt = table.match.prompt(0)
    table.draw_six(0)
    table.ready(0, 1)
    assert table.match.prompt(0) == prompt
    table.ready(2)
    assert table.match.prompt(0) not in (prompt, None)


@pytest.mark.parametrize(
    ("phase", "action"),
    [
        ("choosing", Ready()),
        ("drawing", Choose(1)),
        ("drawing", Guess(1, "early")),
        ("guessing", Stroke(0, [1, 1])),
        ("guessing", CallFoul()),
        ("scoring", Guess(1, "late")),
        ("scoring", Vote(agree=True)),
    ],
)
def test_a_move_from_another_phase_is_refused(phase, action):
    assert Table().skip_to(phase).refusal(0, action) == "wrong_phase"


def test_tied_players_all_win():
    table = scoring("bakery", "bread", options={"turns": 1}).skip_to("finished")
    assert table.match.standings() == [1, 1, 3]


def test_the_phase_ends_when_the_player_it_waits_for_leaves():
    table = drawing(4)
    table.ready(0, 1, 2)
    table.leave(3)
    assert table.phase == "guessing"


def finish_phase(table, *seats):
    for seat in seats:
        table.act(seat, Choose(0) if table.phase == "choosing" else Ready())


@pytest.mark.parametrize("clocks", ["longest", "off"])
@pytest.mark.parametrize("phase", ["choosing", "drawing", "guessing"])
def test_someone_who_is_away_has_twenty_seconds_once_the_others_are_done(phase, clocks):
    table = Table(timing=Timing(clocks))
    while table.phase != phase:
        finish_phase(table, 0, 1, 2)
    table.drop(2)
    table.wait(5)
    finish_phase(table, 0, 1)
    assert (table.phase, table.ms_left) == (phase, 20_000)


def test_someone_who_is_away_is_not_waited_for_again_until_they_return():
    table = Table()
    table.drop(2)
    finish_phase(table, 0, 1)
    table.time_out()
    table.ready(0, 1)
    assert table.phase == "guessing"
    table.reconnect(2)
    table.drop(2)
    table.ready(0, 1)
    assert (table.phase, table.ms_left) == ("guessing", 20_000)


def test_a_leaver_keeps_their_points_and_their_die_plays_that_turn_only():
    table = guessing(4)
    table.act(3, Guess(0, THEMES[0]))
    table.leave(3)
    table.act(1, Guess(3, THEMES[3]))
    table.skip_to("choosing").skip_to("guessing")
    assert table.view(None).scores == [1, 1, 0, 2]
    assert [die.owner for die in table.view(None).dice] == [0, 1, 2]


def test_with_fewer_than_three_seats_left_the_game_ends_after_that_turn():
    table = drawing()
    table.leave(2)
    assert table.phase == "drawing"
    assert table.skip_to("finished").view(0).turn == 1


def test_the_host_can_lengthen_a_clock_or_turn_it_off():
    table = drawing(options={"draw_seconds": 300, "guess_seconds": 0})
    assert table.ms_left == 300_000
    table.time_out()
    assert table.ms_left is None


@pytest.mark.parametrize("phase", ["choosing", "drawing", "guessing", "scoring"])
def test_with_clocks_off_only_the_absent_are_timed(phase):
    table = Table(timing=Timing("off"))
    while table.phase != phase:
        finish_phase(table, table.match.awaited()[0])
    assert table.ms_left is None
    for seat in range(3):
        table.drop(seat)
    assert table.ms_left > 0
