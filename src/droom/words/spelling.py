"""Takes out of a text what the judge ignores: case, accents, articles and punctuation."""

import re
import unicodedata

import regex

from droom.words.languages import Language, grammar

_PLAIN_LETTERS = (
    # Unicode does not take these letters apart into a plain letter and an accent.
    str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
    # Arabic and Persian keyboards have different keys for these, and people swap them.
    | str.maketrans("ةۀەہىیےکٱ", "ههههيييكا")
    | {zero + digit: str(digit) for zero in map(ord, "٠۰०") for digit in range(10)}
    | {katakana: katakana - ord("ア") + ord("あ") for katakana in range(ord("ァ"), ord("ヷ"))}
)
# With the vowel points of Hebrew and Arabic, but not the mark of й, which is a letter of its own.
_ACCENT = re.compile(
    "(?!(?<=и)\u0306)[\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u0640\u064b-\u065f\u0670]"
)
# The vowels of Hindi and Thai are marks, and Persian has a non-joiner inside words.
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*")
_JOINER = re.compile("[\u200c\u200d\ufe0e\ufe0f]")


def fold(text: str) -> str:
    """Return `text` in lower case, without accents, and with one form of each letter."""
    if text.isascii():
        return text.lower()
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", _JOINER.sub("", text)).casefold())
    return bare.translate(_PLAIN_LETTERS)


def lower_case(text: str) -> str:
    """Return `text` as the lexicons spell it: in lower case, with accents but no ligatures."""
    return unicodedata.normalize("NFKC", text).casefold().replace("œ", "oe").replace("i\u0307", "i")


def letters(text: str) -> str:
    """Return the folded letters and digits of `text`, or its symbols if it has neither."""
    folded = fold(text)
    if folded.isalnum():
        return folded
    others = {ord(char): None for char in set(folded) if unicodedata.category(char)[0] not in "LNM"}
    return folded.translate(others) or "".join(text.split())


def split_words(text: str) -> list[str]:
    """Return the words in lower case. Accents stay: they tell some apart (Küchen, Kuchen)."""
    return _WORD.findall(lower_case(_JOINER.sub("", text)))


def content_words(words: list[str], language: Language) -> tuple[str, ...]:
    """Return the words that carry the meaning."""
    return tuple([word for word in words if word not in grammar(language).small_words] or words)
