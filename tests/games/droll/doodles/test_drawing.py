from random import Random

from droom.games.droll.doodles import draw_clues, drawing
from droom.games.droll.doodles.clues import clue_lists
from droom.games.droll.doodles.sketchbook import sketchbook
from droom.games.droll.faces import FACE_SIZE


def test_every_picture_is_compact_and_fills_its_face():
    rng = Random(1)
    for name in sketchbook():
        face = drawing.draw_object(name, rng)
        values = [value for stroke in face for value in stroke]
        xs, ys = values[::2], values[1::2]
        assert all(stroke and len(stroke) % 2 == 0 for stroke in face), name
        assert all(type(value) is int and 0 <= value <= FACE_SIZE for value in values), name
        assert len(xs) <= 300, name
        assert max(max(xs) - min(xs), max(ys) - min(ys)) > FACE_SIZE / 2, name


def test_a_die_shows_five_or_six_different_objects_with_the_two_most_telling(monkeypatch):
    monkeypatch.setattr(drawing, "draw_object", lambda name, rng: name)
    rng = Random(2)
    for theme, clues in enumerate(clue_lists()):
        shown = draw_clues(theme, rng)
        assert len(set(shown)) == len(shown) in (5, 6)
        assert set(clues.drawn[:2]) <= set(shown) <= set(clues.drawn)


def test_a_picture_is_never_drawn_the_same_way_twice():
    rng = Random(3)
    assert len({str(drawing.draw_object("cat", rng)) for _ in range(20)}) == 20


def test_the_same_seed_draws_the_same_die():
    assert draw_clues(7, Random(4)) == draw_clues(7, Random(4))
