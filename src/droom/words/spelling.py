"""Takes out of a text what the judge ignores: case, accents, articles and punctuation."""

import re
import unicodedata

from droom.words.languages import Language, rules

# Unicode does not take these letters apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+")


def fold(text: str) -> str:
    """Return `text` in lower case and without accents."""
    if text.isascii():
        return text.lower()
    bare = _ACCENT.sub("", unicodedata.normalize("NFKD", text).casefold())
    return bare.translate(_PLAIN_LETTERS)


def lower_case(text: str) -> str:
    """Return `text` as the lexicons spell it: in lower case, with accents but no ligatures."""
    return unicodedata.normalize("NFKC", text).casefold().replace("œ", "oe")


def letters(text: str) -> str:
    """Return the folded letters and digits of `text`, or its symbols if it has neither."""
    folded = fold(text)
    if folded.isalnum():
        return folded
    others = {ord(char): None for char in set(folded) if unicodedata.category(char)[0] not in "LNM"}
    return folded.translate(others) or "".join(text.split())


def split_words(text: str) -> list[str]:
    """Return the words in lower case. Accents stay: they tell some apart (Küchen, Kuchen)."""
    return _WORD.findall(lower_case(text))


def content_words(words: list[str], language: Language) -> tuple[str, ...]:
    """Return the words that carry the meaning."""
    return tuple([word for word in words if word not in rules(language).small_words] or words)
