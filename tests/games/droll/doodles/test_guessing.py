import subprocess
import sys
from itertools import pairwise
from random import Random

import pytest

from droom.games.droll.doodles import draw_clues, guess_theme
from droom.games.droll.doodles.classifier import WEIGHTS_PATH, shipped_classifier
from droom.games.droll.doodles.clues import clue_lists
from droom.games.droll.doodles.drawing import draw_object

pytestmark = pytest.mark.filterwarnings("error")

THEMES = range(len(clue_lists()))
FRUIT = [clues.theme for clues in clue_lists()].index("fruit")


def guess(*arguments, **more):
    return guess_theme(*arguments, **more)[0]


def fruit_die():
    rng = Random(0)
    return [draw_object(name, rng) for name in ("apple", "banana", "grapes", "pear", "pineapple")]


def by_finger(stroke, rng):
    """The stroke as a touch screen reports it: many points, each a little off."""
    corners = [complex(x, y) for x, y in zip(stroke[::2], stroke[1::2], strict=True)]
    points = [a + (b - a) * step / 5 for a, b in pairwise(corners) for step in range(5)]
    return [round(value + rng.gauss(0, 2)) for p in points for value in (p.real, p.imag)]


@pytest.mark.thorough
def test_bots_recognise_each_others_dice_often_but_not_always():
    rng = Random(1)
    right = [guess(draw_clues(theme, rng)[:5], rng) == theme for theme in THEMES]
    assert 0.5 < sum(right) / len(right) < 0.8


def test_a_die_drawn_small_in_a_corner_with_a_shaky_finger_is_recognised():
    rng = Random(2)
    small = [[by_finger([v // 2 for v in line], rng) for line in face] for face in fruit_die()]
    assert guess(small, rng) == FRUIT


def test_a_theme_that_is_ruled_out_is_not_guessed():
    assert guess(fruit_die(), Random(3)) == FRUIT
    assert guess(fruit_die(), Random(3), ruled_out={FRUIT}) != FRUIT
    assert guess(fruit_die(), Random(3), ruled_out=THEMES[1:]) == 0


def test_a_bot_still_guesses_when_everything_is_ruled_out():
    assert guess(fruit_die(), Random(4), ruled_out=THEMES) == FRUIT


def test_copies_blanks_and_dots_add_no_evidence():
    apple = fruit_die()[0]
    look_at = shipped_classifier().look_at
    assert (
        look_at([apple, apple, [], [[5, 5]], [[9, 9, 9, 9]]]).tolist() == look_at([apple]).tolist()
    )


def test_a_guess_comes_with_two_things_that_led_to_it_or_as_many_as_there_are_faces():
    _, saw = guess_theme(fruit_die(), Random(3))
    assert len(set(saw) & {"apple", "banana", "grapes", "pear", "pineapple"}) == 2
    wrong, saw = guess_theme(fruit_die()[:1], Random(3), ruled_out={FRUIT})
    assert (len(saw), saw[0] in clue_lists()[wrong].expected) == (1, True)
    assert guess_theme([[]], Random(3))[1] == []


def test_a_blank_die_gets_a_guess_at_random():
    assert len({guess([[]] * 5, Random(seed)) for seed in range(20)}) > 10


@pytest.mark.parametrize(
    "face",
    [
        pytest.param([[]], id="empty stroke"),
        pytest.param([[0, 0, 1, 0]], id="speck"),
        pytest.param([[0, 500, 1000, 500]], id="straight line"),
        pytest.param([[1, 1], [0, 0, 0, 1000], [], [7, 7]], id="line among dots"),
        pytest.param([[0, 0, 1000, 1000] * 10_000], id="to and fro"),
        pytest.param([Random(5).choices(range(1001), k=40_000)], id="scribble"),
        pytest.param([[n % 1000, n // 20] for n in range(20_000)], id="stippling"),
        pytest.param([[n, 0, n, 1] for n in range(1000)], id="more strokes than samples"),
    ],
)
def test_any_ink_gets_a_guess(face):
    assert guess([face], Random(6)) in THEMES


def test_the_weights_are_under_five_megabytes():
    assert WEIGHTS_PATH.stat().st_size < 5_000_000


def test_importing_the_package_loads_no_heavy_library():
    check = (
        "import sys, droom.games.droll.doodles; print({'numpy', 'svgelements'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
