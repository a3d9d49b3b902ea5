import pytest

from droom.engine import make_bot
from droom.games.droo import Droo
from droom.games.droo.actions import VoteGame, VotePlayer, Wish
from tests.games.droo.evening import PLAIN, Evening

pytestmark = pytest.mark.usefixtures("toys")

SEEDS = range(30)


def ballot(evening, seat=None):
    return [(c.offer.game, c.offer.variant) for c in evening.view(seat).ballot.games]


def tiebreaker_after(votes, seats, teams, seed=0):
    evening = Evening(seats, teams, seed=seed)
    for seat, game in votes.items():
        evening.act(seat, VoteGame(game))
    evening.skip_to("drawing")
    return evening.public.tiebreaker.game


def test_the_ballot_has_the_default_variant_of_games_that_two_teams_can_play():
    tables = [{"name": "Pair", "max_seats": 2}, {"name": "Trio", "min_seats": 3}]
    evening = Evening(3, 3, games=["a", "duel", "quartet"], table_games=tables)
    assert ballot(evening) == [("a", "short"), ("duel", "short"), ("table:0", None)]


def test_with_no_game_for_two_the_tiebreaker_is_one_that_bots_can_fill():
    assert Evening(2, 2, games=["quartet"], rounds=1).public.tiebreaker.game == "quartet"


def test_each_team_has_one_vote_whatever_its_size():
    assert tiebreaker_after({0: "a", 3: "a", 1: "b", 2: "b"}, 4, 3) == "b"


def test_a_tied_vote_between_teams_is_drawn_by_lot():
    assert {tiebreaker_after({0: "a", 1: "b"}, 2, 2, seed) for seed in SEEDS} == {"a", "b"}


def test_a_tied_vote_within_a_team_is_drawn_by_lot():
    assert {tiebreaker_after({0: "a", 2: "b"}, 4, 2, seed) for seed in SEEDS} == {"a", "b"}


def test_when_time_runs_out_the_votes_so_far_count():
    assert {tiebreaker_after({0: "c"}, 6, 2, seed) for seed in SEEDS} == {"c"}


def test_with_no_votes_a_game_is_drawn():
    assert {tiebreaker_after({}, 2, 2, seed) for seed in range(60)} == set(PLAIN)


def test_a_decision_has_45_seconds():
    evening = Evening(4, 2)
    for phase in ("voting", "picking", "naming"):
        evening.skip_to(phase)
        assert evening.match.deadline(evening.roster).at_ms == evening.now_ms + 45_000


def test_a_majority_of_the_connected_members_decides_at_once():
    evening = Evening(10, 2)
    evening.act(0, VoteGame("a"))
    evening.act(2, VoteGame("a"))
    assert evening.public.ballot.deciding == [0, 1]
    evening.drop(4)
    assert evening.public.ballot.deciding == [0, 1]
    evening.drop(6)
    assert evening.public.ballot.deciding == [1]


def test_a_vote_can_be_changed_and_disturbs_no_prompt():
    evening = Evening(6, 2)
    prompts = [evening.match.prompt(seat) for seat in range(6)]
    evening.act(0, VoteGame("a"))
    evening.act(0, VoteGame("b"))
    assert [evening.match.prompt(seat) for seat in range(6)] == prompts
    assert 0 not in evening.match.awaited()
    assert [choice.votes for choice in evening.view(2).ballot.games][:2] == [0, 1]


def test_only_team_mates_see_a_vote():
    evening = Evening(6, 2)
    before = [evening.view(viewer) for viewer in (1, None)]
    evening.act(0, VoteGame("a"))
    # Those with no seat see who has voted, but not for what.
    before[1].ballot.yet_to_vote.remove(0)
    assert [evening.view(viewer) for viewer in (1, None)] == before
    assert evening.last_step.affected == {0, 2, 4, None}


def test_bots_vote_only_in_a_team_with_no_connected_person():
    bot = make_bot(Droo(), "normal")
    evening = Evening(6, 2, bots=dict.fromkeys(range(1, 6), bot))
    assert evening.match.awaited() == [0, 1, 3, 5]


def test_a_random_team_picks_first():
    def first(seed):
        evening = Evening(3, 3, seed=seed)
        evening.skip_to("picking")
        return evening.public.ballot.deciding[0]

    assert {first(seed) for seed in SEEDS} == {0, 1, 2}


