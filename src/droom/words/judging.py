"""Whether a guess names a theme."""

import re
from collections.abc import Sequence
from typing import Literal, TypeAlias

from rapidfuzz.distance import OSA

from droom.words.kinship import is_word, long_forms, same_root
from droom.words.languages import JUDGED_LANGUAGES, Language, in_any_language
from droom.words.lexicon import lexicon
from droom.words.phrases import Phrase, phrase, wordings
from droom.words.slips import is_autocorrected, is_name_by_ear, is_slip, resembles
from droom.words.spelling import fold
from droom.words.theme import Theme

Verdict: TypeAlias = Literal["yes", "close", "no"]

LONGEST_PHRASE = 300
_MOST_EDITS_FROM_A_LISTED_ANSWER = 2
_MOST_STRAY_WORDS = 1
_MOST_WORDS_OF_A_NEAR_MISS = 5
_LETTERS_THAT_VOUCH = 8
_FEWEST_INITIALS = 3
_SHARE_OF_A_KNOWN_LIST = 0.6
_LETTERS_OF_AN_ARTICLE = 3
_OR = in_any_language(lambda its: its.or_word)
LIST_SIGN = re.compile(rf"\w\s*[,;/|+\n]\s*\w|\w\s({_OR})\s\w", re.IGNORECASE)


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
    Words with the theme's root count, as do abbreviations, misspellings of a word that the
    language's lexicon has, and the answers in `also`. Those in `near` are close. Raises ValueError
    for a language that is not in `JUDGED_LANGUAGES`.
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
    if LIST_SIGN.search(guess):
        return "no"
    if any(_has_one_slip(guessed, answer, language) for answer in answers):
        return "yes"
    return "close" if _nearly_names(guessed, answers[0], language) else "no"


def knows(themes: Sequence[Theme], language: str) -> bool:
    """Whether a lexicon has most words of a list. `language` is for themes that name none."""
    words = [
        is_word(word, its)
        for theme in themes
        if (its := theme.language or language) in JUDGED_LANGUAGES
        for word in phrase(theme.text, its).words
        if not (word.isdecimal() or (word.isascii() and len(word) <= _LETTERS_OF_AN_ARTICLE))
    ]
    return sum(words) >= _SHARE_OF_A_KNOWN_LIST * len(words)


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
    if answer.is_name and _stands_for_a_name(guess, answer, language):
        return True
    if len(guess.words) == len(answer.words):
        return _word_for_word(guess.words, answer.words, language)
    return guess.numbers == answer.numbers and _names_with_other_spacing(guess, answer, language)


def _stands_for_a_name(guess: Phrase, name: Phrase, language: Language) -> bool:
    """By its initials (NYC, WW2), or by ear."""
    initials = [word if word.isdecimal() else fold(word[0]) for word in name.in_digits]
    is_short = len(initials) >= _FEWEST_INITIALS and guess.folded == "".join(initials)
    return is_short or is_name_by_ear(guess.joined, name.joined, language)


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
    return misspelt and is_slip(guess.joined, answer.words, language)


def _stands_for(typed: str, meant: str, language: Language) -> bool:
    if fold(meant) in long_forms(fold(typed)) or fold(typed) in long_forms(fold(meant)):
        return True
    return same_root(typed, meant, language) or is_slip(typed, (meant,), language)


def _has_one_slip(guess: Phrase, answer: Phrase, language: Language) -> bool:
    """The rest of a phrase vouches for one word that a phone turned into another: tooth ferry."""
    # A red cat is not a red car, nor snow fall a snow ball, but Peter Pam is nobody else.
    is_telling = (
        answer.is_name or answer.all_words[2:] or len(answer.letters) >= _LETTERS_THAT_VOUCH
    )
    if not (is_telling and answer.words[1:]) or is_word(guess.joined, language):
        return False
    for typed, meant in ((guess.words, answer.words), (guess.all_words, answer.all_words)):
        pairs = zip(typed, meant, strict=True) if len(typed) == len(meant) else ()
        wrong = [pair for pair in pairs if not _stands_for(*pair, language)]
        if len(wrong) == 1 and is_autocorrected(*wrong[0], language):
            return guess.numbers == answer.numbers
    return False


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
