from collections import Counter

import pytest

from droom.engine import HOST, SCREEN, Refused, Seat
from droom.games.hall.zinger.state import Vote
from tests.games.hall.tables import answer, sit, vote


def zinger(*texts, **details):
    return answer(sit("zinger", max(3, len(texts)), **details), *texts)


def crowd(seats, **details):
    """Each seat's answer is its number."""
    return zinger(*map(str, range(seats)), **details)


def ballot(table, viewer):
    return sorted(line.text for line in table.view(viewer).lines)


def vote_for_the_lowest(table):
    seats = range(len(table.roster))
    open_to = ([line.text for line in table.view(seat).lines if not line.ours] for seat in seats)
    chosen = [min(texts, key=int) for texts in open_to]
    vote(table, *chosen)
    return Counter(map(int, chosen))


def test_with_eight_answers_all_are_shown_and_a_vote_is_worth_two():
    table = crowd(8)
    assert (table.view(0).phase, len(ballot(table, SCREEN))) == ("final", 8)
    vote_for_the_lowest(table)
    assert table.view(0).scores == [14, 2, 0, 0, 0, 0, 0, 0]


def test_the_last_round_counts_double():
    table = vote(zinger("a", "b", "c", options={"rounds": 2}), "b", "a", "a")
    table.time_out()
    vote(answer(table, "a", "b", "c"), "c", "c", None)
    assert table.view(0).scores == [4, 2, 8]


def test_nobody_votes_for_their_own_answer():
    with pytest.raises(Refused):
        vote(zinger("a", "b", "c"), "a")


@pytest.mark.parametrize(("teams", "ours"), [(2, ["0"]), (3, ["0", "3"])])
def test_with_three_teams_nobody_votes_for_their_teams(teams, ours):
    view = crowd(6, teams=teams).view(0)
    closed = [line.text for line in view.lines if Vote(line.id) not in view.moves]
    assert sorted(closed) == sorted(line.text for line in view.lines if line.ours) == ours


def test_equal_answers_are_one_and_each_author_scores():
    table = zinger("A goat", "a  GOAT!", "b", "c")
    assert ballot(table, None) == ["A goat", "b", "c"]
    assert vote(table, "b", "b", "A goat", "A goat").view(0).scores == [4, 4, 4, 0]


def test_the_order_of_the_answers_tells_nothing_of_their_authors():
    firsts = {zinger("a", "b", "c", seed=seed).view(None).lines[0].text for seed in range(12)}
    assert firsts == {"a", "b", "c"}


def test_a_round_with_nothing_to_vote_on_goes_straight_to_its_count():
    assert zinger("", "", "").view(0).phase == zinger("a", "a", "a").view(0).phase == "count"


@pytest.mark.parametrize(("seats", "teams"), [(9, 0), (12, 3), (30, 0), (60, 5), (100, 0)])
def test_two_heats_of_four_show_every_answer_about_equally_often(seats, teams):
    table, seen = crowd(seats, teams=teams), [[] for _ in range(seats)]
    for _ in range(2):
        assert (table.view(0).phase, table.view(SCREEN).lines) == ("heat", [])
        for seat in range(seats):
            assert [line.ours for line in table.view(seat).lines] == [False] * 4
            seen[seat] += ballot(table, seat)
        vote_for_the_lowest(table)
    showings = Counter(text for texts in seen for text in texts)
    assert all(len(set(texts)) == 8 for texts in seen)
    assert len(showings) == seats
    assert 7 <= min(showings.values()) <= max(showings.values()) <= 9
    assert (table.view(0).phase, len(ballot(table, SCREEN))) == ("final", 6)


def test_a_heats_vote_is_worth_one_and_shows_only_at_the_count():
    table = crowd(20)
    heats = vote_for_the_lowest(table) + vote_for_the_lowest(table)
    assert not any(table.view(None).scores)
    final = vote_for_the_lowest(table)
    assert table.view(None).scores == [heats[seat] + 2 * final[seat] for seat in range(20)]


def test_the_final_has_those_chosen_most_often_for_the_ballots_that_were_cast():
    table, shown, chosen = crowd(30), Counter(), Counter()
    for _ in range(2):
        ballots = [ballot(table, seat) for seat in range(18)]
        shown.update(text for texts in ballots for text in texts)
        chosen.update(texts[0] for texts in ballots)
        vote(table, *(texts[0] for texts in ballots)).time_out()
    shares = {text: chosen[text] / times for text, times in shown.items()}
    finalists = sorted(shares[text] for text in ballot(table, None))
    assert finalists == sorted(shares.values())[-6:]


def test_the_host_can_reach_every_answer_of_the_heats_to_blank_it():
    assert len(ballot(crowd(12), HOST)) == 12


def test_a_family_safe_vote_waits_for_the_host_and_has_only_what_was_passed():
    table = zinger("a", "rude", "c", family_safe=True)
    assert (table.view(0).phase, table.match.deadline(table.roster)) == ("checking", None)
    table.blank(table.state.said[1])
    table.allow()
    table.time_out()
    assert ballot(table, SCREEN) == ["a", "c"]


def test_a_blanked_answer_leaves_the_ballot_and_scores_nothing():
    table = vote(zinger("a", "rude", "rude", "d"), "rude")
    table.blank(table.state.said[1])
    assert ballot(table, 2) == ["a", "d"]
    table.time_out()
    assert (table.view(0).scores, len(table.view(0).count)) == ([0, 0, 0, 0], 2)


def test_an_answer_outlasts_the_removal_of_one_of_its_authors():
    table = zinger("Goat", "goat", "c", "d")
    table.leave(0, removed=True)
    assert ballot(table, None) == ["c", "d", "goat"]


def test_a_latecomer_votes_from_the_next_ballot():
    table = crowd(9)
    table.reseat(9, Seat(20))
    assert table.view(9).moves == []
    table.time_out()
    assert len(table.view(9).lines) == 4


def test_the_results_keep_each_rounds_best_answers_and_no_other():
    table = vote(zinger("a", "b", "c", options={"rounds": 2}), "b", "a", "a")
    table.time_out()
    vote(answer(table, "d", "e", "f"), "f", "f", None).time_out()
    kept = [[(e.texts, e.points) for e in best.entries] for best in table.view(None).best]
    assert kept == [[(("a",), 4), (("b",), 2)], [(("f",), 8)]]
    assert len(table.sheets.ids()) == 3


def test_finishing_in_a_vote_counts_none_of_it_and_shows_no_author():
    table = vote(zinger("a", "b", "c"), "b", "a")
    table.finish_now()
    assert (table.match.standings(), table.view(None).best) == ([1, 1, 1], [])
