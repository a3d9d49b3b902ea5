"""Reads numbers, whether in digits, words or Roman numerals."""

import re
from itertools import pairwise

from droom.words.languages import Language, grammar, in_any_language
from droom.words.lexicon import lexicon
from droom.words.spelling import content_words, fold, split_words

_MOST_WORDS_OF_A_NUMBER = 7
_THOUSANDS_MARK = re.compile(r"(?<=\d)[,.'\s](?=\d{3}\b)")
_ORDINAL = re.compile(rf"(\d+)({in_any_language(lambda its: its.ordinal_endings)})")
_DIGITS_OR_LETTERS = re.compile(r"\d+|\D+")
# Few other letters than these stand for a number: vitamin C is not vitamin 100, nor mix 1009.
_LIKELY_ROMAN = re.compile("[ivx]+|[ivxl]{2,}|[ivxlcdm]{4,}")
_ROMAN = re.compile("(m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3}))")
_ROMAN_VALUES = dict(zip("ivxlcdm", (1, 5, 10, 50, 100, 500, 1000), strict=True))


def in_digits(text: str, language: Language) -> tuple[str, ...]:
    """Return the words that carry the meaning, with each number in digits.

    Henry the Eighth is Henry 8, but a second is not a two: an ordinal alone ends in a dot.
    """
    words, read = split_words(_THOUSANDS_MARK.sub("", text)), []
    while words:
        length, digits = _spelt_out(words, language)
        read += [digits] if digits else _figures(words[0], language)
        del words[:length]
    content = content_words(read, language)
    return content if len(content) == 1 else tuple(word.rstrip(".") for word in content)


def number_key(words: list[str], language: Language) -> str:
    """Return what the lexicon files a spelt-out number under."""
    return fold("".join(words)).replace(grammar(language).and_word, "")


def _spelt_out(words: list[str], language: Language) -> tuple[int, str | None]:
    """The longest number that `words` begin with: how many of them it takes, and its digits."""
    # "Un" is an article, unless it comes last.
    if len(words) == 1 or words[0] not in grammar(language).small_words:
        for length in range(min(len(words), _MOST_WORDS_OF_A_NUMBER), 0, -1):
            if digits := lexicon(language).number(number_key(words[:length], language)):
                return length, digits
    return 1, None


def _figures(word: str, language: Language) -> list[str]:
    if ordinal := _ORDINAL.fullmatch(fold(word)):
        return [ordinal[1] + "."]
    ordinals = (re.fullmatch(pattern, word) for pattern in grammar(language).roman_ordinals)
    numeral = next((found[1] for found in ordinals if found), word)
    if _LIKELY_ROMAN.fullmatch(numeral) and _ROMAN.fullmatch(numeral):
        values = [_ROMAN_VALUES[letter] for letter in numeral]
        return [str(sum(-v if v < after else v for v, after in pairwise([*values, 0])))]
    return _DIGITS_OR_LETTERS.findall(word)
