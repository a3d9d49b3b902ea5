"""Name a die's theme from its visible faces."""

import math
from collections.abc import Collection, Sequence
from random import Random

from droom.games.droll.faces import Face


def guess_theme(
    faces: Sequence[Face], rng: Random, ruled_out: Collection[int] = ()
) -> tuple[int, list[str]]:
    """A theme id that the faces suggest, and the objects that did; any theme if they show no line.

    It is never one of `ruled_out`, unless that holds every theme.
    """
    # Imported here so that a server loads numpy only once a bot has to guess.
    from droom.games.droll.doodles.classifier import shipped_classifier

    network = shipped_classifier()
    seen = network.look_at(faces)
    theme = pick_theme(network.theme_scores(seen), rng, ruled_out)
    return theme, network.made_out(seen, theme)


def pick_theme(scores: Sequence[float], rng: Random, ruled_out: Collection[int] = ()) -> int:
    """Each theme as often as its log-likelihood deserves, so that bots in doubt disagree."""
    themes = range(len(scores))
    candidates = [theme for theme in themes if theme not in ruled_out] or themes
    return rng.choices(candidates, [math.exp(scores[theme]) for theme in candidates])[0]
