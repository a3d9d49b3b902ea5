"""How two single words are related."""

import re
from functools import lru_cache

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from droom.games.droll.words.lexicon import lexicon
from droom.games.droll.words.spelling import fold
from droom.games.droll.words.theme import Language

_REMEMBERED_WORDS = 4096
_LONGEST_STEMMED_WORD = 30
_LETTERS_FOR_ONE_SLIP = 4
_LETTERS_FOR_TWO_SLIPS = 8
_LETTERS_FOR_A_RESEMBLANCE = 5
_SHORTEST_COMPOUND_PART = 3

_STEMMERS: dict[Language, str] = {"en": "english", "fr": "french", "de": "german", "es": "spanish"}
# Spellings that people swap because they sound alike, and the one that stands for each.
_SOUNDS: dict[Language, dict[str, str]] = {
    "en": {"ph": "f", "s?c(?=[eiy])": "s", "ck|c(?!h)": "k", "ie|y": "i", "z": "s", "au": "o"},
    "fr": {"ph": "f", "s?c(?=[eiy])": "s", "qu|c(?!h)": "k", "y": "i", "e?au": "o", "th": "t"},
    "de": {"ph|v": "f", "ck": "k", "ie|y": "i", "th|dt": "t", "tz": "z", "ai": "ei"},
    "es": {"v": "b", "z|c(?=[ei])": "s", "qu|c(?!h)": "k", "ll": "y", "g(?=[ei])": "j"},
}
_DOUBLED_LETTER = re.compile(r"(.)\1+")
_DIGITS = re.compile(r"\d+")


@lru_cache(_REMEMBERED_WORDS)
def _roots(word: str, language: Language) -> frozenset[str]:
    return lexicon(language).roots(word)


@lru_cache(_REMEMBERED_WORDS)
def _stem(word: str, language: Language) -> str:
    if len(word) > _LONGEST_STEMMED_WORD:
        return fold(word)
    # A stemmer keeps its word as state, so threads cannot share one.
    return fold(snowballstemmer.stemmer(_STEMMERS[language]).stemWord(word))


@lru_cache(_REMEMBERED_WORDS)
def _sound(word: str, language: Language) -> str:
    sound = fold(word)
    for spelling, plain in _SOUNDS[language].items():
        sound = re.sub(spelling, plain, sound)
    return _DOUBLED_LETTER.sub(r"\1", sound)


@lru_cache(_REMEMBERED_WORDS)
def _forms(word: str, language: Language) -> tuple[str, ...]:
    return tuple({fold(word), *lexicon(language).family(word)})


def is_word(word: str, language: Language) -> bool:
    """Whether the lexicon has `word`, with or without its accents."""
    return bool(_roots(word, language))


def same_root(one: str, other: str, language: Language) -> bool:
    """Whether two words are the same, or inflected or derived from the same root."""
    if fold(one) == fold(other):
        return True
    if is_word(one, language) and is_word(other, language):
        return not _roots(one, language).isdisjoint(_roots(other, language))
    # Stems confuse real words (universe, university), so they only speak for unknown ones.
    return _same_stem(one, other, language)


def is_slip(typed: str, meant: str, language: Language) -> bool:
    """Whether `typed` is a misspelling of some form of `meant`. A real word never is."""
    if is_word(typed, language) or _DIGITS.findall(typed) != _DIGITS.findall(meant):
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
    if edits == 1:
        return len(form) >= _LETTERS_FOR_ONE_SLIP or sorted(typed) == sorted(form)
    if edits == 2 and len(form) >= _LETTERS_FOR_TWO_SLIPS and typed[:2] == form[:2]:
        return not _has_extra_word(typed, form, language)
    heard, wanted = _sound(typed, language), _sound(form, language)
    return OSA.distance(heard, wanted) <= (1 if len(wanted) >= _LETTERS_FOR_TWO_SLIPS - 1 else 0)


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
