import pytest

from droom.games.droll.words import deck, judge, judge_theme
from droom.games.droll.words.cards import deck_entries
from droom.games.droll.words.theme import LANGUAGES

every_language = pytest.mark.parametrize("language", LANGUAGES)


@every_language
def test_the_deck_is_fifty_cards_of_two_different_themes(language):
    assert len({theme.text for theme in deck(language)}) == len(deck(language)) == 100


def test_an_index_is_the_same_theme_in_every_language():
    def themes(index):
        return [deck(language)[index].text for language in LANGUAGES]

    assert themes(0) == ["bakery", "boulangerie", "Bäckerei", "panadería"]
    assert themes(50) == ["museum", "musée", "Museum", "museo"]
    assert themes(99) == ["furniture", "meubles", "Möbel", "muebles"]


@every_language
def test_each_accepted_form_counts_and_each_synonym_is_close(language):
    for theme, near in deck_entries(language):
        assert {judge(theme.text, form, language) for form in (theme.text, *theme.also)} == {"yes"}
        assert [word for word in near if judge(theme.text, word, language) != "close"] == []


@every_language
def test_no_themes_forms_count_for_another_theme(language):
    mistaken = [
        (theme.text, form)
        for other in deck(language)
        for form in (other.text, *other.also)
        for theme in deck(language)
        if theme is not other and judge_theme(theme, form, language) == "yes"
    ]
    assert mistaken == []
