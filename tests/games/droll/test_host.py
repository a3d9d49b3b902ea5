"""Family-safe rooms, and what the host of any room can take off the screens."""

import pytest

from droom.games.droll.actions import (
    Allow,
    BlankDie,
    BlankFace,
    BlankGuess,
    Challenge,
    Decide,
    Fill,
    Guess,
    Stroke,
)
from tests.games.droll.table import THEMES, drawing, party


def handed_in():
    """A family-safe table at which seat 0 has finished its die."""
    table = drawing(family_safe=True)
    table.draw_six(0)
    table.ready(0)
    return table


def allow(table, *owners):
    proofs = table.host_view().desk.proofs
    table.host_act(Allow([proof.faces for proof in proofs if proof.owner in owners]))


def guessed(*guesses, **more):
    """Seat 0's drawn die is up, with these guesses."""
    table = drawing(1 + len(guesses), **more)
    table.draw_six(0)
    table.time_out()
    table.allow_drawings()
    for seat, text in enumerate(guesses, start=1):
        table.act(seat, Guess(0, text))
    return table.skip_to("scoring")


def test_the_host_alone_sees_a_finished_die_and_not_its_theme():
    table = handed_in()
    view = table.host_view()
    [proof] = view.desk.proofs
    assert table.sheets.read(proof.faces, object) == table.faces(0)
    assert (list(table.game.sheets(view)), THEMES[0] in repr(view)) == ([proof.faces], False)
    assert table.marks(1) == table.marks(None) == []


def test_the_roll_waits_for_the_host_with_pens_down_and_no_clock():
    table = handed_in()
    table.time_out()
    assert (table.phase, table.view(1).reviewing, table.ms_left) == ("drawing", True, None)
    assert table.refusal(0, Stroke(0, [1, 1])) == "not_your_turn"
    table.allow_drawings()
    assert (table.phase, len(table.marks(1))) == ("guessing", 5)


def test_a_die_that_was_passed_early_is_rolled_at_once():
    table = handed_in()
    allow(table, 0)
    table.time_out()
    assert table.phase == "guessing"


@pytest.mark.parametrize("edit", [Stroke(0, [7, 7]), Fill([[[7, 7]]])])
@pytest.mark.parametrize("pass_comes_first", [True, False])
def test_an_edit_voids_the_pass_even_one_that_is_on_its_way(edit, pass_comes_first):
    table = handed_in()
    seen = Allow([table.host_view().desk.proofs[0].faces])
    if pass_comes_first:
        table.host_act(seen)
    table.act(0, edit)
    table.ready(0, 1, 2)
    table.host_act(seen)
    assert table.view(1).reviewing


def test_an_unfinished_die_is_not_passed_with_the_others():
    table = handed_in()
    table.act(1, Stroke(0, [7, 7]))
    table.allow_drawings()
    table.time_out()
    assert [(p.owner, p.passed) for p in table.host_view().desk.proofs] == [(0, True), (1, False)]


def test_a_blanked_face_is_never_shown_even_after_an_edit():
    table = handed_in()
    for face in (1, 2, 4):
        table.host_act(BlankFace(0, face))
    table.host_act(BlankFace(0, 2, blank=False))
    table.act(0, Stroke(5, [7, 7]))
    table.time_out()
    table.allow_drawings()
    assert table.skip_to("finished").marks(None) == [0, 2, 3, 5]


def test_blanking_a_face_just_too_late_blanks_the_die():
    table = handed_in()
    table.time_out()
    table.allow_drawings()
    table.host_act(BlankFace(0, 1))
    assert table.marks(None) == []


def test_each_roll_waits_only_for_its_own_dice():
    table = party(8, family_safe=True)
    table.time_out()
    first, second = table.state.to_come
    allow(table, *first)
    for _ in range(5):
        table.time_out()
    assert (table.view(0).reviewing, table.view(0).roll, table.view(0).dice) == (True, 2, [])
    allow(table, *second)
    assert table.phase == "guessing"


def test_a_die_that_the_host_blanks_wholly_leaves_the_rolls():
    table = party(7, family_safe=True)
    table.time_out()
    table.host_act(BlankDie(1, 3))
    table.allow_drawings()
    assert sorted(die.owner for die in table.view(0).dice) == [0, 1, 2, 4, 5, 6]


def test_a_wrong_guess_shows_to_its_author_and_the_host_and_a_right_one_as_the_theme():
    table = guessed("rude", "BAKER!!", family_safe=True)
    views = table.view(None), table.view(2), table.view(1), table.host_view()
    assert [[answer.text for answer in view.showing.answers] for view in views] == [
        ["bakery"],
        ["bakery"],
        ["rude", "bakery"],
        ["rude", "BAKER!!"],
    ]
    gallery = table.skip_to("finished").sent(None)
    assert "rude" not in gallery
    assert "BAKER" not in gallery


def test_only_the_host_can_count_a_wrong_guess():
    table = guessed("bread", "", family_safe=True)
    assert table.refusal(1, Challenge(1)) == "host_decides"
    table.host_act(Decide(0, 1, yes=True))
    assert (table.showing.points, "bread" in table.sent(2)) == ([1, 1, 0], False)


@pytest.mark.parametrize("dice_later", [0, 1, 3, 30])
def test_the_host_of_any_room_blanks_a_die_or_a_guess_for_good(dice_later):
    table = guessed("rude", "bakery")
    for _ in range(dice_later):
        if table.phase != "finished":
            table.time_out()
    table.host_act(BlankDie(1, 0))
    table.host_act(BlankGuess(1, 0, 1))
    for _ in ("now", "at the end"):
        assert (table.marks(None), "rude" in table.sent(None)) == ([], False)
        table.skip_to("finished")
    assert table.view(None).scores == [1, 0, 1]
    assert table.sheets.ids() == [table.view(None).gallery]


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
    [gallery] = table.seen_by(None).values()
    assert {exhibit["owner"] for exhibit in gallery} == {0, 2, 3}


def test_a_removed_person_s_die_is_passed_over():
    table = drawing(4).skip_to("scoring")
    table.leave(1, removed=True)
    table.time_out()
    assert table.showing.owner == 2


def test_finish_now_counts_the_die_on_show_and_hangs_the_rest_of_its_roll():
    table = guessed("bakery", "")
    table.finish_now()
    [gallery] = table.seen_by(None).values()
    assert table.match.standings() == [1, 1, 3]
    assert [(each["owner"], len(each["answers"])) for each in gallery] == [(0, 1), (1, 0), (2, 0)]
    assert table.sheets.ids() == [table.view(None).gallery]


def test_finish_now_shows_nothing_that_waits_for_the_host():
    table = handed_in()
    table.finish_now()
    assert (table.match.standings(), table.sheets.ids()) == ([1, 1, 1], [])
    table = handed_in()
    table.time_out()
    table.finish_now()
    assert table.marks(None) == []
