"""Puts a language's lexicon together."""

from pathlib import Path

from droom.words.languages import Language
from droom.words.lexicon import NUMBER_SIGN
from droom.words.spelling import fold
from scripts.lexicon import vocabulary
from scripts.lexicon.english import add_english
from scripts.lexicon.morphynet import Pair
from scripts.lexicon.spelt_numbers import spelt_numbers
from scripts.lexicon.suffixed import add_derivations
from scripts.lexicon.tree import WordTree

# Where Debian's packages put them.
_WORDNET = Path("/usr/share/wordnet")
_SCOWL = Path("/usr/share/dict/scowl")


def build_table(language: Language, listed: set[Pair]) -> bytes:
    """Return the table that `Lexicon` reads. `listed` are pairs of a word and its derivative."""
    tree = WordTree(language)
    if language == "en":
        add_english(tree, _WORDNET, _SCOWL)
    else:
        vocabulary.add_lemmas(tree, listed)
        vocabulary.add_spellings(tree)
    vocabulary.add_names(tree)
    add_derivations(tree, listed)
    kin = tree.kin()
    rows = [(NUMBER_SIGN + key, "", digits, "") for key, digits in spelt_numbers(language).items()]
    for word in tree.words:
        spelling = "" if word == fold(word) else word
        lemmas, others = (" ".join(sorted(them)) for them in (tree.lemmas_of(word), kin[word]))
        rows.append((fold(word), spelling, lemmas, others))
    return b"".join(sorted("\t".join(row).encode() + b"\n" for row in rows))
