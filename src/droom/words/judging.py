"""Whether a guess names a theme."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, TypeAlias

from rapidfuzz import process
from rapidfuzz.distance import OSA

from droom.words.kinship import is_word, kin, long_forms, same_root
from droom.words.languages import JUDGED_LANGUAGES, Language, in_any_language
from droom.words.lexicon import lexicon
from droom.words.phrases import Phrase, phrase, wordings
from droom.words.slips import is_autocorrected, is_name_by_ear, is_slip, resembles, sound
from droom.words.spelling import fold
from droom.words.theme import Theme

Verdict: TypeAlias = Literal["yes", "close", "no"]

LONGEST_PHRASE = 300
_MOST_EDITS_FROM_A_LISTED_ANSWER = 2
_MOST_STRAY_WORDS = 1
_MOST_WORDS_OF_A_NEAR_MISS = 5
_LETTERS_OF_A_WORD_THAT_MAY_SLIP = 4
_MOST_GROUPS_TRIED = 3
_SHARE_OF_A_KNOWN_LIST = 0.6
_LETTERS_OF_AN_ARTICLE = 3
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
    if _LIST_SIGN.search(guess):
        return "no"
    if any(_has_one_slip(guessed, answer, language) for answer in answers):
        return "yes"
    return "close" if _nearly_names(guessed, answers[0], language) else "no"


def group(answers: Sequence[str], language: str = "en") -> list[list[int]]:
    """Return the positions of the answers that count for one another, the largest group first.

    A group begins with its best wording. The order of `answers` does not change who is with whom.
    """
    phrases = [phrase(text[:LONGEST_PHRASE], language) for text in answers]
    spellings, texts = Counter(it.letters for it in phrases), Counter(answers)

    def rank(at: int) -> tuple[bool, int, int, str]:
        is_misspelt = not all(is_word(word, language) for word in phrases[at].words)
        return is_misspelt, -spellings[phrases[at].letters], -texts[answers[at]], answers[at]

    # All three go by the position of a group's first answer, or hold those.
    groups: dict[int, list[int]] = {}
    spelt: dict[int, str] = {}
    by_clue: dict[str, list[int]] = defaultdict(list)
    first_of: dict[str, int] = {}
    for at in sorted(range(len(answers)), key=rank):
        guess = phrases[at]
        if guess.letters not in first_of:
            # Trying every pair would hold up the server, so only the likeliest groups are tried.
            clues = _clues(guess, language)
            related = {first: spelt[first] for clue in clues for first in by_clue[clue]}
            tried = _nearest(guess, dict(sorted(related.items(), key=lambda it: it[1])))
            tried += _nearest(guess, spelt)
            alike = (
                it for it in dict.fromkeys(tried) if _are_one(answers[at], answers[it], language)
            )
            first_of[guess.letters] = next(alike, at)
            if first_of[guess.letters] == at:
                spelt[at] = guess.folded
                for clue in clues:
                    by_clue[clue].append(at)
        groups.setdefault(first_of[guess.letters], []).append(at)
    return sorted(groups.values(), key=len, reverse=True)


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


def _are_one(answer: str, first: str, language: Language) -> bool:
    # As a theme, "cat/dog" would take in both the cats and the dogs.
    return not _LIST_SIGN.search(first) and judge(first, answer, language) == "yes"


def _clues(answer: Phrase, language: Language) -> set[str]:
    """What an answer shares with those that count for it, however unlike they are spelt."""
    words = answer.words[:1] + answer.words[-1:]
    roots = {root for word in words for root in kin(word, language) | long_forms(word)}
    return roots | {"".join(answer.in_digits), sound(answer.joined, language)}


def _nearest(answer: Phrase, spelt: dict[int, str]) -> list[int]:
    scorer, limit = OSA.normalized_distance, _MOST_GROUPS_TRIED
    return [at for *_, at in process.extract(answer.folded, spelt, scorer=scorer, limit=limit)]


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
    if answer.is_name and is_name_by_ear(guess.joined, answer.joined, language):
        return guess.numbers == answer.numbers and (
            len(guess.words) == 1 or not all(is_word(word, language) for word in guess.words)
        )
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
    return misspelt and is_slip(guess.joined, answer.words, language)


def _stands_for(typed: str, meant: str, language: Language) -> bool:
    if fold(meant) in long_forms(fold(typed)) or fold(typed) in long_forms(fold(meant)):
        return True
    return same_root(typed, meant, language) or is_slip(typed, (meant,), language)


def _has_one_slip(guess: Phrase, answer: Phrase, language: Language) -> bool:
    """The rest of a phrase vouches for one word that a phone turned into another: tooth ferry."""
    if len(answer.words) < 2 or guess.numbers != answer.numbers:
        return False
    if is_word(guess.joined, language):
        # Snow fall is not a slip for snow ball.
        return False
    for typed, meant in ((guess.words, answer.words), (guess.all_words, answer.all_words)):
        pairs = zip(typed, meant, strict=True) if len(typed) == len(meant) else ()
        wrong = [pair for pair in pairs if not _stands_for(*pair, language)]
        if len(wrong) == 1 and is_autocorrected(*wrong[0], language):
            # A red cat is not a red car, but Peter Pam is nobody else.
            is_long = len(wrong[0][1]) >= _LETTERS_OF_A_WORD_THAT_MAY_SLIP
            return is_long or len(meant) > 2 or answer.is_name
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
