"""A theme or a guess, in the forms that the judge compares."""

import re
from functools import lru_cache
from typing import NamedTuple

from droom.words.kinship import same_root, singulars
from droom.words.languages import Language, grammar
from droom.words.numbers import in_digits
from droom.words.spelling import content_words, fold, letters, split_words

_REMEMBERED_PHRASES = 4096
# As in AC/DC or km/h.
_LETTERS_OF_A_SYMBOL = 2
_NOTE = re.compile(r"\([^()]*\)|\[[^][]*\]")
# As a vocabulary sheet gives a plural, a feminine or a gender: "Hund, -e", "niño/a", "chat, m."
_ENDING = re.compile(
    r"""(?<=[^\W\d]{3}) \s* (
        [,/] \s* ( [-–¨"]+\w* | [a-z]\.? | e[nrs] | in | innen | nt )  |  \s [-¨]\S*
    ) \s*$""",
    re.VERBOSE,
)
_PLURAL_SIGN = re.compile(r"\bpl\b\.?:?")
_BETWEEN_FORMS = re.compile(r",|\s[-–]\s")
_BETWEEN_CHOICES = re.compile(r"(?<!\d)\s*[/;|]\s*(?!\d)")


class Phrase(NamedTuple):
    letters: str
    all_words: tuple[str, ...]
    words: tuple[str, ...]
    """Those that carry the meaning."""
    joined: str
    folded: str
    singulars: set[str]
    in_digits: tuple[str, ...]
    """The words again, with each number in digits."""
    numbers: tuple[str, ...]
    is_name: bool
    """Whether it is written as one: with a capital in each word."""


@lru_cache(_REMEMBERED_PHRASES)
def phrase(text: str, language: Language) -> Phrase:
    all_words = split_words(text)
    words = content_words(all_words, language)
    joined = "".join(words)
    digits = in_digits(text, language)
    return Phrase(
        letters=letters(text),
        all_words=tuple(all_words),
        words=words,
        joined=joined,
        folded=fold(joined),
        singulars=singulars(fold(joined), language),
        in_digits=digits,
        numbers=tuple(word.rstrip(".") for word in digits if word[0].isdecimal()),
        is_name=sum(word[0].isupper() for word in text.split()) >= len(words),
    )


@lru_cache(_REMEMBERED_PHRASES)
def wordings(answer: str, language: Language) -> tuple[Phrase, ...]:
    """Each way to say the answer, the plainest first.

    A note in brackets may be left out, a pair may be the other way round, and of the choices or
    forms that a vocabulary sheet lists, one is enough.
    """
    bare = _ENDING.sub("", _NOTE.sub(" ", answer))
    texts = [form for choice in _choices(bare) for form in _forms(choice, language)]
    if len(pair := re.split(rf"(?i) {grammar(language).and_word} |&| \+ ", bare)) == 2:
        texts.append(f"{pair[1]} & {pair[0]}")
    said = dict.fromkeys([*filter(split_words, [*texts, bare]), answer])
    return tuple(phrase(text, language) for text in said)


def _choices(text: str) -> list[str]:
    """In "football/soccer player", the slash may part the whole or only two words."""
    sides = _BETWEEN_CHOICES.split(text)
    if text.isascii() and max(map(len, sides)) <= _LETTERS_OF_A_SYMBOL:
        return [text]
    if len(sides) != 2:
        return sides
    first, second = (side.split() for side in sides)
    return [*sides, " ".join(first + second[1:]), " ".join(first[:-1] + second)]


def _forms(text: str, language: Language) -> list[str]:
    """Parts "mouse, mice" and "Hund, der", but not "Paris, France"."""
    if len(parts := _BETWEEN_FORMS.split(text)) == 1:
        return parts
    small = grammar(language).small_words
    forms = [_PLURAL_SIGN.sub("", it) for it in parts if not small.issuperset(split_words(it))]
    words = [phrase(form, language).joined for form in forms]
    return forms if all(same_root(word, words[0], language) for word in words[1:]) else [text]
