"""The one rule for text that people type: names, teams, guesses and themes."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count

import regex

_SHAPING = r"\p{Join_Control}\p{Variation_Selector}"
_SPACES = regex.compile(r"[\p{Cc}\p{White_Space}\u2800\U0001d159]+")
# Persian, the Indic scripts and emoji need joiners and selectors, and a region's flag its tags.
_NEEDED = rf"(?<=[^\x00-\x7f])[{_SHAPING}]|(?<=[#*0-9])\ufe0f|\U0001f3f4[\U000e0020-\U000e007f]+"
_HIDDEN = r"\p{Default_Ignorable_Code_Point}\p{Noncharacter_Code_Point}\ufff9-\ufffc"
_INVISIBLE = regex.compile(f"({_NEEDED})|[{_HIDDEN}]")
# Normalising takes quadratic time on a pile of accents. No script piles up this many.
_PILED_MARKS = regex.compile(r"(?<=\p{M}{8})\p{M}+")
_SHOWS = regex.compile(r"[^\p{M}\p{Z}\p{Cf}]")
_ONLY_SHAPES = regex.compile(rf"[{_SHAPING}]")
_LETTER = regex.compile(r"\X")


def clean_text(typed: str) -> str:
    """One line, with nothing that hides or turns its neighbours round. Empty if nothing shows."""
    visible = _PILED_MARKS.sub("", _INVISIBLE.sub(r"\1", typed))
    text = unicodedata.normalize("NFC", _SPACES.sub(" ", visible).strip())
    return text if _SHOWS.search(text) else ""


@lru_cache(maxsize=4096)
def text_key(text: str) -> str:
    """Equal for two texts that a reader would take for the same."""
    return unicodedata.normalize("NFKC", _ONLY_SHAPES.sub("", clean_text(text))).casefold()


def shorten(text: str, longest: int) -> str:
    """At most that many characters, never cutting through an emoji or an accented letter."""
    ends = (letter.end() for letter in _LETTER.finditer(text[: longest + 1]))
    return text[: max((end for end in ends if end <= longest), default=0)]


def numbered(name: str, longest: int) -> Iterator[str]:
    """Ann, Ann 2, Ann 3 and so on."""
    yield name
    for number in count(2):
        yield shorten(name, longest - len(f" {number}")).rstrip() + f" {number}"


def unique_name(name: str, taken: Iterable[str], longest: int) -> str:
    keys = set(map(text_key, taken))
    return next(each for each in numbered(name, longest) if text_key(each) not in keys)
