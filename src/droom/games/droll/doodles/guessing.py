"""Name a die's theme from its visible faces."""

import random
from collections.abc import Collection, Sequence

from .clues import clue_lists
from .faces import Face


def guess_theme(faces: Sequence[Face], rng: random.Random, ruled_out: Collection[int] = ()) -> int:
    """The likeliest theme id that is not ruled out; a random one if the die shows nothing.

    If every theme is ruled out, none is.
    """
    # Imported here so that a server loads numpy only once a bot has to guess.
    from .classifier import shipped_classifier

    scores = shipped_classifier().theme_scores(faces)
    themes = range(len(clue_lists()))
    candidates = [theme for theme in themes if theme not in ruled_out] or list(themes)
    rng.shuffle(candidates)
    return max(candidates, key=lambda theme: scores[theme])