def test_only_the_picking_team_picks(refusal):
    evening = Evening(2, 2)
    evening.skip_to("picking")
    assert refusal(evening.act, 1 - evening.public.picker, VoteGame("a")) == "not_your_turn"


def test_a_game_is_played_once_whatever_its_variant_and_must_seat_every_team(refusal):
    evening = Evening(3, 3, games=["a", "b", "c", "duel"])
    evening.round("a", 1, 0, 0)
    evening.skip_to("picking")
    assert ballot(evening) == [("b", "short"), ("b", "long"), ("c", "short"), ("c", "long")]
    for vote in (VoteGame("a", "long"), VoteGame("duel"), VoteGame("droo"), VotePlayer(0)):
        assert refusal(evening.act, 0, vote) == "not_on_ballot"


def test_the_tiebreaker_may_also_be_an_ordinary_round():
    evening = Evening(2, 2)
    evening.all_vote(VoteGame("a"))
    evening.round("a", 1, 0)
    assert evening.points == [5, 4]


def test_the_game_gets_the_picked_variant_and_the_language():
    evening = Evening(2, 2, language="de")
    evening.pick("a", "long")
    evening.skip_to("playing")
    options = evening.state.phase.tables.all[0].match.state.options
    assert (options.length, options.language) == (3, "de")


def test_the_picking_team_names_its_player_before_the_others(refusal):
    evening = Evening(6, 3)
    evening.pick("a")
    picker = evening.public.picker
    assert evening.public.ballot.deciding == [picker]
    assert refusal(evening.act, picker, VotePlayer((picker + 1) % 3)) == "not_on_ballot"
    evening.name(picker, picker + 3)
    assert evening.public.contest.players[picker] == picker + 3
    assert evening.public.ballot.deciding == [team for team in range(3) if team != picker]


def named_after_a_round(choose):
    evening = Evening(4, 2)
    evening.round("a", 1, 0)
    veteran = evening.public.results[0].contest.players[0]
    evening.pick("b")
    choose(evening, veteran)
    evening.skip_to("playing")
    return veteran, evening.public.contest.players[0]


def test_one_person_may_play_many_rounds():
    veteran, named = named_after_a_round(lambda evening, seat: evening.name(0, seat))
    assert named == veteran


def test_out_of_time_the_member_who_has_played_least_is_named():
    veteran, named = named_after_a_round(lambda *_: None)
    assert named == 2 - veteran


def test_out_of_time_a_member_who_is_away_is_passed_over():
    veteran, named = named_after_a_round(lambda evening, seat: evening.drop(2 - seat))
    assert named == veteran


def test_with_repeats_a_game_comes_round_again_once_all_have_been_played():
    evening = Evening(2, 2, games=["a", "b", "c"], rounds=5, repeats=True)
    offered = []
    for game in "abcba":
        evening.skip_to("picking")
        offered.append("".join(sorted({c.offer.game for c in evening.public.ballot.games})))
        evening.round(game, 1, 0)
    assert offered == ["abc", "bc", "c", "abc", "ac"]


def test_in_a_crowd_four_votes_in_five_leave_the_rest_ten_seconds():
    evening = Evening(20, 2)
    evening.skip_to("picking")
    for seat, game in zip(evening.match.awaited(), "abcdefga", strict=False):
        assert evening.match.deadline(evening.roster).length_ms == 45_000
        evening.act(seat, VoteGame(game))
    assert evening.match.deadline(evening.roster).length_ms == 10_000
    assert evening.last_step.affected is None


def test_in_a_crowd_the_other_teams_wish_for_a_game_and_bind_nobody(refusal):
    evening = Evening(14, 2)
    evening.skip_to("picking")
    picker, other = evening.public.picker, 1 - evening.public.picker
    for seat in range(other, 14, 2):
        evening.act(seat, Wish("b"))
    assert other not in evening.match.awaited()
    assert refusal(evening.act, other, VoteGame("b")) == "not_your_turn"
    assert refusal(evening.act, picker, Wish("b")) == "not_your_turn"
    assert refusal(evening.act, other, Wish("chess")) == "not_on_ballot"
    assert evening.view(other).ballot.mine == 2
    assert [evening.view(viewer).ballot.games[2].wishes for viewer in (picker, None)] == [7, 7]
    evening.all_vote(VoteGame("a"))
    assert evening.public.contest.offer.game == "a"


def test_a_small_party_can_just_shout():
    evening = Evening(12, 2)
    evening.skip_to("picking")
    assert evening.match.prompt(1 - evening.public.picker) is None
