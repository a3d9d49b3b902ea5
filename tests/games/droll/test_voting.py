import pytest

from droom.games.droll.actions import CallFoul, Challenge, Consider, Ready, Vote
from tests.games.droll.table import scoring

AYE, NO = Vote(agree=True), Vote(agree=False)


@pytest.mark.parametrize(("guess", "points"), [("bread", [1, 1, 0]), ("bakery", [0, 0, 0])])
def test_the_table_can_turn_a_verdict_over_either_way(guess, points):
    table = scoring(guess, "")
    table.act(2, Challenge(1))
    table.act(0, AYE)
    assert (table.showing.vote, table.showing.points) == (None, points)


def test_half_of_the_table_is_not_enough():
    table = scoring("bread", "", "")
    table.act(1, Challenge(1))
    table.act(0, AYE)
    table.act(2, NO)
    assert table.showing.vote.undecided == [3]
    table.act(3, NO)
    assert (table.showing.vote, table.showing.points) == (None, [0, 0, 0, 0])


def test_a_vote_lasts_ten_seconds_and_silence_is_not_agreement():
    table = scoring("bread", "")
    table.act(1, Challenge(1))
    assert table.ms_left == 10_000
    table.time_out()
    assert (table.showing.owner, table.showing.points) == (0, [0, 0, 0])


def test_a_vote_holds_the_die_s_clock():
    table = scoring("bread", "")
    table.wait(5)
    left = table.ms_left
    table.act(1, Consider())
    table.wait(20)
    table.act(1, Challenge(1))
    table.wait(9)
    table.act(0, AYE)
    assert table.ms_left == left


def test_someone_about_to_call_a_vote_holds_the_die_even_if_all_are_ready():
    table = scoring("bread", "")
    left = table.ms_left
    table.act(1, Consider())
    table.ready(0, 2)
    table.wait(25)
    table.act(1, Consider(asking=False))
    assert (table.showing.owner, table.ms_left) == (0, left)


def test_a_die_is_held_for_thirty_seconds_in_all_and_not_by_someone_who_drops():
    table = scoring("bread", "")
    left = table.ms_left
    table.act(1, Consider())
    table.wait(10)
    table.drop(1)
    table.act(2, Consider())
    assert (table.showing.asking, table.ms_left) == ([2], 20_000)
    table.time_out()
    table.act(0, Consider())
    assert (table.showing.asking, table.ms_left) == ([], left)


def test_a_die_s_owner_has_no_vote_on_its_foul():
    table = scoring("bakery", "", bots=1)
    table.act(1, CallFoul())
    assert (table.showing.foul, table.showing.points) == ("upheld", [0, 1, 0])


def test_a_foul_costs_the_owner_that_die_s_points_and_leaves_the_guessers_theirs():
    table = scoring("bakery", "baker")
    table.act(1, CallFoul())
    table.act(2, AYE)
    table.time_out()
    assert table.view(None).scores == [0, 1, 1]


@pytest.mark.parametrize("question", [Challenge(1), CallFoul()])
def test_a_question_is_put_only_once(question):
    table = scoring("bread", "")
    table.act(1, question)
    table.time_out()
    assert table.refusal(2, question) == "already_asked"


def test_there_is_no_verdict_on_a_guess_that_was_not_made():
    assert scoring("bread", "").refusal(2, Challenge(2)) == "no_guess"


def test_everyone_votes_once_and_nothing_else_happens_meanwhile():
    table = scoring("bread", "", "", "")
    table.act(1, Challenge(1))
    table.act(2, AYE)
    assert table.refusal(1, AYE) == table.refusal(2, AYE) == "not_your_turn"
    assert table.refusal(0, CallFoul()) == table.refusal(0, Ready()) == "wrong_phase"


def test_bots_do_not_vote():
    table = scoring("bread", "", bots=2)
    assert table.refusal(1, CallFoul()) == "not_your_turn"
    table.act(0, Challenge(1))
    assert table.showing.points == [1, 1, 0]


def test_only_connected_people_are_counted():
    table = scoring("bread", "", "", "")
    table.drop(3)
    table.leave(4)
    table.act(1, Challenge(1))
    table.act(2, AYE)
    assert table.showing.points[1] == 1


def test_a_reload_does_not_decide_a_vote():
    table = scoring("bread", "", bots=1)
    table.act(1, Challenge(1))
    table.drop(0)
    table.reconnect(0)
    table.act(0, NO)
    assert table.showing.points == [0, 0, 0]


def test_whoever_is_still_away_when_the_vote_closes_is_not_counted():
    table = scoring("bread", "", bots=1)
    table.act(1, Challenge(1))
    table.drop(0)
    table.time_out()
    assert table.showing.points == [1, 1, 0]


def test_the_result_of_a_vote_is_seen_even_by_those_who_were_ready():
    table = scoring("bread", "")
    table.ready(0, 2)
    table.act(1, Challenge(1))
    table.act(0, AYE)
    assert table.view(None).awaited == [0, 1, 2]
