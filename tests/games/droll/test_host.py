"""Family-safe rooms, and what the host of any room can take off the screens."""

import pytest

from droom.engine import HOST
from droom.engine.works import marked_in
from droom.games.droll.actions import Challenge, Decide, Fill, Guess, Stroke
from tests.games.droll.table import THEMES, drawing, party


def handed_in():
    """A family-safe table at which seat 0 has finished its die."""
    table = drawing(family_safe=True)
    table.draw_six(0)
    table.ready(0)
    return table


def faces_of(table, *owners):
    return [mark for die in table.state.dice if die.owner in owners for mark in die.faces if mark]


def texts(table, viewer):
    return [answer.text for answer in table.view(viewer).showing.answers]


def guessed(*guesses, **more):
    """Seat 0's drawn die is up, with these guesses."""
    table = drawing(1 + len(guesses), **more)
    table.draw_six(0)
    table.time_out()
    table.allow()
    for seat, text in enumerate(guesses, start=1):
        table.act(seat, Guess(0, text))
    return table.skip_to("scoring")


def test_only_the_finished_faces_of_a_finished_die_wait_for_the_host():
    table = handed_in()
    table.act(1, Stroke(0, [7, 7]))
    assert [table.new_step().works.read(mark) for mark in table.waiting()[::-1]] == table.faces(0)
    assert (table.marks(1), THEMES[0] in table.sent(HOST)) == ([], False)


def test_the_roll_waits_for_the_host_with_pens_down_and_no_clock():
    table = handed_in()
    table.time_out()
    assert (table.phase, table.ms_left) == ("reviewing", None)
    assert table.refusal(0, Stroke(0, [1, 1])) == "not_your_turn"
    table.allow()
    assert (table.phase, len(table.marks(1))) == ("guessing", 5)


def test_a_die_that_was_passed_early_is_rolled_at_once():
    table = handed_in()
    table.allow()
    table.time_out()
    assert table.phase == "guessing"


@pytest.mark.parametrize("edit", [Stroke(0, [7, 7]), Fill([[[7, 7]]])])
@pytest.mark.parametrize("pass_comes_first", [True, False])
def test_an_edit_voids_the_pass_even_one_that_is_on_its_way(edit, pass_comes_first):
    table = handed_in()
    seen = table.waiting()
    if pass_comes_first:
        table.allow(seen)
    table.act(0, edit)
    table.ready(0, 1, 2)
    table.allow(seen)
    assert (table.phase, len(table.waiting())) == ("reviewing", 6)


def test_a_face_that_the_host_refuses_is_rolled_blank():
    table = handed_in()
    table.time_out()
    table.blank(faces_of(table, 0)[1])
    table.allow()
    assert table.skip_to("finished").marks(None) == [0, 2, 3, 4, 5]


def test_each_roll_waits_only_for_its_own_dice():
    table = party(8, family_safe=True)
    table.time_out()
    first, second = table.state.to_come
    table.allow(faces_of(table, *first))
    for _ in range(5):
        table.time_out()
    assert (table.phase, table.view(0).roll, table.view(0).dice) == ("reviewing", 2, [])
    table.allow(faces_of(table, *second))
    assert table.phase == "guessing"


def test_a_die_that_the_host_blanks_wholly_leaves_the_rolls():
    table = party(7, family_safe=True)
    table.time_out()
    table.blank(*faces_of(table, 3))
    table.allow()
    assert sorted(die.owner for die in table.view(0).dice) == [0, 1, 2, 4, 5, 6]


def test_a_wrong_guess_shows_to_its_author_and_the_host_and_a_right_one_as_the_theme():
    table = guessed("rude", "BAKER!!", family_safe=True)
    assert texts(table, None) == texts(table, 2) == ["", "bakery"]
    assert texts(table, 1) == texts(table, HOST) == ["rude", "bakery"]
    gallery = table.skip_to("finished").sent(None)
    assert ("rude" in gallery, "BAKER" in gallery, table.waiting()) == (False, False, [])


def test_a_wrong_guess_that_the_host_passes_is_shown_and_kept():
    table = guessed("bread", "", family_safe=True)
    table.allow()
    assert texts(table, None) == ["bread"]
    assert "bread" in table.skip_to("finished").sent(None)


