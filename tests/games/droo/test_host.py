"""What the host does, with a seat or without one."""

import pytest

from droom.engine import SCREEN, HostMoves, Viewer
from droom.engine.clock import Timing
from droom.games.droo.actions import (
    AtTable,
    Decide,
    FinishRound,
    Report,
    VoteGame,
    VotePlayer,
    Watch,
)
from droom.testing import registered
from tests.games.droo.evening import Claim, Evening, toy

pytestmark = pytest.mark.usefixtures("toys")

BOX = [{"name": "Stonerush"}, {"name": "Stackhenge"}]


def one_laptop(**options):
    evening = Evening(4, 2, games=[], table_games=BOX, **options)
    evening.add_by_name(0, 1, 2, 3)
    return evening


def decide(evening, vote):
    evening.host_act(Decide(evening.hosts.proxy.team, vote))


def test_a_host_with_no_seat_runs_a_whole_tournament_for_people_with_no_device():
    evening = one_laptop()
    decide(evening, VoteGame("table:1"))
    decide(evening, VoteGame("table:1"))
    evening.time_out()
    decide(evening, VoteGame("table:0"))
    for players in [(0, 1), (2, 3)]:
        while proxy := evening.hosts.proxy:
            assert evening.match.awaited() == []
            decide(evening, VotePlayer(players[proxy.team]))
        evening.time_out()
        assert (evening.public.contest.players, evening.match.awaited()) == (players, [])
        evening.host_act(Report([[1], [0]]))
        evening.time_out()
    assert (evening.public.tiebreaker.title, evening.points) == ("Stackhenge", [8, 10])
    assert evening.game.holder.teams(evening.state) == [0, 1, 0, 1]


def test_the_host_has_the_full_time_for_each_teams_decision():
    evening = one_laptop()
    evening.now_ms = 40_000
    decide(evening, VoteGame("table:0"))
    assert evening.match.deadline(evening.roster).at_ms == 85_000


@pytest.mark.parametrize("by_name", [(0, 1, 2), (1, 2)])
def test_one_teams_time_out_takes_no_decision_from_those_still_to_be_asked(by_name):
    evening = Evening(3, 3)
    evening.add_by_name(*by_name)
    for team in (1, 2):
        evening.time_out()
        assert evening.hosts.proxy.team == team
        assert evening.match.deadline(evening.roster).at_ms == evening.now_ms + 45_000
    decide(evening, VoteGame("c"))
    assert evening.public.tiebreaker.game == "c"


def test_the_hosts_own_vote_takes_no_time_from_a_team_with_no_device():
    evening = Evening(2, 2, games=[], table_games=BOX)
    evening.add_by_name(1)
    evening.now_ms = 40_000
    evening.act(0, VoteGame("table:0"))
    assert evening.match.deadline(evening.roster).at_ms == 85_000


def test_with_clocks_off_a_team_with_no_device_waits_for_the_host():
    evening = one_laptop(timing=Timing("off"))
    assert evening.match.deadline(evening.roster) is None


def test_a_team_with_one_device_decides_on_it_even_while_it_sleeps(refusal):
    evening = Evening(4, 2)
    evening.add_by_name(3)
    evening.drop(1)
    assert (evening.match.awaited(), evening.hosts.proxy) == ([0, 2, 1], None)
    assert refusal(evening.host_act, Decide(1, VoteGame("a"))) == "not_your_turn"


def test_only_the_host_sees_the_ballot_of_a_team_with_no_device():
    evening = Evening(3, 3)
    evening.add_by_name(2)
    assert (evening.view(Viewer(0, "host")).proxy.team, evening.view(1).proxy) == (2, None)


@pytest.mark.parametrize("all_hands", [False, True])
def test_on_screen_those_with_no_device_share_a_seat_and_a_team_of_them_gets_a_bot(all_hands):
    evening = Evening(4, 2, all_hands=all_hands)
    evening.add_by_name(0, 1, 3)
    evening.skip_to("gathering")
    assert evening.public.played_by_bots == [1]
    evening.time_out()
    (table,) = evening.state.phase.tables.all
    assert dict(zip(table.teams, table.seats, strict=True)) == {0: 2, 1: -1}
    assert evening.public.table.sharing == {0: 2}
    evening.finish_tables(1, 2)
    assert evening.points == [4, 5]


def rank_by_seat(self, state, step):
    state.scores = [seat if score is None else score for seat, score in enumerate(state.scores)]


@pytest.fixture
def untouched_round():
    with registered(toy("ranked", max_seats=2, finish_now=rank_by_seat)):
        evening = Evening(4, 2, all_hands=True, games=["a", "ranked"])
        evening.pick("ranked")
        evening.skip_to("playing")
        yield evening


@pytest.fixture
def ranked_round(untouched_round):
    untouched_round.claim(0, 9)
    untouched_round.claim(2, 9)
    return untouched_round


