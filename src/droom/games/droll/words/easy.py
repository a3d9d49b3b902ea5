"""The themes that a child of six knows, and their pictures."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from droom.games.droll.words import Language, deck


@cache
def easy_themes() -> Mapping[int, str]:
    """The name of each one's picture, by its place in the deck. Two in a row make a card."""
    places = {theme.text: place for place, theme in enumerate(deck("en"))}
    lines = Path(__file__).with_name("easy.txt").read_text(encoding="utf-8").splitlines()
    pairs = (line.split(": ") for line in lines if not line.startswith("#"))
    return {places[theme]: picture for theme, picture in pairs}


@cache
def pictures(language: Language) -> Mapping[str, str]:
    """The same, by the theme's words."""
    return {deck(language)[place].text: name for place, name in easy_themes().items()}
