from droom.games.droll.doodles.classifier import shipped_classifier
from droom.games.droll.doodles.clues import clue_lists
from droom.games.droll.doodles.sketchbook import sketchbook
from droom.games.droll.words import deck


def test_the_clue_lists_follow_the_decks_first_cards():
    assert [clues.theme for clues in clue_lists()] == [theme.text for theme in deck("en")[:266]]


def test_every_theme_has_more_clues_than_a_die_has_faces_and_none_twice():
    for clues in clue_lists():
        assert len(clues.drawn) > 6, clues.theme
        assert len(set(clues.expected)) == len(clues.expected), clues.theme


def test_every_clue_has_a_picture_and_every_picture_is_a_clue():
    assert {name for clues in clue_lists() for name in clues.drawn} == set(sketchbook())


def test_every_theme_has_five_objects_that_the_classifier_knows():
    known = set(shipped_classifier().objects)
    assert [clues.theme for clues in clue_lists() if len(known & set(clues.expected)) < 5] == []


def test_an_object_that_is_listed_but_not_drawn_is_one_that_the_classifier_knows():
    undrawn = {name for clues in clue_lists() for name in clues.expected[len(clues.drawn) :]}
    assert undrawn <= set(shipped_classifier().objects)
