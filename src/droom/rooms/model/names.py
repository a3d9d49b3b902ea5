"""What members are called."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from droom.engine import Refused

LONGEST_NAME = 24

# Controls, and the overrides that would turn the text around a name backwards. Joiners stay:
# Persian, the Indic scripts and emoji need them.
_UNWANTED = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_BOT_NAMES = ("Pip", "Momo", "Ziggy", "Bongo", "Tofu", "Nacho", "Kiwi", "Dot", "Banjo", "Mango")


def clean_name(typed: str) -> str:
    name = " ".join(_UNWANTED.sub(" ", typed).split())
    # Normalising takes quadratic time on a pile of accents, and shortens text at most fourfold.
    if len(name) <= 4 * LONGEST_NAME:
        name = unicodedata.normalize("NFC", name)
    if not any(map(_shows, name)):
        raise Refused("name_empty", "Type a name.")
    if len(name) > LONGEST_NAME:
        message = f"A name can have at most {LONGEST_NAME} characters."
        raise Refused("name_too_long", message, limit=LONGEST_NAME)
    return name


def _shows(character: str) -> bool:
    category = unicodedata.category(character)
    return category != "Cf" and category[0] not in "MZ" and character not in _BLANK_LETTERS


def unique_name(name: str, taken: Iterable[str]) -> str:
    """A second Ann is "Ann 2"."""
    folded = {other.casefold() for other in taken}
    numbers = count(2)
    candidate = name
    while candidate.casefold() in folded:
        suffix = f" {next(numbers)}"
        candidate = name[: LONGEST_NAME - len(suffix)] + suffix
    return candidate


def bot_name(taken: Iterable[str]) -> str:
    used = list(taken)
    return min((unique_name(name, used) for name in _BOT_NAMES), key=_number)


def _number(name: str) -> int:
    return int(name.partition(" ")[2] or 1)
