"""Whether a guess names a theme."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypeAlias

from rapidfuzz.distance import OSA

from droom.words.kinship import is_slip, is_word, resembles, same_root
from droom.words.languages import Language, in_any_language
from droom.words.lexicon import lexicon
from droom.words.phrases import Phrase, phrase, wordings
from droom.words.spelling import fold

Verdict: TypeAlias = Literal["yes", "close", "no"]

LONGEST_PHRASE = 300
_MOST_EDITS_FROM_A_LISTED_ANSWER = 2
_MOST_STRAY_WORDS = 1
_MOST_WORDS_OF_A_NEAR_MISS = 5
_OR = in_any_language(lambda its: its.or_word)
_LIST_SIGN = re.compile(rf"\w\s*[,;/|+\n]\s*\w|\w\s({_OR})\s\w", re.IGNORECASE)


def judge(
    theme: str,
    guess: str,
    language: str = "en",
    *,
    also: Sequence[str] = (),
    near: Sequence[str] = (),
) -> Verdict:
    """Say whether `guess` names `theme`: "yes", "no", or "close" if the table might allow it.

    Case, accents, articles, spacing, punctuation and the way a number is written are ignored.
    Words with the theme's root count, as do misspellings that are not words themselves and the
    answers in `also`. Those in `near` are close. Raises ValueError for an unknown language.
    """
    if max(len(theme), len(guess)) > LONGEST_PHRASE:
        # Nobody types this much, and the work below grows faster than the text.
        return "yes" if guess == theme else "no"
    guessed = phrase(guess, language)
    if not guessed.letters:
        return "no"
    answers = wordings(theme, language)
    if any(_names(guessed, answer, language) for answer in answers):
        return "yes"
    if _is_one_of(guessed, also, language):
        return "yes"
    if _is_one_of(guessed, near, language):
        return "close"
    if _LIST_SIGN.search(guess):
        return "no"
    return "close" if _nearly_names(guessed, answers[0], language) else "no"


def group(answers: Sequence[str], language: str = "en") -> list[list[int]]:
    """Return the positions of the answers that count for one another, the largest group first.

    A group begins with its best wording. The order of `answers` does not change who is with whom.
    """
    counts = Counter(answers)
    groups: dict[str, list[int]] = {}
    for text in sorted(counts, key=lambda text: (-counts[text], text)):
        first = next((it for it in groups if judge(it, text, language) == "yes"), text)
        groups.setdefault(first, []).extend(at for at, it in enumerate(answers) if it == text)
    return sorted(groups.values(), key=len, reverse=True)


def load_language(language: str) -> None:
    """Read a language's data now, so that the first verdict does not wait for it."""
    lexicon(language)


def _is_one_of(guess: Phrase, texts: Sequence[str], language: Language) -> bool:
    """A listed answer brings its plural and its slips but not its family: fireman, not fire."""
    return any(
        _is_spelt_like(guess, answer, language) and _names(guess, answer, language)
        for text in texts
        for answer in wordings(text, language)
    )


def _is_spelt_like(guess: Phrase, answer: Phrase, language: Language) -> bool:
    return (
        OSA.distance(guess.folded, answer.folded) <= _MOST_EDITS_FROM_A_LISTED_ANSWER
        or guess.in_digits == answer.in_digits
        or not guess.singulars.isdisjoint(answer.singulars)
    )


def _names(guess: Phrase, answer: Phrase, language: Language) -> bool:
    if guess.letters == answer.letters:
        return True
    if not guess.words or not answer.words:
        return False
    if guess.folded == answer.folded:
        return True
    if guess.numbers and answer.numbers:
        if guess.numbers != answer.numbers:
            return False
        if fold("".join(guess.in_digits)) == fold("".join(answer.in_digits)):
            return True
        if _word_for_word(guess.in_digits, answer.in_digits, language):
            return True
    if len(guess.words) == len(answer.words):
        return _word_for_word(guess.words, answer.words, language)
    return guess.numbers == answer.numbers and _names_with_other_spacing(guess, answer, language)


def _word_for_word(guess: tuple[str, ...], answer: tuple[str, ...], language: Language) -> bool:
    return len(guess) == len(answer) and all(
        _stands_for(typed, meant, language) for typed, meant in zip(guess, answer, strict=True)
    )


def _names_with_other_spacing(guess: Phrase, answer: Phrase, language: Language) -> bool:
    """Matches "fire fighting" to firefighter, and "icecreams" to ice cream."""
    longer = max(guess.words, answer.words, key=len)
    head = fold("".join(longer[:-1]))
    typed, meant = guess.folded.removeprefix(head), answer.folded.removeprefix(head)
    same_head = guess.folded.startswith(head) and answer.folded.startswith(head)
    if same_head and typed and meant and same_root(typed, meant, language):
        return True
    if is_word(guess.joined, language) and is_word(answer.joined, language):
        return same_root(guess.joined, answer.joined, language)
    misspelt = not all(is_word(word, language) for word in guess.words)
    return misspelt and is_slip(guess.joined, answer.joined, language)


def _stands_for(typed: str, meant: str, language: Language) -> bool:
    return same_root(typed, meant, language) or is_slip(typed, meant, language)


def _nearly_names(guess: Phrase, answer: Phrase, language: Language) -> bool:
    """A guess is near if it has part of the answer and little else, or looks like it."""
    if max(len(guess.words), len(answer.words)) > _MOST_WORDS_OF_A_NEAR_MISS:
        return False
    hits = sum(
        any(_stands_for(typed, meant, language) for meant in answer.words) for typed in guess.words
    )
    if hits:
        return len(guess.words) - hits <= _MOST_STRAY_WORDS
    return resembles(guess.joined, answer.joined, language)
