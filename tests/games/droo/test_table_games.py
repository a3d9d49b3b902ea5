import pytest
from msgspec.json import encode

from droom.engine import make_bot
from droom.games.droo import Droo
from droom.games.droo.actions import Correct, Report, VoteGame
from tests.games.droo.evening import Evening

pytestmark = pytest.mark.usefixtures("toys")

TABLE_GAMES = [{"name": "Darts"}, {"name": "Crown", "places": 1}, {"name": "Medals", "places": 2}]


def evening_of(seats=3, teams=3, **options):
    return Evening(seats, teams, table_games=TABLE_GAMES, **options)


def reporting(number=0, **options):
    evening = evening_of(**options)
    evening.pick(f"table:{number}")
    evening.skip_to("reporting")
    return evening


@pytest.mark.parametrize(
    ("number", "order", "points"),
    [
        (0, [[2], [0], [1]], [4, 3, 5]),
        (0, [[0, 2], [1]], [5, 3, 5]),
        (1, [[1]], [0, 5, 0]),
        (1, [[1], [0], [2]], [0, 5, 0]),
        (2, [[2], [1]], [0, 4, 5]),
        (2, [[0, 1], [2]], [5, 5, 0]),
        (2, [[0], [1, 2]], [5, 4, 4]),
    ],
)
def test_the_finishing_order_scores_the_places_that_the_game_names(number, order, points):
    evening = evening_of()
    evening.table_round(number, order)
    assert evening.points == points


@pytest.mark.parametrize(
    ("order", "code"),
    [
        ([[0], [0], [1]], "bad_order"),
        ([[0], [1], [7]], "bad_order"),
        ([[0], [1]], "short_order"),
        ([], "bad_action"),
        ([[0, 1, 2], []], "bad_action"),
    ],
)
def test_a_wrong_order_is_refused_and_changes_nothing(order, code, refusal):
    evening = reporting()
    before = encode(evening.match)
    assert refusal(evening.host_act, {"type": "report", "order": order}) == code
    assert encode(evening.match) == before


def test_a_table_game_has_no_clock_and_waits_for_the_host_alone(refusal):
    evening = reporting()
    assert (evening.match.deadline(evening.roster), evening.match.awaited()) == (None, [])
    assert refusal(evening.act, 0, Report([[1], [0], [2]])) == "not_your_turn"


def test_a_table_game_has_one_player_a_team_even_with_all_hands():
    evening = reporting(seats=6, all_hands=True)
    assert [seat % 3 for seat in evening.public.contest.players] == [0, 1, 2]


def test_among_bots_alone_a_table_game_goes_by_lot():
    bots = {seat: make_bot(Droo(), "normal") for seat in range(3)}
    assert min(evening_of(games=[], bots=bots).play_to_end()) == 1


def test_a_correction_changes_the_scores_but_never_who_picks():
    evening = evening_of()
    evening.table_round(0, [[1], [2], [0]])
    evening.skip_to("picking")
    prompt = evening.match.prompt(1)
    evening.host_act(Correct(0, [[2], [0], [1]]))
    assert evening.points == [4, 3, 5]
    assert (evening.match.awaited(), evening.match.prompt(1)) == ([1], prompt)


def test_only_table_games_are_corrected(refusal):
    evening = evening_of()
    evening.table_round(0, [[1], [2], [0]])
    evening.round("a", 1, 2, 3)
    evening.skip_to("picking")
    order = [[0], [1], [2]]
    for result in (1, 9):
        assert refusal(evening.host_act, Correct(result, order)) == "cannot_correct"


def test_a_correction_after_the_end_changes_the_winner_and_a_tie_is_then_shared():
    evening = evening_of(rounds=1)
    evening.table_round(0, [[0], [1], [2]])
    evening.time_out()
    evening.host_act(Correct(0, [[2], [1], [0]]))
    assert (evening.match.standings(), evening.match.awaited()) == ([3, 2, 1], [])
    evening.host_act(Correct(0, [[1, 2], [0]]))
    assert evening.match.standings() == [3, 1, 1]


