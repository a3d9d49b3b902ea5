from random import Random

import pytest

from droom.engine import Context
from droom.games.droll.actions import CallFoul, Ready, Vote
from droom.games.droll.bots import NormalBot
from droom.games.droll.scoring import Exhibit
from droom.games.droll.words import deck
from tests.games.droll.table import Table, drawing, guessing, scoring


def gallery_of(table):
    table.play_to_end()
    return table.sheets.read(table.view(None).gallery, Exhibit)


@pytest.fixture(scope="module")
def german_gallery():
    return gallery_of(Table(0, bots=6, options={"language": "de"}))


def test_a_bot_draws_five_or_six_faces(german_gallery):
    assert {sum(map(bool, die.faces)) for die in german_gallery} <= {5, 6}


def test_a_bot_guesses_every_other_die_in_the_room_s_language(german_gallery):
    guesses = [answer.text for die in german_gallery for answer in die.answers]
    assert len(guesses) == 24 * 5
    assert set(guesses) <= {theme.text for theme in deck("de")}


def test_bots_recognise_each_other_s_dice_often_but_not_always(german_gallery):
    right = sum(answer.right for die in german_gallery for answer in die.answers)
    assert 24 < right < 120


def test_a_bot_does_not_guess_a_blank_die():
    gallery = gallery_of(Table(1, bots=2, options={"turns": 1}))
    assert [len(die.answers) for die in gallery] == [0, 1, 1]


def test_a_stand_in_leaves_a_theme_it_does_not_know_undrawn():
    table = drawing()
    view = table.view(0)
    view.card = ["our holiday", "grandad"]
    assert NormalBot().choose(view, Context(Random(0), table.sheets.only([]))) == Ready()


def test_a_bot_in_a_person_s_seat_gets_through_the_scoring():
    table = scoring("", "")
    context = Context(Random(0), table.sheets.only([]))
    assert NormalBot().choose(table.view(0), context) == Ready()
    table.act(1, CallFoul())
    assert NormalBot().choose(table.view(0), context) == Vote(agree=False)


@pytest.mark.parametrize("seats", [3, 6])
@pytest.mark.parametrize(("short", "least", "most"), [(False, 8, 20), (True, 55, 90)])
def test_a_bot_finishes_guessing_soon_unless_that_would_rush_people(seats, short, least, most):
    view = guessing(seats, options={"short": short}).view(0)
    rng = Random(0)
    seconds = sum(NormalBot().think_ms(view, rng) for _ in range(seats - 1)) / 1000
    assert least < seconds < most
