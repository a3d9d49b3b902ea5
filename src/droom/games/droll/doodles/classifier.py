"""A small neural network that recognises objects, and the sum that turns them into themes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from droom.games.droll.doodles.clues import clue_lists
from droom.games.droll.doodles.features import FEATURE_COUNT, Floats, Ink, describe
from droom.games.droll.faces import Face

# Trained on doodles from Google's Quick, Draw! data set (CC BY 4.0).
WEIGHTS_PATH = Path(__file__).with_name("weights.npz")

# How often a face shows something that is not on its theme's list.
_OFF_LIST_SHARE = 0.1


@dataclass(frozen=True)
class Classifier:
    """One hidden layer between a drawing's features and the objects it may show."""

    objects: tuple[str, ...]
    hidden_weights: Floats
    hidden_bias: Floats
    output_weights: Floats
    output_bias: Floats

    @classmethod
    def load(cls, path: Path) -> "Classifier":
        with np.load(path) as saved:
            layers = (saved[f"arr_{n}"].astype(np.float32) for n in range(4))
            return cls(tuple(saved["objects"].tolist()), *layers)

    def save(self, path: Path) -> None:
        layers = (layer.astype(np.float16) for layer in self.layers)
        with path.open("wb") as file:
            np.savez_compressed(file, *layers, objects=np.array(self.objects))

    @property
    def layers(self) -> tuple[Floats, ...]:
        return self.hidden_weights, self.hidden_bias, self.output_weights, self.output_bias

    def hidden(self, features: Floats) -> Floats:
        return np.maximum(features @ self.hidden_weights + self.hidden_bias, 0)

    def chances(self, hidden: Floats) -> Floats:
        """The probability of each object, given the hidden layer's values."""
        logits = hidden @ self.output_weights + self.output_bias
        odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
        chances: Floats = odds / odds.sum(axis=-1, keepdims=True)
        return chances

    def look_at(self, faces: Sequence[Face]) -> Floats:
        """The chances of each object, in a row for each face that has a line and is no copy."""
        described = (
            describe(Ink.of(face)) for n, face in enumerate(faces) if face not in faces[:n]
        )
        features = np.array([each for each in described if each is not None], np.float32)
        return self.chances(self.hidden(features.reshape(-1, FEATURE_COUNT)))

    def theme_scores(self, seen: Floats) -> list[float]:
        """For each theme, the log of how much better than chance it explains what was seen."""
        scores = np.log(seen @ self._objects_by_theme.T * len(self.objects)).sum(axis=0)
        return [float(score) for score in scores]

    def made_out(self, seen: Floats, theme: int) -> list[str]:
        """The two of a theme's objects that were seen most clearly, each on a face of its own."""
        left = seen * np.isin(self.objects, clue_lists()[theme].expected)
        names: list[str] = []
        while len(names) < 2 and left.any():
            face, clearest = np.unravel_index(left.argmax(), left.shape)
            names.append(self.objects[clearest])
            left[face] = left[:, clearest] = 0
        return names

    @cached_property
    def _objects_by_theme(self) -> Floats:
        """For each theme, the chance that a face shows each object."""
        listed = np.array(
            [[name in clues.expected for name in self.objects] for clues in clue_lists()]
        )
        list_lengths = np.array([[len(clues.expected)] for clues in clue_lists()])
        on_list = listed * (1 - _OFF_LIST_SHARE) / list_lengths
        # An object that is off the list, or that the network never learnt, may look like anything.
        anything = (1 - on_list.sum(axis=1, keepdims=True)) / len(self.objects)
        table: Floats = (on_list + anything).astype(np.float32)
        return table


@cache
def shipped_classifier() -> Classifier:
    return Classifier.load(WEIGHTS_PATH)