def test_only_the_host_learns_that_two_waiting_guesses_are_equal():
    table = guessed(*["rude"] * 6, family_safe=True)
    groups = [{a.group for a in table.view(viewer).showing.answers} for viewer in (HOST, 1)]
    assert groups == [{1}, {1, 2, 3, 4, 5, 6}]


def test_only_the_host_can_count_a_wrong_guess():
    table = guessed("bread", "", family_safe=True)
    assert table.refusal(1, Challenge(1)) == "host_decides"
    table.host_act(Decide(0, 1, yes=True))
    assert (table.showing.points, "bread" in table.sent(2)) == ([1, 1, 0], False)
    [gallery] = table.skip_to("finished").seen_by(None).values()
    assert [answer["text"] for answer in gallery[0]["answers"]] == ["bakery"]


@pytest.mark.parametrize("dice_later", [0, 1, 3, 30])
def test_the_host_of_any_room_blanks_a_die_or_a_guess_for_good(dice_later):
    table = guessed("rude", "bakery")
    lie, rude = table.state.table[0].landed, table.state.phase.answers[0].text
    faces = marked_in(
        b"".join([*table.sheets.encoded(lie.visible), *table.sheets.encoded(lie.bottom)])
    )
    for _ in range(dice_later):
        if table.phase != "finished":
            table.time_out()
    for mark in [rude, *(face.mark for face in faces)]:
        table.blank(mark)
    for _ in ("now", "at the end"):
        assert (table.marks(None), "rude" in table.sent(None)) == ([], False)
        table.skip_to("finished")
    assert table.view(None).scores == [1, 0, 1]
    assert not table.strays()


@pytest.mark.parametrize("phase", ["drawing", "guessing", "scoring", "finished"])
def test_a_removed_person_s_drawings_and_guesses_go(phase):
    table = drawing(4)
    table.draw_six(1)
    if phase != "drawing":
        table.skip_to("guessing").act(1, Guess(0, "rude"))
    table.skip_to(phase).leave(1, removed=True)
    while True:
        assert (table.marks(None), "rude" in table.sent(None)) == ([], False)
        if table.phase == "finished":
            break
        table.time_out()
    stored = b"".join(entry for each in table.sheets.ids() for entry in table.sheets.encoded(each))
    assert (b"rude" in stored, b"[1,900]" in stored) == (False, False)


def test_a_removed_person_s_die_is_passed_over():
    table = drawing(4).skip_to("scoring")
    table.leave(1, removed=True)
    table.time_out()
    assert table.showing.owner == 2


@pytest.mark.parametrize("family_safe", [False, True])
def test_finish_now_in_a_reveal_scores_the_dice_not_yet_shown(family_safe):
    table = drawing(family_safe=family_safe).skip_to("guessing")
    for seat, die, text in ((1, 0, THEMES[0]), (0, 2, THEMES[2]), (1, 2, THEMES[2]), (2, 1, "qzx")):
        table.act(seat, Guess(die, text))
    table.skip_to("scoring").finish_now()
    [gallery] = table.seen_by(None).values()
    assert table.state.scores == [2, 2, 2]
    assert [len(each["answers"]) for each in gallery] == [1, 0 if family_safe else 1, 2]
    assert not table.strays()


def test_finish_now_scores_no_guess_while_others_are_still_guessing():
    table = drawing().skip_to("guessing")
    table.act(1, Guess(0, THEMES[0]))
    table.finish_now()
    assert table.state.scores == [0, 0, 0]


def test_finish_now_counts_the_die_on_show_and_hangs_the_rest_of_its_roll():
    table = guessed("bakery", "")
    table.finish_now()
    [gallery] = table.seen_by(None).values()
    assert table.match.standings() == [1, 1, 3]
    assert [(each["owner"], len(each["answers"])) for each in gallery] == [(0, 1), (1, 0), (2, 0)]
    assert not table.strays()


def test_finish_now_shows_nothing_that_waits_for_the_host():
    table = handed_in()
    table.finish_now()
    assert (table.match.standings(), table.sheets.ids()) == ([1, 1, 1], [])
    table = handed_in()
    table.time_out()
    table.finish_now()
    assert table.marks(None) == []
