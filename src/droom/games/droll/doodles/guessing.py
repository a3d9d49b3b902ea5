"""Name a die's theme from its visible faces."""

import math
from collections.abc import Collection, Sequence
from random import Random

from droom.games.droll.faces import Face


def guess_theme(faces: Sequence[Face], rng: Random, ruled_out: Collection[int] = ()) -> int:
    """A theme id that the faces suggest; any at all if they show no line.

    It is never one of `ruled_out`, unless that holds every theme.
    """
    # Imported here so that a server loads numpy only once a bot has to guess.
    from droom.games.droll.doodles.classifier import shipped_classifier

    return pick_theme(shipped_classifier().theme_scores(faces), rng, ruled_out)


def pick_theme(scores: Sequence[float], rng: Random, ruled_out: Collection[int] = ()) -> int:
    """Each theme as often as its log-likelihood deserves, so that bots in doubt disagree."""
    themes = range(len(scores))
    candidates = [theme for theme in themes if theme not in ruled_out] or themes
    return rng.choices(candidates, [math.exp(scores[theme]) for theme in candidates])[0]
