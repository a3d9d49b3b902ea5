import pytest

from droom.games.droll.doodles.sketchbook import trace

pytestmark = pytest.mark.filterwarnings("error")


def test_a_picture_is_centred_and_its_longer_side_is_one():
    (outline,) = trace("R10,20 8,4")
    assert set(outline) == {-0.5 - 0.25j, 0.5 - 0.25j, 0.5 + 0.25j, -0.5 + 0.25j}


def test_a_corner_is_given_twice_and_a_curve_has_none():
    assert trace("M0,0 H8 V8") == ((-0.5 - 0.5j, 0.5 - 0.5j, 0.5 - 0.5j, 0.5 + 0.5j),)
    (circle,) = trace("O50,50 40")
    assert len(set(circle)) == len(circle) - 1
    assert [abs(point) for point in circle] == pytest.approx([0.5] * len(circle), abs=0.01)


def test_the_pen_stays_down_after_closing_a_shape():
    (outline,) = trace("M0,0 H8 V4 Z V8")
    assert outline[-1] == -0.5 + 0.5j


def test_what_follows_a_bar_is_mirrored():
    assert trace("| M45,0 L47,5") == (
        (-0.5 - 0.25j, -0.3 + 0.25j),
        (0.5 - 0.25j, 0.3 + 0.25j),
    )


def test_a_bump_from_left_to_right_bulges_upwards():
    (outline,) = trace("M0,0 B40,0")
    assert outline[len(outline) // 2].imag < outline[0].imag


def test_a_picture_leans_clockwise():
    (outline,) = trace("@90 M0,8 V0")
    assert outline == pytest.approx((-0.5, 0.5))
