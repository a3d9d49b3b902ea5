from random import Random

import pytest
from msgspec import UNSET

from droom.engine import Context, Sheets
from droom.games.droll.actions import CallFoul, Guess, Ready, Vote
from droom.games.droll.bots import NormalBot
from droom.games.droll.doodles.classifier import shipped_classifier
from droom.games.droll.doodles.clues import clue_lists
from droom.games.droll.state import Exhibit
from droom.games.droll.words import deck
from droom.games.droll.words.objects import object_names
from tests.games.droll.table import Table, drawing, guessing, scoring


def gallery_of(table):
    table.play_to_end()
    return table.sheets_of(None).read(table.view(None).gallery, Exhibit)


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
    assert NormalBot().choose(view, Context(Random(0), Sheets())) == Ready()


def test_a_bot_in_a_person_s_seat_gets_through_the_scoring():
    table = scoring("", "")
    context = Context(Random(0), Sheets())
    assert NormalBot().choose(table.view(0), context) == Ready()
    table.act(1, CallFoul())
    assert NormalBot().choose(table.view(0), context) == Vote(agree=False)


def seconds_to_guess(table, seat):
    """Let a bot make all its guesses."""
    bot, rng, total_ms = NormalBot(), Random(0), 0
    for _ in range(len(table.roster) - 1):
        view = table.view(seat)
        total_ms += bot.think_ms(view, rng)
        table.act(seat, bot.choose(view, Context(rng, table.sheets_of(seat))))
    return total_ms / 1000


def rolled(bots, **options):
    table = drawing(1, bots, options=options)
    for seat in range(1 + bots):
        table.draw_six(seat)
    return table.skip_to("guessing")


@pytest.mark.parametrize("bots", [2, 5])
def test_a_bot_guesses_at_a_human_pace(bots):
    assert 8 < seconds_to_guess(rolled(bots), 1) < 15


def test_a_bot_lets_people_look_round_before_it_starts_the_countdown():
    table = rolled(2, short=True)
    seconds = seconds_to_guess(table, 1) + NormalBot().think_ms(table.view(1), Random(0)) / 1000
    assert (table.view(0).countdown_by, 55 < seconds < 90) == (None, True)
    table.ready(1)
    assert table.view(0).countdown_by == 1


def test_nobody_waits_for_a_bot_that_has_made_all_its_guesses():
    table = rolled(2, short=True)
    table.ready(0)
    seconds_to_guess(table, 1)
    assert table.phase == "guessing"
    seconds_to_guess(table, 2)
    assert (table.phase, table.last_step.affected) == ("scoring", None)


def test_a_bot_s_guess_is_shown_with_what_it_saw_in_the_game_s_language():
    table = guessing(2, 1, options={"language": "de"})
    for seat in (1, 2):
        table.act(seat, Guess(0, "Wüste", saw=["sun", "rude words"]))
    assert "Sonne" not in table.sent(None)
    by_person, by_bot = table.skip_to("scoring").showing.answers
    assert (by_person.saw, by_bot.saw) == (UNSET, ["Sonne"])


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_all_that_a_bot_can_make_out_has_a_name(language):
    listed = {name for clues in clue_lists() for name in clues.expected}
    names = object_names(language)
    assert set(names) == listed.intersection(shipped_classifier().objects)
    assert all(names.values())
