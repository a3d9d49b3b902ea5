"""Whether one word is a slip for another, of the finger or of the ear, or only looks like it."""

import re
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from droom.words.kinship import REMEMBERED_WORDS, is_word, likely_lemmas, same_stem
from droom.words.languages import Language, grammar
from droom.words.lexicon import lexicon
from droom.words.spelling import fold

_LETTERS_FOR_ONE_SLIP = 4
_LETTERS_FOR_ANY_WRONG_LETTER = 6
_LETTERS_FOR_TWO_SLIPS = 8
_LETTERS_OF_A_TELLING_NAME = 7
_CONSONANTS_THAT_TELL = 4
_CONSONANTS_THAT_TELL_ALONE = 6
_LETTERS_FOR_A_RESEMBLANCE = 5
_SHORTEST_COMPOUND_PART = 3
_LIKENESS_OF_SOUND_ALIKES = 0.4
_KEYS_TO_THE_NEXT_ROW = 11
_NUMERAL = re.compile("[ivx]+")
_DOUBLED_LETTER = re.compile(r"(.)\1+")
_DIGITS = re.compile(r"\d+")
_VOWELS = re.compile("[aeiouy]+")


def respelt(word: str, language: Language) -> str:
    """Return one spelling for all the ways in which `word` could fairly be written."""
    return _undoubled(_replaced(fold(word), grammar(language).sounds))


@lru_cache(REMEMBERED_WORDS)
def sound(word: str, language: Language) -> str:
    """Return one spelling for all that sound like `word`."""
    return respelt(_replaced(fold(word), grammar(language).by_ear), language)


def is_slip(typed: str, words: tuple[str, ...], language: Language) -> bool:
    """Whether `typed` is a misspelling of some form of the `words` meant, written as one.

    A real word never is. Nor is any where those are unknown: they may be of another language, whose
    real words the lexicon cannot tell from slips.
    """
    meant = "".join(words)
    if is_word(typed, language) or _count_differently(typed, meant):
        return False
    if not all(_is_known(word, language) for word in words):
        return False
    typed = fold(typed)
    forms = _forms(meant, language)
    if len(forms) == 1 and len(meant) < _LETTERS_OF_A_TELLING_NAME and len(words) == 1:
        # A short word with no plural may be a name here, and a word elsewhere (scala, sala).
        return _is_swap(typed, forms[0]) or sound(typed, language) == sound(meant, language)
    nearby = process.extract(typed, forms, scorer=OSA.distance, score_cutoff=3)
    if any(_misspells(typed, form, edits, language) for form, edits, _ in nearby):
        return True
    return _may_sound_alike(typed, meant) and _has_other_vowels(typed, meant, language)


def is_name_by_ear(typed: str, name: str, language: Language) -> bool:
    """Whether `typed` is no word, and sounds just like a name too long to have a twin."""
    return (
        len(name) >= _LETTERS_OF_A_TELLING_NAME
        and bool(grammar(language).sounds)
        and _may_sound_alike(typed, name)
        and sound(typed, language) == sound(name, language)
        and not is_word(typed, language)
        # In many languages, a doubled letter alone makes another word (capello, cappello).
        and _undoubled(fold(typed)) != _undoubled(fold(name))
    )


def is_autocorrected(typed: str, meant: str, language: Language) -> bool:
    """Whether `typed`, though it may be a word, sounds like `meant` or is one touch from it."""
    if _count_differently(typed, meant) or not _is_known(meant, language):
        return False
    if _may_sound_alike(typed, meant) and sound(typed, language) == sound(meant, language):
        return True
    typed, meant = fold(typed), fold(meant)
    if OSA.distance(typed, meant) != 1:
        return False
    if len(typed) != len(meant) or _is_swap(typed, meant):
        return True
    at = Prefix.similarity(typed, meant)
    return _are_near(typed[at], meant[at], language)


