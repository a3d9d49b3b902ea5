"""A theme or a guess, in the forms that the judge compares."""

import re
from functools import lru_cache
from typing import NamedTuple

from droom.words.kinship import singulars
from droom.words.languages import Language, rules
from droom.words.numbers import in_digits
from droom.words.spelling import content_words, fold, letters, split_words

_REMEMBERED_PHRASES = 4096
_NOTE = re.compile(r"\([^()]*\)|\[[^][]*\]")


class Phrase(NamedTuple):
    letters: str
    words: tuple[str, ...]
    joined: str
    folded: str
    singulars: set[str]
    in_digits: tuple[str, ...]
    """The words again, with each number in digits."""
    numbers: tuple[str, ...]


@lru_cache(_REMEMBERED_PHRASES)
def phrase(text: str, language: Language) -> Phrase:
    words = content_words(split_words(text), language)
    joined = "".join(words)
    digits = in_digits(text, language)
    numbers = tuple(word.rstrip(".") for word in digits if word[0].isdecimal())
    folded = fold(joined)
    return Phrase(
        letters(text), words, joined, folded, singulars(folded, language), digits, numbers
    )


@lru_cache(_REMEMBERED_PHRASES)
def wordings(answer: str, language: Language) -> tuple[Phrase, ...]:
    """The answer without its note in brackets, with it, and with its pair the other way round."""
    bare = _NOTE.sub(" ", answer)
    texts = [bare if split_words(bare) else answer, answer]
    if len(pair := re.split(rf"(?i) {rules(language).and_word} |&| \+ ", bare)) == 2:
        texts.append(f"{pair[1]} & {pair[0]}")
    return tuple(phrase(text, language) for text in dict.fromkeys(texts))
