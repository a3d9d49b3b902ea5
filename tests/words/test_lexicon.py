from itertools import product

from droom.words.lexicon import Lexicon


def test_every_word_is_found_wherever_the_blocks_begin():
    words = sorted("".join(word) for size in (1, 2, 4) for word in product("abcdef", repeat=size))
    lexicon = Lexicon("".join(f"{word}\t\t\t\n" for word in words).encode(), umlauts=False)
    assert [lexicon.lemmas(word) for word in words] == [{word} for word in words]
    assert not any(map(lexicon.lemmas, ["", "0", "abc", "fffff", "z"]))


def test_accents_choose_between_words_only_when_they_are_typed():
    lexicon = Lexicon("peche\tpéché\t\t\npeche\tpêche\t\t\n".encode(), umlauts=False)
    assert lexicon.lemmas("pêche") == {"pêche"}
    assert lexicon.lemmas("peche") == {"pêche", "péché"}


def test_a_form_has_the_kin_of_its_lemma():
    table = b"bake\t\t\tbaker\nbaker\t\t\tbake\nbakers\t\tbaker\t\nbaklava\t\t\t\n"
    lexicon = Lexicon(table, umlauts=False)
    assert lexicon.kin(lexicon.lemmas("bakers")) == {"bake", "baker", "bakers"}
    assert lexicon.forms("baker") == {"bake", "baker", "bakers"}
