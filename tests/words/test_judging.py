import csv
import re
from collections import Counter, defaultdict
from pathlib import Path

import pytest
import snowballstemmer
from hypothesis import given, settings
from hypothesis import strategies as st

from droom.games import droll
from droom.games.droll.words import judge_theme
from droom.words.judging import judge, load_language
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


def test_three_initials_stand_for_a_name():
    assert judge("New York City", "NYC") == judge("World War II", "ww2") == "yes"
    assert judge("cute angry tiger", "cat") == judge("Iron Throne", "it") == "no"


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
    en: médico = médio
""")
def test_a_look_alike_of_a_word_that_the_lexicon_lacks_is_only_close(language, theme, guess):
    assert judge(theme, guess, language) == "close"


@pairs("""
    en: 蜜蜂 = 蜂蜜
    en: カキ = カギ
    en: дом = дым
    en: scala = sala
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
    en: TORCH / FLASHLIGHT = torch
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
    en: fairy tale = fairy tail
    en: Peter Pan = peter pam
    en: traffic jam = traffic ham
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


@pytest.mark.parametrize(
    "name", ["sample", "faults", "tuning", "held_out", "phone_tuning", "phone_held_out"]
)
def test_precision_and_recall_on_labelled_pairs(name):
    with (PAIRS / f"{name}.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    counts = defaultdict(Counter)
    for row in rows:
        theme, guess, verdict, language = row.values()
        for part in (language if language in LANGUAGES else "others", "all"):
            counts[part][droll.judge(theme, guess, language) == "yes", verdict == "yes"] += 1
    for part, count in counts.items():
        right, wrong, missed = count[True, True], count[True, False], count[False, True]
        precision, recall = (right / (right + n) if n else 1 for n in (wrong, missed))
        print(
            f"{name} {part}: {count.total()} pairs, precision {precision:.3f}, recall {recall:.2f}"
        )
        least = (1, 1) if name == "faults" else (0.98, 0.9) if part == "all" else (0.96, 0.85)
        assert precision >= least[0]
        assert recall >= least[1]
