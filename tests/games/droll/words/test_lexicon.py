from itertools import product

from droom.games.droll.words.lexicon import Lexicon


def test_every_word_is_found_wherever_the_blocks_begin():
    words = sorted("".join(word) for size in (1, 2, 4) for word in product("abcdef", repeat=size))
    lexicon = Lexicon("".join(f"{word}\t\t\n" for word in words).encode(), umlauts=False)
    assert [lexicon.roots(word) for word in words] == [{word} for word in words]
    assert not any(map(lexicon.roots, ["", "0", "abc", "fffff", "z"]))


def test_accents_choose_between_words_only_when_they_are_typed():
    lexicon = Lexicon("peche\tpéché\t\npeche\tpêche\t\n".encode(), umlauts=False)
    assert lexicon.roots("pêche") == {"pêche"}
    assert lexicon.roots("peche") == {"pêche", "péché"}


def test_a_family_holds_the_words_that_share_a_root():
    table = b"bake\t\t\nbaker\t\tbake\nbakery\t\tbake\nbaklava\t\t\n"
    assert Lexicon(table, umlauts=False).family("baker") == {"bake", "baker", "bakery"}
