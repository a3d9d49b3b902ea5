"""How two single words are related."""

import re
from functools import lru_cache

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from droom.words.languages import Language, rules
from droom.words.lexicon import lexicon
from droom.words.spelling import fold

_REMEMBERED_WORDS = 4096
_LONGEST_STEMMED_WORD = 30
_LETTERS_FOR_ONE_SLIP = 4
_LETTERS_FOR_ANY_WRONG_LETTER = 6
_LETTERS_FOR_TWO_SLIPS = 8
_LETTERS_FOR_A_RESEMBLANCE = 5
_SHORTEST_COMPOUND_PART = 3
_KEYS_TO_THE_NEXT_ROW = 11
_NUMERAL = re.compile("[ivx]+")
_DOUBLED_LETTER = re.compile(r"(.)\1+")
_DIGITS = re.compile(r"\d+")


@lru_cache(_REMEMBERED_WORDS)
def _lemmas(word: str, language: Language) -> frozenset[str]:
    return lexicon(language).lemmas(word)


@lru_cache(_REMEMBERED_WORDS)
def _likely_lemmas(word: str, language: Language) -> frozenset[str]:
    """A word that the lexicon lacks may be a regular form of another."""
    if lemmas := _lemmas(word, language):
        return lemmas
    forms = singulars(fold(word), language)
    endings = rules(language).other_endings
    forms |= {base for form in forms for base in _bases(form, endings)}
    return frozenset(lemma for form in forms for lemma in _lemmas(form, language) or [form])


@lru_cache(_REMEMBERED_WORDS)
def _kin(word: str, language: Language) -> frozenset[str]:
    return lexicon(language).kin(_likely_lemmas(word, language))


def singulars(word: str, language: Language) -> set[str]:
    """Return `word`, and all that it could be the regular plural of."""
    return {word, *_bases(word, rules(language).plurals)}


def _bases(word: str, endings: dict[str, str]) -> list[str]:
    return [
        found[1] + old.strip("-")
        for ending, olds in endings.items()
        if (found := re.fullmatch(f"(...+){ending}", word))
        for old in olds.split()
    ]


@lru_cache(_REMEMBERED_WORDS)
def _stem(word: str, language: Language) -> str:
    if len(word) > _LONGEST_STEMMED_WORD:
        return fold(word)
    # A stemmer keeps its word as state, so threads cannot share one.
    return fold(snowballstemmer.stemmer(rules(language).stemmer).stemWord(word))


@lru_cache(_REMEMBERED_WORDS)
def sound(word: str, language: Language) -> str:
    """Return one spelling for all that sound like `word`."""
    heard = fold(word)
    for spelling, plain in rules(language).sounds.items():
        heard = re.sub(spelling, plain, heard)
    return _DOUBLED_LETTER.sub(r"\1", heard)


@lru_cache(_REMEMBERED_WORDS)
def _forms(word: str, language: Language) -> tuple[str, ...]:
    return tuple({fold(word), *lexicon(language).forms(word)})


def is_word(word: str, language: Language) -> bool:
    """Whether the lexicon has `word`, with or without its accents."""
    return bool(_lemmas(word, language))


def same_root(one: str, other: str, language: Language) -> bool:
    """Whether two words are the same, or inflected or derived from the same root."""
    if fold(one) == fold(other):
        return True
    if not _kin(one, language).isdisjoint(_likely_lemmas(other, language)):
        return True
    # Stems confuse real words (universe, university), so they only speak for unknown ones.
    are_words = is_word(one, language) and is_word(other, language)
    return not are_words and _same_stem(one, other, language)


def is_slip(typed: str, meant: str, language: Language) -> bool:
    """Whether `typed` is a misspelling of some form of `meant`. A real word never is."""
    if is_word(typed, language) or _DIGITS.findall(typed) != _DIGITS.findall(meant):
        return False
    if _NUMERAL.fullmatch(typed) or _NUMERAL.fullmatch(meant):
        return False
    typed = fold(typed)
    nearby = process.extract(typed, _forms(meant, language), scorer=OSA.distance, score_cutoff=3)
    return any(_misspells(typed, form, edits, language) for form, edits, _ in nearby)


def resembles(one: str, other: str, language: Language) -> bool:
    """Whether two words look enough alike for the table to be asked."""
    short, long = sorted((fold(one), fold(other)), key=len)
    if len(short) >= _LETTERS_FOR_A_RESEMBLANCE:
        shared = Prefix.similarity(short, long)
        if shared >= max(_LETTERS_FOR_A_RESEMBLANCE, len(short) - 2):
            return True
        real_words = is_word(one, language) and is_word(other, language)
        if OSA.distance(short, long) <= (1 if real_words else len(short) // 3):
            return True
    return _same_stem(one, other, language) or _is_part_of(short, long, language)


def _same_stem(one: str, other: str, language: Language) -> bool:
    # Comparing the openings first spares most pairs the stemmer, which is slow.
    return fold(one)[:3] == fold(other)[:3] and _stem(one, language) == _stem(other, language)


def _misspells(typed: str, form: str, edits: int, language: Language) -> bool:
    if edits == 1 and sorted(typed) == sorted(form):
        return True
    if edits == 1 and len(form) < _LETTERS_FOR_ONE_SLIP:
        return False
    if edits == 1:
        return _is_likely_edit(typed, form, language) or sound(typed, language) == sound(
            form, language
        )
    if edits == 2 and len(form) >= _LETTERS_FOR_TWO_SLIPS and typed[:2] == form[:2]:
        return not _has_extra_word(typed, form, language)
    heard, wanted = sound(typed, language), sound(form, language)
    return OSA.distance(heard, wanted) <= (1 if len(wanted) >= _LETTERS_FOR_TWO_SLIPS - 1 else 0)


def _is_likely_edit(typed: str, form: str, language: Language) -> bool:
    """A stray letter that begins a word, or is in a short one, makes another name (Wario, Iraq)."""
    at = Prefix.similarity(typed, form)
    if len(typed) != len(form) or (at and len(form) >= _LETTERS_FOR_ANY_WRONG_LETTER):
        return True
    if {typed[at], form[at]} <= set("aeiouy"):
        return True
    keys = [rules(language).keyboard.find(word[at]) for word in (typed, form)]
    apart = abs(keys[0] - keys[1])
    return min(keys) >= 0 and apart in (1, _KEYS_TO_THE_NEXT_ROW - 1, _KEYS_TO_THE_NEXT_ROW)


def _has_extra_word(typed: str, form: str, language: Language) -> bool:
    return typed.startswith(form) and is_word(typed.removeprefix(form), language)


def _is_part_of(part: str, compound: str, language: Language) -> bool:
    if len(part) < _SHORTEST_COMPOUND_PART:
        return False
    # A compound takes the singular (birds, birdhouse), and in German may add an s.
    for piece in {part, part.removesuffix("s"), part + "s"}:
        for rest in {compound.removeprefix(piece), compound.removesuffix(piece)} - {compound}:
            if len(rest) > _SHORTEST_COMPOUND_PART and is_word(rest, language):
                return True
    return False
