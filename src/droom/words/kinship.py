"""Whether two single words have one root."""

import re
from functools import cache, lru_cache

import snowballstemmer

from droom.words.languages import LANGUAGES, Language, grammar
from droom.words.lexicon import lexicon
from droom.words.spelling import fold

REMEMBERED_WORDS = 4096
_LONGEST_STEMMED_WORD = 30
_LETTERS_OF_A_TELLING_STEM = 5
_SHORTEST_BASE = 3


@lru_cache(REMEMBERED_WORDS)
def _lemmas(word: str, language: Language) -> frozenset[str]:
    return lexicon(language).lemmas(word)


@lru_cache(REMEMBERED_WORDS)
def likely_lemmas(word: str, language: Language) -> frozenset[str]:
    """A word that the lexicon lacks may be a regular form of another."""
    if lemmas := _lemmas(word, language):
        return lemmas
    forms = singulars(fold(word), language)
    endings = grammar(language).other_endings
    forms |= {base for form in forms for base in _bases(form, endings)}
    return frozenset(lemma for form in forms for lemma in _lemmas(form, language) or [form])


@lru_cache(REMEMBERED_WORDS)
def kin(word: str, language: Language) -> frozenset[str]:
    """Return the word's lemmas, and the words with their root."""
    return lexicon(language).kin(likely_lemmas(word, language))


def singulars(word: str, language: Language) -> set[str]:
    """Return `word`, and all that it could be the regular plural of."""
    return {word, *_bases(word, grammar(language).plurals)}


def _bases(word: str, endings: dict[str, str]) -> list[str]:
    bases = [
        (found[1] + old.strip("-"), word.removeprefix(found[1]))
        for ending, olds in endings.items()
        if (found := re.fullmatch(f"(.+?)(?:{ending})", word))
        for old in olds.split()
    ]
    # Two letters are a base only before an ending too long for chance (ev, evler).
    return [base for base, ending in bases if max(len(base), len(ending)) >= _SHORTEST_BASE]


def is_word(word: str, language: Language) -> bool:
    """Whether the lexicon has `word`, with or without its accents."""
    return bool(_lemmas(word, language))


def same_root(typed: str, meant: str, language: Language) -> bool:
    """Whether two words are the same, or inflected or derived from the same root."""
    if fold(typed) == fold(meant):
        return True
    if not kin(typed, language).isdisjoint(likely_lemmas(meant, language)):
        return True
    # Stems confuse real words (universe, university), so they only speak for unknown ones.
    if is_word(meant, language):
        return not is_word(typed, language) and same_stem(typed, meant, language)
    if not same_stem(typed, meant, language):
        return False
    # Two unknown words may be real too (bolo, bola), and the plurals have had their say.
    is_telling = len(_stem(meant, language)) >= _LETTERS_OF_A_TELLING_STEM
    return not grammar(language).plurals or (is_telling and fold(typed)[:-1] != fold(meant)[:-1])


def same_stem(one: str, other: str, language: Language) -> bool:
    # The stemmer is slow, and in a language with a lexicon it changes no word's opening.
    if language in LANGUAGES and fold(one)[:3] != fold(other)[:3]:
        return False
    return _stem(one, language) == _stem(other, language)


@lru_cache(REMEMBERED_WORDS)
def _stem(word: str, language: Language) -> str:
    if len(word) > _LONGEST_STEMMED_WORD:
        return fold(word)
    # A stemmer keeps its word as state, so threads cannot share one.
    return fold(snowballstemmer.stemmer(grammar(language).stemmer).stemWord(word) or word)


def long_forms(word: str) -> frozenset[str]:
    """Return what a folded word is short for. Names cross borders, so in any language."""
    return _abbreviations().get(word, frozenset())


@cache
def _abbreviations() -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    for language in LANGUAGES:
        for short, words in grammar(language).abbreviations.items():
            found[short] = found.get(short, frozenset()).union(words.split())
    return found
