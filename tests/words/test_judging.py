import csv
import re
from pathlib import Path
from unittest.mock import patch

import pytest
import snowballstemmer
from hypothesis import given, settings
from hypothesis import strategies as st

from droom.games import droll
from droom.games.droll.words import judge_theme
from droom.words import judging
from droom.words.judging import group, judge, load_language
from droom.words.languages import JUDGED_LANGUAGES, LANGUAGES, grammar
from droom.words.theme import Theme

PAIRS = Path(__file__).with_name("pairs")
ANY_TEXT = st.text("aensté İßœ1²,/-&'\t\n\0\u0301\ufdfa東★", max_size=60)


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
    assert judge("gorilla", "forilla") == "yes"
    assert judge("gorilla", "porilla") != "yes"


def pairs(text):
    """Each line is `language: theme = guess`."""
    rows = [re.split(": | = ", line.strip()) for line in text.strip().splitlines()]
    return pytest.mark.parametrize(("language", "theme", "guess"), rows)


@pairs("""
    en: машина = малина
    en: barata = batata
    pt: barata = batata
    pt: bolo = bola
    it: Cappello = capello
    tr: kedi = keçi
    en: Gruffalo = Fruffalo
""")
def test_a_look_alike_of_a_word_that_the_lexicon_lacks_is_only_close(language, theme, guess):
    assert judge(theme, guess, language) == "close"


@pairs("""
    en: 蜜蜂 = 蜂蜜
    en: カキ = カギ
    en: дом = дым
    en: мой = мои
    en: दिल = दाल
    en: ม้า = มา
    de: Nacht = Nachtisch
    de: Hotel = Hotelbar
    de: Berg = bergen
    de: Wolle = wollen
    en: glasses = glassy
    en: AC/DC = DC
    en: 24/7 = 24
    en: Paris, France = France
    es: niño/a = a
    en: Wall Street = wall saint
    en: red car = red cat
    en: black hole = black mole
    en: snow ball = snow fall
    en: tooth fairy = toot ferry
    en: Henry VIII = Henry VII
    en: fairy = ferry
""")
def test_another_word_earns_no_point(language, theme, guess):
    assert judge(theme, guess, language) != "yes"


@pairs("""
    en: キリン = きりん
    en: ねこ = ﾈｺ
    en: وردة = ورده
    en: کیک = كيك
    en: كِتَاب = كتاب
    en: ٢٠ = 20
    tr: İstanbul = istanbul
    en: Saint Bernard = st bernard
    en: Mt. Fuji = mount fuji
    en: Wall Street = wall st
    de: Doktor Faust = Dr. Faust
    fr: Sainte-Marie = ste marie
""")
def test_a_word_is_the_same_in_another_script_or_abbreviated(language, theme, guess):
    assert judge(theme, guess, language) == judge(guess, theme, language) == "yes"


@pairs("""
    en: torch/flashlight = flashlights
    en: torch / flashlight = torch
    en: football/soccer player = football player
    en: to juggle = juggling
    en: mouse, mice = mice
    en: leaf - leaves = leaf
    en: child, pl. children = child
    de: der Hund, -e = Hunde
    de: Apfel, der = Apfel
    de: das Haus, die Häuser = Haus
    de: Lehrer/in = Lehrerin
    fr: se laver = laver
    es: niño/a = niña
""")
def test_a_vocabulary_sheets_notation_need_not_be_typed(language, theme, guess):
    assert judge(theme, guess, language) == "yes"


@pairs("""
    en: Robin Hood = robin good
    en: tooth fairy = tooth ferry
    en: polar bear = polar bare
    en: Peter Pan = peter pam
    en: Statue of Liberty = statue if liberty
    fr: Père Noël = paire noel
    en: Pinocchio = pinokio
    en: Tutankhamun = tootankamoon
    en: Zorblaphix = sorblaficks
""")
def test_autocorrect_in_a_phrase_and_a_name_by_ear_are_forgiven(language, theme, guess):
    assert judge(theme, guess, language) == "yes"


@pairs("""
    ru: кошка = кошки
    pt: o avião = aviões
    tr: ağaç = agaclar
    it: fungo = i funghi
    fi: talo = talot
    hi: किताब = किताबें
    sv: en katt = katter
""")
def test_a_plural_counts_in_a_language_that_the_host_names(language, theme, guess):
    assert judge(theme, guess, language) == "yes"
    assert judge(theme, guess) != "yes"
    assert judge_theme(Theme(theme, language=language), guess) == "yes"


def test_every_living_language_of_the_stemmer_can_be_named():
    older = {"porter", "dutch_porter", "earlymodernenglish"}
    stemmers = {grammar(language).stemmer for language in JUDGED_LANGUAGES}
    assert stemmers == set(snowballstemmer.algorithms()) - older


def grouped(answers, language="en"):
    return [[answers[at] for at in positions] for positions in group(answers, language)]


def test_answers_are_grouped_as_the_judge_takes_them_with_the_best_wording_first():
    answers = ["bananna", "mice", "Bananas", "the sun", "7", "banana", "mouse", "banana", "seven"]
    assert grouped([*answers, "son", "cat/dog", "cat", "dog"]) == [
        ["banana", "banana", "Bananas", "bananna"],
        ["mice", "mouse"],
        ["seven", "7"],
        *(["cat"], ["cat/dog"], ["dog"], ["son"], ["the sun"]),
    ]
    assert grouped(["кошки", "мошка", "кошка"], "ru") == [["кошка", "кошки"], ["мошка"]]


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.permutations(["bake", "baker", "bakery", "bakr", "Baker", "", "?", "barker", "baker"]))
def test_the_order_of_the_answers_changes_no_group(answers):
    assert grouped(answers) == grouped(sorted(answers))
    assert sorted(at for positions in group(answers) for at in positions) == [*range(9)]


def test_grouping_tries_only_a_few_groups_for_each_answer():
    answers = [f"my {one} ate {other}" for one in "abcdefghij" for other in "klmnopqrst"]
    with patch.object(judging, "judge", wraps=judge) as spy:
        group(answers)
    assert 0 < spy.call_count <= 6 * len(answers)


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
    with pytest.raises(ValueError, match=r"'xx'.*de, el, en"):
        judge("pizza", "pizza", "xx")
    with pytest.raises(ValueError, match="'xx'"):
        load_language("xx")


@settings(derandomize=True, deadline=None, max_examples=150)
@given(ANY_TEXT, ANY_TEXT, st.sampled_from(JUDGED_LANGUAGES))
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
