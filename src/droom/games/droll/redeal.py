"""Changing every secret, so that a test can show that no view depends on one."""

from random import Random

from msgspec.structs import replace

from droom.games.droll.state import DrollState, Scoring
from droom.games.droll.words import deck


def redeal(state: DrollState, viewer: int | None, rng: Random) -> None:
    themes = deck(state.options.language)
    shown = state.table[: state.phase.position + 1] if isinstance(state.phase, Scoring) else []
    cards, spent = state.dealt.cards, state.dealt.spent
    cards[spent:] = rng.choices(range(len(themes) // 2), k=len(cards) - spent)
    for die in state.dice:
        if viewer not in die.crew:
            theme = die.theme if die in shown else rng.choice(themes)
            die.choice = rng.randrange(len(die.card))
            sides = range(len(die.card))
            die.card = tuple(theme if side == die.choice else rng.choice(themes) for side in sides)
        for share in die.shares:
            if share.artist != viewer:
                share.draft = _unknown_sheet(rng)
        if die.landing and die not in shown:
            artists = rng.sample(die.landing.artists, len(die.landing.artists))
            die.landing = replace(die.landing, bottom=_unknown_sheet(rng), artists=artists)
            die.sightings = {}
            # A blank stays blank: the countdown and a bot's being done tell who has guessed all.
            die.guesses = [
                rng.choice(themes).text if text and guesser != viewer else text
                for guesser, text in enumerate(die.guesses)
            ]


def _unknown_sheet(rng: Random) -> str:
    return f"unknown-{rng.getrandbits(32)}"
