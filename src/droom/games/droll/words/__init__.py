"""Droll's words: the deck, the judge of guesses, and the reader of a host's own themes."""

from droom.games.droll.words.cards import deck
from droom.games.droll.words.judging import judge, judge_theme, load_language
from droom.games.droll.words.pack import read_pack
from droom.games.droll.words.pack.errors import PackError
from droom.games.droll.words.theme import Language, Theme, Verdict

__all__ = [
    "Language",
    "PackError",
    "Theme",
    "Verdict",
    "deck",
    "judge",
    "judge_theme",
    "load_language",
    "read_pack",
]
