"""Takes out of a text what the judge ignores: case, accents, articles and punctuation."""

import re
import unicodedata

from droom.games.droll.words.theme import Language

_ARTICLES_AND_LINKS: dict[Language, str] = {
    "en": "the a an some and n of s",
    "fr": "le la les l un une des du de d et au aux à a",
    "de": "der die das den dem des ein eine einen einem einer eines und",
    "es": "el la los las lo un una unos unas de del y e",
}
_NUMBERS: dict[Language, str] = {
    "en": "zero one two three four five six seven eight nine ten eleven twelve",
    "fr": "zéro un deux trois quatre cinq six sept huit neuf dix onze douze",
    "de": "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf",
    "es": "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce",
}
_SMALL_WORDS = {language: set(words.split()) for language, words in _ARTICLES_AND_LINKS.items()}
_NUMBER_NAMES = {
    language: {str(number): name for number, name in enumerate(names.split())}
    for language, names in _NUMBERS.items()
}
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


def content_words(text: str, language: Language) -> tuple[str, ...]:
    """Return the words that carry the meaning, in lower case.

    Accents stay, because they tell some words apart (Küchen, Kuchen).
    """
    words = _WORD.findall(lower_case(text))
    content = [word for word in words if word not in _SMALL_WORDS[language]] or words
    return tuple(_NUMBER_NAMES[language].get(word, word) for word in content)