def resembles(one: str, other: str, language: Language) -> bool:
    """Whether two words look enough alike for the table to be asked."""
    short, long = sorted((fold(one), fold(other)), key=len)
    edits = OSA.distance(short, long)
    if len(short) >= _LETTERS_FOR_A_RESEMBLANCE:
        shared = Prefix.similarity(short, long)
        if shared >= max(_LETTERS_FOR_A_RESEMBLANCE, len(short) - 2):
            return True
        real_words = is_word(one, language) and is_word(other, language)
        if edits <= (1 if real_words else len(short) // 3):
            return True
    elif edits == 1 and len(long) >= _LETTERS_FOR_ONE_SLIP and not _is_known(other, language):
        return not _count_differently(one, other)
    return same_stem(one, other, language) or _is_part_of(short, long, language)


@lru_cache(REMEMBERED_WORDS)
def _is_known(word: str, language: Language) -> bool:
    """Whether the lexicon has the word, one that it is a form of, or both halves of it."""
    if is_word(word, language):
        # Médico is not the English medico, but a theme may be typed without its accents.
        return word.isascii() or word in likely_lemmas(word, language)
    cuts = range(_SHORTEST_COMPOUND_PART, len(word) - _LETTERS_FOR_ONE_SLIP + 1)
    return any(is_word(lemma, language) for lemma in likely_lemmas(word, language)) or any(
        is_word(word[at:], language)
        and (is_word(word[:at], language) or is_word(word[:at].removesuffix("s"), language))
        for at in (cuts if len(word) > _LETTERS_FOR_TWO_SLIPS else ())
    )


@lru_cache(REMEMBERED_WORDS)
def _forms(word: str, language: Language) -> tuple[str, ...]:
    return tuple({fold(word), *lexicon(language).forms(word)})


def _count_differently(typed: str, meant: str) -> bool:
    is_numeral = _NUMERAL.fullmatch(typed) or _NUMERAL.fullmatch(meant)
    return bool(is_numeral) or _DIGITS.findall(typed) != _DIGITS.findall(meant)


def _replaced(word: str, spellings: dict[str, str]) -> str:
    for spelling, plain in spellings.items():
        word = re.sub(spelling, plain, word)
    return word


def _may_sound_alike(typed: str, meant: str) -> bool:
    """Finding a word's sound is slow, and most guesses are nowhere near."""
    return OSA.normalized_similarity(fold(typed), fold(meant)) >= _LIKENESS_OF_SOUND_ALIKES


def _is_swap(typed: str, meant: str) -> bool:
    return sorted(typed) == sorted(meant) and OSA.distance(typed, meant) == 1


def _undoubled(word: str) -> str:
    return _DOUBLED_LETTER.sub(r"\1", word)


def _misspells(typed: str, form: str, edits: int, language: Language) -> bool:
    if _is_swap(typed, form) or _undoubled(typed) == _undoubled(form):
        return True
    if edits == 1 and len(form) < _LETTERS_FOR_ONE_SLIP:
        return False
    if sound(typed, language) == sound(form, language):
        return True
    if edits == 1:
        return _is_likely_edit(typed, form, language)
    if edits == 2 and len(form) >= _LETTERS_FOR_TWO_SLIPS and typed[:2] == form[:2]:
        return not _has_extra_word(typed, form, language)
    heard, wanted = respelt(typed, language), respelt(form, language)
    return OSA.distance(heard, wanted) <= (1 if len(wanted) >= _LETTERS_FOR_TWO_SLIPS - 1 else 0)


def _has_other_vowels(typed: str, meant: str, language: Language) -> bool:
    """Someone who has only heard a word gets its consonants right."""
    heard, wanted = (_VOWELS.split(sound(word, language)) for word in (typed, meant))
    consonants = "".join(wanted)
    if len(consonants) >= _CONSONANTS_THAT_TELL_ALONE:
        return "".join(heard) == consonants
    return heard == wanted and len(consonants) >= _CONSONANTS_THAT_TELL


def _is_likely_edit(typed: str, form: str, language: Language) -> bool:
    """A stray letter that begins a word, or is in a short one, makes another name (Wario, Iraq)."""
    at = Prefix.similarity(typed, form)
    if len(typed) != len(form) or (at and len(form) >= _LETTERS_FOR_ANY_WRONG_LETTER):
        return True
    return bool(_VOWELS.fullmatch(typed[at] + form[at])) or _are_near(typed[at], form[at], language)


def _are_near(letter: str, other: str, language: Language) -> bool:
    keys = [grammar(language).keyboard.find(each) for each in (letter, other)]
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
