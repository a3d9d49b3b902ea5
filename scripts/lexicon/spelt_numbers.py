"""Numbers in words, by the rules of Unicode's CLDR."""

import re

from unicode_rbnf import FormatPurpose, RbnfEngine

from droom.words.languages import Language
from droom.words.numbers import number_key
from droom.words.spelling import split_words

_CARDINALS = [*range(2101), *range(3000, 100_001, 1000), 10**6, 10**9]
_ORDINALS = range(1, 101)
_NEEDLESS_ONE = re.compile("^(one|eine?|un) ?(?=hund|thous|taus|[mMb]ill)")


def spelt_numbers(language: Language) -> dict[str, str]:
    """Map each way to spell a number to its digits, which for an ordinal end in a dot."""
    engine = RbnfEngine.for_language(language)
    digits = {}
    for purpose, numbers, dot in (
        (FormatPurpose.ORDINAL, _ORDINALS, "."),
        (FormatPurpose.YEAR, _CARDINALS[1100:2101], ""),
        (FormatPurpose.CARDINAL, _CARDINALS, ""),
    ):
        for number in numbers:
            for text in engine.format_number(number, purpose).text_by_ruleset.values():
                for spelt in {text, _NEEDLESS_ONE.sub("", text.replace("\xad", ""))}:
                    digits[number_key(split_words(spelt), language)] = f"{number}{dot}"
    return {key: number for key, number in digits.items() if key.isalpha()}
