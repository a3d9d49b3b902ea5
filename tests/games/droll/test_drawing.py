from collections import Counter
from random import Random

import msgspec
import pytest

from droom.games.droll.actions import Clear, Copy, Erase, Fill, Stroke, Undo
from droom.games.droll.draft import Draft
from tests.games.droll.table import drawing

A, B, C = [10, 10, 20, 20], [30, 30], [40, 40, 50, 50]


def drawn(*edits):
    table = drawing()
    for edit in edits:
        table.act(0, edit)
    return table


@pytest.mark.parametrize(
    ("edits", "face"),
    [
        ([Stroke(0, A), Stroke(0, B)], [A, B]),
        ([Stroke(0, A), Stroke(0, B), Erase(0, [0, 7])], [B]),
        ([Stroke(0, A), Clear(0), Stroke(0, B)], [B]),
        ([Stroke(0, A), Stroke(0, B), Undo(0)], [A]),
        ([Stroke(0, A), Erase(0, [0]), Undo(0)], [A]),
        ([Stroke(0, A), Clear(0), Undo(0)], [A]),
        ([Stroke(0, A), Stroke(1, B), Undo(0)], []),
        ([Undo(0), Stroke(0, A)], [A]),
        ([Stroke(0, A), Stroke(0, B, continues=True)], [A + B]),
        ([Stroke(0, C), Stroke(0, A), Stroke(0, B, continues=True), Undo(0)], [C]),
        ([Stroke(0, A, continues=True)], [A]),
    ],
)
def test_edits_make_a_face(edits, face):
    assert drawn(*edits).faces(0)[0] == face


@pytest.mark.parametrize("edit", [Stroke(0, B), Erase(0, [0]), Clear(0), Undo(0), Copy(0, 1)])
def test_an_edit_leaves_the_state_as_it_was_and_concerns_only_its_owner(edit):
    table = drawn(Stroke(0, A))
    before = msgspec.json.encode(table.match)
    table.act(0, edit)
    assert msgspec.json.encode(table.match) == before
    assert table.last_step.affected == {0}


def test_a_copy_is_of_the_face_as_it_was_then():
    table = drawn(Stroke(0, A), Copy(0, 3), Stroke(0, B, continues=True), Stroke(3, C))
    assert table.faces(0) == [[A + B], [], [], [A, C], [], []]


def test_a_copy_outlasts_the_undoing_of_its_source():
    table = drawn(Stroke(0, A), Stroke(0, B), Erase(0, [0, 0]), Copy(0, 1), *[Undo(0)] * 3)
    assert table.faces(0)[:2] == [[], [B]]


def test_a_draft_full_of_erasing_and_undone_copies_makes_its_faces():
    edits = [Stroke(0, B)] * 3000 + [Erase(0, [3000]), Copy(0, 1), Undo(1)] * 2500
    draft = Draft([msgspec.json.encode(edit) for edit in edits])
    faces = [msgspec.json.decode(draft.face(number)) for number in (0, 1)]
    assert (faces, draft.copy_used) == ([[B] * 3000, []], False)


def test_copy_works_once_a_die():
    table = drawn(Stroke(0, A), Copy(0, 1), Stroke(1, B), Erase(1, [1]))
    assert table.refusal(0, Copy(0, 2)) == "copy_used"


@pytest.mark.parametrize("wipe", [Clear(1), Erase(1, [0])])
def test_wiping_the_copy_gives_it_back_and_no_undo_then_makes_two(wipe):
    table = drawn(Stroke(0, A), Copy(0, 1), wipe, Stroke(1, B), Copy(0, 2), Undo(1), Undo(1))
    assert table.faces(0)[:3] == [[A], [], [A]]


def test_undoing_the_wipe_uses_the_copy_again():
    table = drawn(Stroke(0, A), Copy(0, 1), Clear(1), Undo(1))
    assert table.refusal(0, Copy(0, 2)) == "copy_used"


def test_undoing_the_copy_gives_it_back():
    table = drawn(Stroke(0, A), Copy(0, 1), Undo(1), Copy(0, 2))
    assert table.faces(0)[:3] == [[A], [], [A]]


@pytest.mark.parametrize("copy", [Copy(0, 0), Copy(0, 1), Copy(2, 3)])
def test_a_copy_goes_from_a_drawing_to_a_blank_face(copy):
    assert drawn(Stroke(0, A), Stroke(1, B)).refusal(0, copy) == "bad_copy"


def test_fill_keeps_what_is_drawn_and_is_ready():
    table = drawn(Stroke(1, A), Fill([[B], [C]]))
    assert table.faces(0)[:4] == [[B], [A], [C], []]
    assert table.view(None).ready == [0]


@pytest.mark.parametrize(
    "action",
    [
        {"type": "stroke", "face": 6, "points": A},
        *(
            {"type": "stroke", "face": 0, "points": points}
            for points in ([], [1, 2, 3], [0, 1001], [-1, 0], [0.5, 1], [1] * 4002)
        ),
        {"type": "fill", "drawings": [[[1, 2, 3]]]},
        {"type": "fill", "drawings": [[A]] * 7},
    ],
)
def test_a_malformed_drawing_is_refused(action):
    assert drawing().refusal(0, action) == "bad_action"


def test_two_minutes_of_hard_scribbling_fit():
    table, rng = drawing(), Random(1)
    for _ in range(120 * 4):
        table.act(0, Stroke(0, [rng.randint(100, 1000) for _ in range(2 * 30)]))
    assert sum(map(len, table.faces(0)[0])) == 2 * 120 * 120


def test_a_die_that_is_out_of_ink_keeps_its_lines_and_can_be_tidied():
    line = [999] * 4000
    table = drawn(*[Stroke(0, line)] * 24)
    assert table.refusal(0, Stroke(0, line)) == "out_of_ink"
    table.act(0, Undo(0))
    assert table.faces(0) == [[line] * 23, [], [], [], [], []]


def test_filling_a_nearly_full_die_adds_what_fits_so_that_a_stand_in_is_never_refused():
    line = [999] * 4000
    table = drawn(*[Stroke(0, line)] * 24)
    table.act(0, Fill([[A], [B, line], [B]]))
    assert table.faces(0)[1:] == [[A], [], [B], [], []]
    assert 0 not in table.match.awaited()


def test_a_full_room_refuses_new_ink_and_nothing_else(monkeypatch):
    table = drawn(Stroke(0, A), Stroke(1, B))
    monkeypatch.setattr("droom.engine.sheets.INK_BYTES", 0)
    assert table.refusal(0, Stroke(0, B)) == table.refusal(0, Copy(0, 2)) == "room_data_full"
    table.act(0, Undo(1))
    table.act(1, Fill([[C]]))
    [gallery] = table.skip_to("finished").seen_by(None).values()
    assert (len(gallery), sorted(gallery[0]["faces"])[-1]) == (12, [A])


def test_any_face_may_land_at_the_bottom():
    bottoms = Counter()
    for seed in range(120):
        table = drawing(seed=seed)
        table.draw_six(0)
        table.skip_to("scoring")
        [[[_, mark]]] = table.seen_by(None)[table.showing.bottom]
        bottoms[mark] += 1
    assert len(bottoms) == 6
    assert min(bottoms.values()) >= 10


def test_no_two_dice_land_in_one_place():
    assert sorted(die.place for die in drawing(6).skip_to("guessing").view(0).dice) == [*range(6)]