def test_a_tiebreak_counts_only_while_its_teams_are_the_level_ones():
    evening = evening_of(rounds=1)
    evening.all_vote(VoteGame("a"))
    evening.table_round(0, [[0, 1], [2]])
    evening.finish_tables(1, 2)
    evening.host_act(Correct(0, [[0], [1], [2]]))
    assert [score.place for score in evening.public.scores] == [1, 2, 3]
    evening.host_act(Correct(0, [[1, 2], [0]]))
    evening.skip_to("playing")
    assert evening.public.contest.teams == (1, 2)


@pytest.mark.parametrize("phase", ["naming", "gathering", "playing"])
def test_a_correction_that_ends_a_tie_ends_its_tiebreaker(phase):
    evening = evening_of(seats=6, rounds=1)
    evening.all_vote(VoteGame("a"))
    evening.table_round(0, [[0, 1], [2]])
    evening.skip_to(phase)
    evening.host_act(Correct(0, [[1], [0], [2]]))
    assert evening.match.standings() == [2, 1, 3] * 2


def test_a_tiebreaker_is_played_by_whoever_a_correction_leaves_level():
    evening = evening_of(rounds=1)
    evening.all_vote(VoteGame("a"))
    evening.table_round(0, [[0, 1], [2]])
    evening.skip_to("playing")
    serial = evening.public.serial
    evening.host_act(Correct(0, [[1, 0], [2]]))
    assert evening.public.serial == serial
    evening.host_act(Correct(0, [[1, 2], [0]]))
    assert (evening.phase, evening.public.contest.teams) == ("gathering", (1, 2))


def test_the_host_is_told_how_many_teams_each_order_must_list():
    evening = evening_of(seats=4, teams=4)
    evening.table_round(2, [[0], [1]])
    evening.pick("table:0")
    evening.skip_to("reporting")
    evening.leave(3)
    assert (evening.hosts.to_place, evening.public.to_place) == ({0: 2, 1: 3}, {})


def test_of_many_teams_only_those_that_score_need_placing(refusal):
    evening = Evening(8, 8, games=[], rounds=1, table_games=[{"name": "Darts"}])
    evening.skip_to("reporting")
    assert refusal(evening.host_act, Report([[7], [6], [5], [4]])) == "short_order"
    evening.host_act(Report([[7], [6], [5], [4], [3]]))
    assert evening.points == [0, 0, 0, 1, 2, 3, 4, 5]


def test_the_picking_team_chooses_a_variant_and_all_read_the_note(refusal):
    darts = {
        "name": "Darts",
        "variants": [" 301", "Cricket", "301", ""],
        "note": "Three\n\n each\u202e.",
    }
    evening = Evening(2, 2, games=["a"], table_games=[darts])
    assert [choice.offer.variant for choice in evening.public.ballot.games] == ["short", "301"]
    evening.skip_to("picking")
    assert [each.offer.variant for each in evening.public.ballot.games[2:]] == ["301", "Cricket"]
    assert refusal(evening.all_vote, VoteGame("table:0", "501")) == "not_on_ballot"
    evening.pick("table:0", "Cricket")
    evening.skip_to("reporting")
    assert evening.public.contest.offer.variant == "Cricket"
    assert evening.view(1).notes == evening.public.notes == {"table:0": "Three\neach."}
    evening.host_act(Report([[0], [1]]))
    evening.skip_to("picking")
    assert {choice.offer.game for choice in evening.public.ballot.games} == {"a"}


@pytest.mark.parametrize("given", [{"variants": list("abcdefg")}, {"note": "x" * 401}])
def test_variants_and_notes_have_limits(given, refusal):
    assert refusal(Evening, 2, 2, table_games=[{"name": "Darts", **given}]) == "bad_options"


def test_a_tiebreak_is_void_while_a_correction_has_ended_its_tie():
    evening = evening_of(rounds=1)
    evening.table_round(0, [[0, 1], [2]])
    evening.state.tiebreaker = evening.state.offers[0]
    evening.finish_tables(1, 2)
    evening.skip_to("over")
    for order, void, standings in [
        ([[0], [1], [2]], True, [1, 2, 3]),
        ([[0, 1], [2]], False, [2, 1, 3]),
    ]:
        evening.host_act(Correct(0, order))
        assert [result.void for result in evening.public.results] == [False, void]
        assert evening.match.standings() == standings
