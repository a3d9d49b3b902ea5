import msgspec
import pytest

from droom.engine import HOST, SCREEN, Refused, Seat, Viewer
from droom.words.theme import Theme
from tests.games.hall.tables import answer, sit

FURNITURE = Theme("A piece of furniture", ("sofa/couch", "table"))


def flock(*texts, **details):
    return answer(sit("flock", max(3, len(texts)), ask=[FURNITURE], **details), *texts)


def words(table, viewer=None):
    """What each flock's sign says, the smallest flock first."""
    flocks = table.view(viewer).flocks
    return [each.likely or next(filter(None, each.texts), "") for each in flocks]


def join(table, *seats, number=1):
    table.host_act({"type": "join", "round": number, "seats": seats})


def test_you_score_a_point_for_each_other_player_in_your_flock():
    table = flock("bed", "Beds", "a bed", "chair", "chiar", "lamp", "")
    assert table.view(None).scores == [2, 2, 2, 1, 1, 0, 0]
    assert [len(each.seats) for each in table.view(None).flocks] == [1, 2, 3]


def test_no_answer_scores_nothing_however_many_give_none():
    table = flock("", " ", "\u200b")
    assert (table.view(0).scores, table.view(0).flocks) == ([0, 0, 0], [])


def test_a_flock_is_shown_under_its_best_wording():
    assert words(flock("chiar", "chair", "chair")) == ["chair"]


def test_the_questions_own_synonyms_are_one_flock():
    assert flock("sofa", "couches", "table").view(0).scores == [1, 1, 0]


def test_those_who_point_at_one_person_are_a_flock_and_may_choose_themselves():
    table = sit("flock", 4, ask=["Who here hums?"])
    for seat, chosen in enumerate([0, 0, 3, 0]):
        table.act(seat, {"type": "point", "seat": chosen})
    view = table.view(None)
    assert (view.scores, [each.person for each in view.flocks]) == ([2, 2, 0, 2], [3, 0])


@pytest.mark.parametrize(
    ("question", "move"),
    [
        ("Who here hums?", {"type": "point", "seat": 3}),
        ("Who here hums?", {"type": "answer", "text": "Ann"}),
        ("A river", {"type": "point", "seat": 0}),
        ("A river", {"type": "answer", "text": "x" * 31}),
    ],
)
def test_a_move_that_does_not_fit_the_question_is_refused(question, move):
    with pytest.raises(Refused):
        sit("flock", ask=[question]).act(0, move)


@pytest.mark.parametrize(("teams", "scores"), [(2, [3, 3, 3, 3, 0, 0]), (3, [2, 3, 3, 2, 0, 0])])
def test_team_mates_count_only_where_there_are_two_teams(teams, scores):
    assert flock("bed", "bed", "bed", "bed", "lamp", "rug", teams=teams).view(0).scores == scores


def test_nothing_of_an_answer_shows_until_all_are_in():
    table = flock("bed", "bed")
    for viewer in (2, HOST, SCREEN):
        assert b"bed" not in msgspec.json.encode(table.view(viewer))
    assert (table.view(0).mine, table.view(2).scores) == ("bed", [0, 0, 0])


def test_a_question_has_twenty_seconds_and_a_reveal_awaits_nobody():
    table = flock("bed")
    table.time_out()
    assert (table.now_ms, table.view(0).phase, list(table.match.awaited())) == (
        20_000,
        "reveal",
        [],
    )


def test_in_a_crowd_only_the_shared_screen_is_told_of_each_answer():
    table = answer(sit("flock", 30), "bed")
    assert table.last_step.affected == {0, None}
    assert (table.view(1).awaited, table.view(None).awaited) == (None, None)
    assert table.view(SCREEN).awaited == list(range(1, 30))


def test_the_host_joins_flocks_while_they_are_shown():
    table = flock("bed", "bed", "bunk", "lamp")
    table.host_act({"type": "hold", "round": 1})
    assert table.match.deadline(table.roster).at_ms == 30_000
    join(table, 2, 1)
    assert (table.view(0).scores, words(table)) == ([2, 2, 2, 0], ["lamp", "bed"])
    assert table.match.deadline(table.roster).at_ms == 5000


def test_a_join_that_comes_late_changes_nothing():
    table = flock("bed", "bunk", "lamp")
    table.time_out()
    with pytest.raises(Refused, match="too late"):
        join(table, 0, 1, number=2)
    answer(table, "a", "b", "c")
    with pytest.raises(Refused, match="too late"):
        join(table, 0, 1, number=1)


def test_a_family_safe_game_shows_its_own_words_and_waits_for_nobody():
    table = flock("COUCH!!", "sofaa", "rude", "rude", "Rude", family_safe=True)
    assert (words(table), words(table, 2), words(table, HOST)) == (
        ["sofa", ""],
        ["sofa", "rude"],
        ["sofa", "rude"],
    )
    assert len(table.waiting()) == 3
    table.time_out()
    assert table.view(0).round == 2


def test_a_pass_gives_a_flock_the_very_words_that_were_passed():
    table = flock("bed", "bed", "BED!!!", family_safe=True)
    table.allow(table.waiting()[:1])
    assert table.view(None).flocks[0].texts == ("", "", "BED!!!")


def test_held_answers_are_in_an_order_that_tells_nothing_of_their_words():
    one = flock("aardvarks", "aardvark", "aardvark", "b", "z", family_safe=True)
    other = flock("zebra", "zebra", "zebras", "z", "b", family_safe=True)
    assert one.view(SCREEN) == other.view(SCREEN)


def test_blanking_one_of_a_flocks_answers_takes_its_words_but_not_its_points():
    table = flock("rude", "rude", "bed")
    table.blank(table.state.said[0])
    assert (words(table, Viewer(1)), table.view(0).scores) == (["bed", ""], [1, 1, 0])


@pytest.mark.parametrize("family_safe", [False, True])
def test_a_removed_player_leaves_their_flock_and_the_others_keep_theirs(family_safe):
    table = flock("sofa", "sofa", "table", "bed", "bed", family_safe=family_safe)
    table.allow()
    table.leave(0, removed=True)
    table.leave(2, removed=True)
    assert words(table) == ["sofa", "bed"]
    assert [each.seats for each in table.view(None).flocks] == [(1,), (3, 4)]


def test_a_tournament_counts_a_questions_points_once_its_reveal_is_over():
    table = flock("bed", "bed", "lamp")
    assert table.game.scores_shown(table.view(None)) == [0, 0, 0]
    table.time_out()
    assert table.game.scores_shown(table.view(None)) == [1, 1, 0]


def test_a_latecomer_answers_the_question_that_is_open():
    table = flock("bed", "bed")
    table.reseat(3, Seat(9))
    assert answer(table, "lamp", "bed", first=2).view(3).scores == [2, 2, 0, 2]


def test_finishing_ranks_by_the_points_so_far_and_keeps_the_largest_flocks():
    table = flock("bed", "lamp", "bed")
    table.time_out()
    answer(table, "secret", "secret").finish_now()
    [largest] = table.view(None).largest
    assert table.match.standings() == [1, 3, 1]
    assert (largest.question.text, largest.flock.texts[0], largest.size) == (
        FURNITURE.text,
        "bed",
        2,
    )
    assert b"secret" not in msgspec.json.encode(table.view(None))
