"""Whether a guess names a theme."""

from droom.games.droll.words.cards import deck
from droom.games.droll.words.theme import Theme, Verdict, parse_language


def load_language(language: str) -> None:
    """Read a language's data now, so that the first verdict does not wait for it."""
    deck(language)


def judge(theme: str, guess: str, language: str = "en") -> Verdict:
    """Say whether `guess` names `theme`."""
    return judge_theme(Theme(theme), guess, language)


def judge_theme(theme: Theme, guess: str, language: str = "en") -> Verdict:
    """Say whether `guess` names `theme` or one of its other accepted answers."""
    parse_language(language)
    answers = {answer.casefold() for answer in (theme.text, *theme.also)}
    return "yes" if guess.strip().casefold() in answers else "no"
