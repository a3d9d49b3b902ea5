"""What members are called."""

from collections.abc import Iterable
from itertools import count

from droom.engine import Refused, clean_text, text_key
from droom.engine.text import shorten

LONGEST_NAME = 24

_BOT_NAMES = ("Pip", "Momo", "Ziggy", "Bongo", "Tofu", "Nacho", "Kiwi", "Dot", "Banjo", "Mango")

# No animals, since the avatar beside the name is one. The things are all masculine, so that one
# form of each colour serves. 7 and 16 share no factor, so counting through both gives every pair.
_ALIASES = {
    "en": (
        "{colour} {thing}",
        "Blue Red Green Golden Silver Orange Purple",
        "Comet Rocket Kite Planet Maple Cactus Pebble Acorn Piano Button Crystal Meteor"
        " Lantern Compass Balloon Pixel",
    ),
    "de": (
        "{colour} {thing}",
        "Blauer Roter Grüner Goldener Silberner Bunter Violetter",
        "Komet Planet Zeppelin Mond Ahorn Kaktus Kiesel Kreisel Pinsel Knopf Kristall Meteor"
        " Roller Kompass Ballon Magnet",
    ),
    "es": (
        "{thing} {colour}",
        "azul rojo verde dorado plateado naranja morado",
        "Cometa Planeta Cohete Volcán Roble Cactus Trompo Barco Piano Botón Cristal Meteoro"
        " Rayo Tambor Globo Pincel",
    ),
    "fr": (
        "{thing} {colour}",
        "bleu rouge vert doré argenté orange violet",
        "Météore Soleil Volcan Nuage Érable Cactus Galet Voilier Piano Pinceau Cristal Flocon"
        " Éclair Lampion Ballon Crayon",
    ),
}


def clean_name(typed: str) -> str:
    name = clean_text(typed)
    if not name:
        raise Refused("name_empty", "Type a name.")
    if len(name) > LONGEST_NAME:
        message = f"A name can have at most {LONGEST_NAME} characters."
        raise Refused("name_too_long", message, limit=LONGEST_NAME)
    return name


def unique_name(name: str, taken: Iterable[str]) -> str:
    """A second Ann is "Ann 2"."""
    keys = set(map(text_key, taken))
    numbers = count(2)
    candidate = name
    while text_key(candidate) in keys:
        suffix = f" {next(numbers)}"
        candidate = shorten(name, LONGEST_NAME - len(suffix)) + suffix
    return candidate


def bot_name(taken: Iterable[str]) -> str:
    used = list(taken)
    return min((unique_name(name, used) for name in _BOT_NAMES), key=_number)


def _number(name: str) -> int:
    return int(name.partition(" ")[2] or 1)


def alias_language(wanted: str) -> str:
    return wanted if wanted in _ALIASES else "en"


def alias(member_id: int, language: str) -> str:
    """A given name, such as Blue Comet."""
    pattern, *words = _ALIASES[language]
    colour, thing = (each[member_id % len(each)] for each in map(str.split, words))
    return pattern.format(colour=colour, thing=thing)
