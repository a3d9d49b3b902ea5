import csv
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from droom.games import droll
from droom.words.judging import judge, load_language
from droom.words.languages import LANGUAGES

PAIRS = Path(__file__).with_name("pairs")
ANY_TEXT = st.text("aensté İßœ1²,&'\t\n\0\u0301\ufdfa東★", max_size=60)


@pytest.mark.parametrize(
    ("theme", "guess", "language"),
    [
        ("ice cream", "icecream", "en"),
        ("ice cream", "Ice-Cream", "en"),
        ("icecream", "the ICE CREAM!", "en"),
        ("Valentine's Day", "valentines day", "en"),
        ("rock and roll", "rock 'n' roll", "en"),
        ("seven dwarfs", "7 dwarfs", "en"),
        ("Fußball", "fussball", "de"),
        ("Handball", "der Hand Ball", "de"),
        ("Löwe", "Loewe", "de"),
        ("l’œuf", "des oeufs", "fr"),
        ("crème brûlée", "cre\u0300me brulee", "fr"),
        ("el cañón", "canon", "es"),
        ("東京", "東京", "en"),
        ("★", "★", "en"),
    ],
)
def test_case_accents_articles_spacing_and_punctuation_are_ignored(theme, guess, language):
    assert judge(theme, guess, language) == "yes"


@pytest.mark.parametrize(
    ("theme", "guess", "language"),
    [
        ("brewery", "brewer", "en"),
        ("geese", "goose", "en"),
        ("Norway", "Norwegian", "en"),
        ("ice skating", "ice skater", "en"),
        ("ice cream", "icecreams", "en"),
        ("chevaux", "cheval", "fr"),
        ("Tanz", "Tänzerin", "de"),
        ("zapato", "zapatero", "es"),
    ],
)
def test_a_word_with_the_themes_root_is_right_either_way_round(theme, guess, language):
    assert judge(theme, guess, language) == judge(guess, theme, language) == "yes"


@pytest.mark.parametrize(
    ("theme", "guess"), [("pirates", "pirat"), ("elephant", "elefant"), ("music", "musican")]
)
def test_a_slip_of_the_finger_is_forgiven(theme, guess):
    assert judge(theme, guess) == "yes"


def test_a_real_word_is_never_a_slip_but_the_table_may_allow_it():
    assert judge("desert", "dessert") == "close"
    assert judge("Küche", "Kuchen", "de") == "close"


@pytest.mark.parametrize(
    ("theme", "guess", "language"),
    [
        ("Henry VIII", "Henry the Eighth", "en"),
        ("Apollo 13", "apollo13", "en"),
        ("1984", "nineteen eighty-four", "en"),
        ("20,000 leagues", "twenty thousand leagues", "en"),
        ("first aid", "1st aid", "en"),
        ("Louis XIV", "louis quatorze", "fr"),
        ("François Ier", "francois premier", "fr"),
        ("80 jours", "quatre-vingts jours", "fr"),
        ("Formule 1", "formule un", "fr"),
        ("101 Dalmatiner", "hunderteins Dalmatiner", "de"),
        ("Ludwig II.", "Ludwig der Zweite", "de"),
        ("siglo XXI", "siglo veintiuno", "es"),
        ("32", "treinta y dos", "es"),
    ],
)
def test_a_number_is_the_same_however_it_is_written(theme, guess, language):
    assert judge(theme, guess, language) == judge(guess, theme, language) == "yes"


@pytest.mark.parametrize(
    ("theme", "guess"),
    [
        ("George III", "georgeii"),
        ("George III", "George IIII"),
        ("sixty", "sixteen"),
        ("second", "two"),
        ("vitamin C", "vitamin 100"),
        ("mix", "1009"),
    ],
)
def test_another_number_is_another_answer(theme, guess):
    assert judge(theme, guess) != "yes"


def test_a_pair_may_come_in_either_order_but_other_words_may_not():
    assert judge("Hänsel und Gretel", "gretel & hansel", "de") == "yes"
    assert judge("horse race", "race horse") != "yes"


def test_a_note_in_brackets_may_be_left_out_but_is_not_the_answer():
    assert judge("seal (animal)", "seals") == judge("seal (animal)", "seal animal") == "yes"
    assert judge("seal (animal)", "animal") == "no"
    assert judge("seal", "seal (walrus)") != "yes"


def test_another_answer_brings_a_plural_that_changes_its_ending():
    assert judge("sweets", "candies", also=["candy"]) == "yes"


def test_a_word_that_the_lexicon_lacks_has_its_regular_forms():
    assert judge("Quokka", "Quokkachen", "de") == judge("ajolote", "ajolotitos", "es") == "yes"


def test_a_wrong_first_letter_is_a_slip_only_from_a_key_nearby():
    assert judge("Gruffalo", "Fruffalo") == "yes"
    assert judge("Gruffalo", "Pruffalo") != "yes"


def test_a_different_number_is_not_a_slip():
    assert judge("1984", "1985") == "no"
    assert judge("Apollo 11", "apollo13") != "yes"


@pytest.mark.parametrize(
    ("theme", "guess"),
    [("pirates", "pirate ship"), ("fast food", "food"), ("snow", "snowball")],
)
def test_part_of_the_answer_is_close(theme, guess):
    assert judge(theme, guess) == "close"


@pytest.mark.parametrize(
    "guess", ["beach, farm", "beach/farm", "beach or farm", "farm beach circus", "", " ?! ", "the"]
)
def test_a_list_of_words_or_a_blank_is_not_a_guess(guess):
    assert judge("beach", guess) == "no"


def test_a_synonym_is_not_the_same_root():
    assert judge("sofa", "couch") == "no"
    assert judge("sofa", "the couch", near=["couch"]) == "close"


def test_another_answer_brings_its_plural_and_slips_but_not_its_family():
    for guess in ("gunfighters", "gunfihgter"):
        assert judge("Wild West", guess, also=["gunfighter"]) == "yes"
    assert judge("firefighters", "fire", also=["fireman"]) == "close"


@pytest.mark.parametrize("padding", ["\u0301\u0316", "\n", " the"], ids=["marks", "lines", "words"])
def test_a_text_far_longer_than_any_answer_is_not_looked_into(padding):
    endless = "beach" + padding * 200_000
    assert judge("beach", endless) == judge(endless, "beach") == "no"


def test_an_unknown_language_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"'it'.*de, en, es, fr"):
        judge("pizza", "pizza", "it")
    with pytest.raises(ValueError, match="'it'"):
        load_language("it")


@settings(derandomize=True, deadline=None, max_examples=150)
@given(ANY_TEXT, ANY_TEXT, st.sampled_from(LANGUAGES))
def test_any_text_gets_a_verdict_and_names_itself(theme, guess, language):
    assert judge(theme, guess, language) in {"yes", "close", "no"}
    assert judge(theme, theme, language) == ("yes" if theme.strip() else "no")


@pytest.mark.parametrize("name", ["sample", "faults", "tuning", "held_out"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_precision_and_recall_on_labelled_pairs(name, language):
    with (PAIRS / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["language"] == language]
    accepted = [row for row in rows if droll.judge(row["theme"], row["guess"], language) == "yes"]
    right = sum(row["verdict"] == "yes" for row in accepted)
    precision = right / len(accepted)
    recall = right / sum(row["verdict"] == "yes" for row in rows)
    print(f"{name} {language}: {len(rows)} pairs, precision {precision:.3f}, recall {recall:.2f}")
    assert precision >= 0.98
    assert recall >= (1 if name == "faults" else 0.85)
