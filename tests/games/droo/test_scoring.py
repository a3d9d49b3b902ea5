import pytest

from droom.games.droo.actions import VoteGame
from tests.games.droo.evening import PLAIN, Evening

pytestmark = pytest.mark.usefixtures("toys")


def test_places_one_to_five_score_five_to_one_and_later_places_nothing():
    evening = Evening(7, 7)
    evening.round("a", 70, 60, 50, 40, 30, 20, 10)
    assert evening.points == [5, 4, 3, 2, 1, 0, 0]


@pytest.mark.parametrize(("game", "points"), [("crown", [0, 5, 0]), ("medals", [0, 5, 4])])
def test_a_game_scores_only_the_places_it_names(game, points):
    evening = Evening(3, 3, games=["a", "crown", "medals"])
    evening.round(game, 1, 3, 2)
    assert evening.points == points


def test_level_teams_share_the_better_place_and_each_has_won():
    evening = Evening(3, 3)
    evening.round("a", 2, 2, 1)
    assert [(score.points, score.wins) for score in evening.public.scores] == [
        (5, 1),
        (5, 1),
        (3, 0),
    ]


def pickers_after(game, *scores, filler=0):
    pickers = set()
    for seed in range(20):
        evening = Evening(len(scores), len(scores), seed=seed, games=[*PLAIN, game])
        evening.round(game, *scores, filler=filler)
        evening.skip_to("picking")
        pickers |= set(evening.public.ballot.deciding)
    return pickers


def test_the_winning_team_picks_next():
    assert pickers_after("a", 1, 3, 2) == {1}


def test_the_next_picker_is_drawn_among_level_winners():
    assert pickers_after("a", 3, 1, 3) == {0, 2}


def test_bots_fill_a_game_and_their_places_are_skipped():
    evening = Evening(2, 2, games=["a", "quartet"])
    evening.round("quartet", 1, 9, filler=5)
    assert evening.points == [4, 5]


def test_when_a_bot_wins_a_winner_only_game_nobody_scores_and_anyone_may_pick():
    evening = Evening(2, 2, games=["a", "crowd_crown"])
    evening.round("crowd_crown", 1, 2, filler=3)
    assert evening.points == [0, 0]
    assert pickers_after("crowd_crown", 1, 2, filler=3) == {0, 1}


def test_there_are_as_many_rounds_as_teams_and_the_most_points_wins():
    evening = Evening(6, 3)
    evening.round("a", 3, 2, 1)
    evening.round("b", 1, 3, 2)
    evening.round("c", 2, 3, 1)
    evening.time_out()
    assert evening.points == [5 + 3 + 4, 4 + 5 + 5, 3 + 4 + 3]
    assert evening.match.standings() == [2, 1, 3, 2, 1, 3]


def test_a_tie_goes_to_the_team_that_won_more_games():
    evening = Evening(4, 4, rounds=2)
    evening.round("a", 4, 3, 2, 1)
    evening.round("b", 2, 3, 1, 4)
    evening.time_out()
    assert evening.points == [8, 8, 5, 7]
    assert evening.match.standings() == [1, 2, 4, 3]


def two_level_of_three():
    evening = Evening(3, 3, rounds=2)
    evening.all_vote(VoteGame("g"))
    evening.round("a", 3, 2, 1)
    evening.round("b", 2, 3, 1)
    return evening


def test_only_the_teams_still_level_play_the_tiebreaker_and_it_decides():
    evening = two_level_of_three()
    evening.skip_to("playing")
    offer = evening.public.contest.offer
    assert (offer.game, offer.variant, sorted(evening.match.awaited())) == ("g", "short", [0, 1])
    evening.finish_tables(1, 2)
    evening.time_out()
    assert evening.points == [9, 9, 6]
    assert evening.match.standings() == [2, 1, 3]


def test_after_three_tied_tiebreakers_the_win_is_shared():
    evening = two_level_of_three()
    for _ in range(3):
        evening.finish_tables(1, 1)
    evening.time_out()
    assert evening.match.standings() == [1, 1, 3]


def test_a_tied_tiebreaker_is_played_again_by_those_still_level():
    evening = Evening(3, 3, rounds=1)
    evening.round("a", 1, 1, 1)
    evening.finish_tables(2, 1, 2)
    evening.skip_to("playing")
    assert evening.public.contest.teams == (0, 2)
    evening.finish_tables(1, None, 2)
    evening.time_out()
    assert evening.match.standings() == [2, 3, 1]


def test_a_tiebreaker_too_small_for_the_level_teams_gives_way_to_one_that_fits():
    evening = Evening(3, 3, rounds=1, games=["a", "duel"])
    evening.all_vote(VoteGame("duel"))
    evening.round("a", 1, 1, 1)
    evening.skip_to("playing")
    assert evening.public.contest.offer.game == "a"


def test_a_tie_below_first_place_is_shared_without_a_tiebreaker():
    evening = Evening(3, 3, rounds=1)
    evening.round("a", 2, 1, 1)
    evening.time_out()
    assert evening.match.standings() == [1, 2, 2]
