"""What each viewer is sent: the view, the events and the sheets."""

import pytest

from droom.games.droll.actions import Choose, Clear, Copy, Erase, Guess, Stroke, Undo
from tests.games.droll.table import THEMES, Table, drawing, guessing

OTHERS = pytest.mark.parametrize("viewer", [2, None])


@OTHERS
def test_nobody_learns_which_theme_another_chose(viewer):
    first, second = Table(), Table()
    first.act(0, Choose(0))
    second.act(0, Choose(1))
    assert first.sent(viewer) == second.sent(viewer)


@OTHERS
def test_only_its_owner_sees_a_die_before_the_roll(viewer):
    table = drawing()
    table.draw_six(0)
    assert (len(table.marks(0)), table.marks(viewer)) == (6, [])


@OTHERS
def test_the_hidden_face_is_shown_with_the_theme_and_not_before(viewer):
    table = drawing()
    table.draw_six(1)
    for _ in ("guessing", "the die before"):
        table.time_out()
        assert (len(table.marks(viewer)), THEMES[1] in table.sent(viewer)) == (5, False)
    table.time_out()
    assert (len(table.marks(viewer)), THEMES[1] in table.sent(viewer)) == (6, True)
    assert "unchosen" not in table.sent(None)


@OTHERS
def test_a_guess_is_secret_until_its_die_is_scored(viewer):
    table = guessing()
    table.act(0, Guess(1, "whispered"))
    assert "whispered" not in table.sent(viewer)
    table.time_out()
    assert "whispered" not in table.sent(viewer)
    table.time_out()
    assert "whispered" in table.sent(viewer)


@OTHERS
def test_a_rolled_die_does_not_show_how_it_was_drawn(viewer):
    plain, edited = drawing(), drawing()
    line, slip = [1, 2, 3, 4], [777, 777]
    for edit in [Stroke(0, line), Stroke(1, line)]:
        plain.act(0, edit)
    slips = [Stroke(0, slip), Undo(0), Stroke(0, slip), Erase(0, [0]), Stroke(2, slip), Clear(2)]
    for edit in [*slips, Stroke(0, line), Copy(0, 1)]:
        edited.act(0, edit)
    assert plain.skip_to("guessing").sent(viewer) == edited.skip_to("guessing").sent(viewer)