@pytest.mark.parametrize("phase", ["voting", "picking", "gathering"])
def test_a_tournament_finished_before_any_round_is_not_scored(phase):
    evening = Evening(4, 2)
    evening.skip_to(phase)
    evening.finish_now()
    assert evening.match.standings() is None


def test_a_round_in_which_nobody_has_moved_is_no_round(untouched_round):
    untouched_round.finish_now()
    assert (untouched_round.match.standings(), untouched_round.points) == (None, [0, 0])


def test_finishing_the_round_ranks_every_table_and_the_tournament_goes_on(ranked_round, refusal):
    evening, serial = ranked_round, ranked_round.public.serial
    assert refusal(evening.host_act, FinishRound(serial - 1)) == "not_your_turn"
    evening.host_act(FinishRound(serial))
    assert evening.public.table_winners == [[0], [0]]
    evening.skip_to("picking")
    assert evening.points == [5, 4]


def test_finishing_the_tournament_counts_the_round_as_it_stands(ranked_round):
    ranked_round.finish_now()
    assert (ranked_round.points, ranked_round.match.standings()) == ([5, 4], [1, 2, 1, 2])
    assert [part.table for part in ranked_round.last_step.parts] == [1, 2]


@pytest.mark.parametrize("all_hands", [False, True])
def test_a_game_that_cannot_rank_a_position_scores_nothing(all_hands):
    evening = Evening(4, 2, all_hands=all_hands)
    evening.skip_to("playing")
    evening.claim(evening.match.awaited()[0], 1)
    evening.host_act(FinishRound(evening.public.serial))
    assert (evening.phase, evening.points, evening.last_step.parts) == ("scoring", [0, 0], [])


@pytest.mark.parametrize("phase", ["scoring", "gathering", "playing"])
def test_a_finished_tournament_has_no_tiebreaker(phase):
    evening = Evening(3, 3, rounds=1)
    evening.round("a", 2, 2, 1)
    evening.skip_to(phase)
    evening.finish_now()
    assert (evening.match.standings(), len(evening.public.results)) == ([1, 1, 3], 1)


def test_finishing_the_tournament_leaves_no_round_in_which_nobody_was_placed():
    evening = Evening(2, 2)
    evening.round("a", 1, 2)
    evening.skip_to("playing")
    evening.finish_now()
    assert [result.points for result in evening.public.results] == [(4, 5)]
    assert evening.match.standings() == [2, 1]


def test_a_tiebreaker_that_has_been_won_decides_although_it_is_still_on_show():
    evening = Evening(2, 2, rounds=1)
    evening.round("a", 1, 1)
    evening.skip_to("playing")
    evening.claim(0, 1)
    evening.claim(1, 2)
    evening.finish_now()
    assert evening.match.standings() == [2, 1]


class ClaimForFirst(HostMoves):
    action_type = Claim

    def apply(self, state, action, step):
        state.scores[0] = action.score


def test_the_game_at_a_table_has_its_host_too(refusal):
    with registered(toy("hosted", max_seats=2, host_moves=ClaimForFirst())):
        evening = Evening(4, 2, all_hands=True, games=["a", "hosted"])
        evening.pick("hosted")
        evening.skip_to("playing")
        evening.host_act(AtTable(0, {"type": "claim", "score": 1}))
        assert evening.public.table.view.claimed == [True, False]
        assert refusal(evening.host_act, AtTable(2, None)) == "not_your_turn"


def test_the_game_at_a_table_knows_who_is_looking():
    with registered(toy("mirror", view_for=lambda self, state, viewer: viewer)):
        evening = Evening(4, 2, games=["a", "mirror"])
        evening.pick("mirror")
        evening.skip_to("playing")
        player = evening.public.table.seats[1]
        bench = (player + 2) % 4
        viewers = [player, Viewer(player, "host"), bench, Viewer(bench, "host"), SCREEN]
        seen = [evening.view(viewer).table.view for viewer in viewers]
    assert seen == [Viewer(1), Viewer(1, "host"), Viewer.at(None), Viewer(None, "host"), SCREEN]


def test_a_host_who_plays_sits_at_the_table_on_the_shared_screen():
    evening = Evening(40, 2, all_hands=True, games=["small"], rounds=1)
    evening.skip_to("playing")
    assert 0 in evening.public.table.seats


def test_a_host_with_no_seat_chooses_the_table_on_the_shared_screen(refusal):
    evening = Evening(6, 2, all_hands=True, games=["small"], rounds=1)
    evening.skip_to("playing")
    assert (evening.hosts.watchable, evening.public.watchable) == ([1, 2], [])
    evening.host_act(Watch(2))
    assert (evening.public.table.number, evening.last_step.affected) == (2, {None})
    for seat in evening.public.table.seats:
        evening.claim(seat, seat)
        assert evening.events(None)
    assert refusal(evening.host_act, Watch(2)) == "cannot_watch"
    evening.time_out()
    assert evening.public.table.number == 0
