from collections import Counter

import pytest
from rapidfuzz import process
from rapidfuzz.distance import JaroWinkler

from droom.games.droll.words import deck, deck_entries, judge, judge_theme
from droom.words.languages import LANGUAGES
from droom.words.spelling import fold

every_language = pytest.mark.parametrize("language", LANGUAGES)


@every_language
def test_the_deck_is_two_hundred_cards_of_two_different_themes(language):
    assert len({theme.text for theme in deck(language)}) == len(deck(language)) == 400


def test_an_index_is_the_same_theme_in_every_language():
    def themes(index):
        return [deck(language)[index].text for language in ("en", "fr", "de", "es")]

    assert themes(0) == ["bakery", "boulangerie", "Bäckerei", "panadería"]
    assert themes(50) == ["museum", "musée", "Museum", "museo"]
    assert themes(99) == ["furniture", "meubles", "Möbel", "muebles"]
    assert themes(265) == ["monkeys", "singes", "Affen", "monos"]
    assert themes(399) == ["Peru", "Pérou", "Peru", "Perú"]


@every_language
def test_each_accepted_form_counts_and_each_synonym_is_close(language):
    for theme, near in deck_entries(language):
        assert {judge(theme.text, form, language) for form in (theme.text, *theme.also)} == {"yes"}
        assert [word for word in near if judge(theme.text, word, language) != "close"] == []


@every_language
def test_no_themes_forms_count_for_the_other_on_its_card_or_for_one_that_they_resemble(language):
    themes = deck(language)
    names = [fold(theme.text) for theme in themes]
    mistaken = []
    for index, other in enumerate(themes):
        for form in (other.text, *other.also):
            # Every form against every theme would take a minute.
            alike = process.extract(fold(form), names, scorer=JaroWinkler.similarity, limit=8)
            rivals = {index ^ 1, *(rival for _, _, rival in alike)} - {index}
            mistaken += [
                (themes[rival].text, form)
                for rival in rivals
                if judge_theme(themes[rival], form, language) == "yes"
            ]
    assert mistaken == []


@every_language
def test_no_two_themes_accept_the_same_form(language):
    forms = [form.casefold() for theme in deck(language) for form in {theme.text, *theme.also}]
    assert [form for form, count in Counter(forms).items() if count > 1] == []


@pytest.mark.parametrize(
    ("theme", "guess", "language"),
    [
        ("cycling", "biking", "en"),
        ("supermarket", "grocery store", "en"),
        ("Elektrizität", "Strom", "de"),
        ("cárcel", "prisión", "es"),
        ("cyclisme", "vélo", "fr"),
    ],
)
def test_the_deck_makes_a_plain_synonym_only_close(theme, guess, language):
    assert judge(theme, guess, language) == "close"


def test_the_deck_accepts_a_regional_name_for_the_same_thing():
    assert judge("autumn", "fall") == judge("football", "soccer") == "yes"


def test_a_deck_theme_brings_its_accepted_forms():
    assert judge("the Firefighters", "fire brigade") == "yes"


def test_a_listed_answer_brings_a_plural_that_changes_its_ending():
    assert judge("sweets", "candies") == "yes"
