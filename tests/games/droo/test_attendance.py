import pytest

from droom.engine.clock import Timing
from droom.games.droo.actions import Report, VoteGame, VotePlayer
from tests.games.droo.evening import Evening

pytestmark = pytest.mark.usefixtures("toys")


def test_the_last_team_left_wins_whatever_the_scores():
    evening = Evening(3, 3)
    evening.round("a", 3, 2, 1)
    evening.leave(0)
    evening.leave(1)
    assert evening.match.standings() == [2, 3, 1]


def test_a_team_that_has_left_keeps_its_points_and_scores_no_more():
    evening = Evening(3, 3)
    evening.round("a", 3, 2, 1)
    evening.leave(0)
    evening.round("b", None, 1, 2)
    assert evening.points == [5, 4 + 4, 3 + 5]


def test_a_team_that_has_left_ranks_behind_every_team_that_stayed():
    evening = Evening(3, 3, rounds=2, games=["a", "crown"])
    evening.round("crown", 3, 2, 1)
    evening.leave(0)
    evening.round("a", None, 2, 1)
    evening.skip_to("over")
    assert (evening.points, evening.match.standings()) == ([5, 5, 4], [3, 1, 2])


def test_a_team_that_leaves_while_ahead_in_a_game_is_skipped():
    evening = Evening(3, 3)
    evening.pick("a")
    evening.skip_to("playing")
    evening.claim(0, 9)
    evening.leave(0)
    evening.finish_tables(None, 2, 1)
    assert evening.points == [0, 5, 4]


def test_when_the_picking_team_leaves_another_picks():
    evening = Evening(3, 3)
    evening.skip_to("picking")
    leaver = evening.public.picker
    evening.leave(leaver)
    assert evening.match.awaited() == [evening.public.picker] != [leaver]


def test_a_vote_ends_when_the_last_one_awaited_leaves():
    evening = Evening(3, 3)
    evening.all_vote(VoteGame("a"), [0, 1])
    evening.leave(2)
    assert evening.phase == "drawing"


def test_votes_for_someone_who_leaves_are_asked_again():
    evening = Evening(8, 2)
    evening.pick("a")
    team = evening.public.picker
    evening.act(team, VotePlayer(team + 2))
    evening.leave(team + 2)
    assert evening.match.awaited() == [team, team + 4, team + 6]


def test_a_named_player_who_leaves_before_the_game_is_replaced():
    evening = Evening(4, 2)
    evening.skip_to("gathering")
    leaver = evening.public.contest.players[0]
    evening.leave(leaver)
    evening.time_out()
    assert evening.public.contest.players[0] == 2 - leaver


def test_the_game_hears_of_a_player_who_leaves_it():
    evening = Evening(4, 2)
    evening.skip_to("playing")
    leaver, other = evening.public.contest.players
    evening.leave(leaver)
    assert evening.match.awaited() == [other]


def test_with_clocks_off_only_the_absent_run_out_of_time():
    evening = Evening(2, 2, timing=Timing("off"))
    evening.act(0, VoteGame("a"))
    assert evening.match.deadline(evening.roster) is None
    evening.drop(1)
    evening.skip_to("picking")
    evening.all_vote(VoteGame("b"), [0])
    evening.skip_to("playing")
    evening.claim(0, 1)
    evening.skip_to("scoring")
    assert evening.points == [5, 4]


def test_a_team_that_leaves_a_table_game_need_not_be_placed():
    evening = Evening(3, 3, table_games=[{"name": "Darts"}])
    evening.pick("table:0")
    evening.skip_to("reporting")
    evening.leave(0)
    evening.host_act(Report([[2], [1]]))
    assert evening.points == [0, 4, 5]


def test_a_team_that_leaves_a_tiebreak_loses_it():
    evening = Evening(3, 3, rounds=1)
    evening.round("a", 2, 2, 1)
    evening.skip_to("gathering")
    evening.leave(0)
    assert evening.match.standings() == [3, 1, 2]


def test_a_latecomer_watches_the_round_and_then_joins_the_smallest_team():
    evening = Evening(5, 3)
    evening.skip_to("playing")
    seat = evening.arrive()
    assert (evening.view(seat).team, evening.view(seat).table) == (None, evening.public.table)
    evening.finish_tables(1, 2, 3)
    assert evening.public.teams[2].seats == (2, seat)


def test_latecomers_between_rounds_join_at_once_and_share_their_teams_place():
    evening = Evening(3, 2, rounds=1)
    assert [evening.view(evening.arrive()).team for _ in range(2)] == [1, 0]
    evening.round("a", 1, 2)
    evening.time_out()
    assert evening.match.standings() == [2, 1, 2, 1, 2]


def test_leaving_after_the_end_changes_no_place():
    evening = Evening(2, 2, rounds=1)
    evening.round("a", 2, 1)
    evening.time_out()
    evening.leave(0)
    assert evening.match.standings() == [1, 2]


def test_hundreds_can_pass_through_a_tournament():
    evening = Evening(100, 5, all_hands=True, rounds=1)
    for seat in range(1, 251):
        evening.leave(seat)
        evening.arrive()
    evening.round("a", 5, 4, 3, 2, 1)
    evening.time_out()
    assert len(evening.match.standings()) == 350
    assert evening.public.results[0].shares == (100, 75, 50, 25, 0)
