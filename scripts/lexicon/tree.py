"""Words and what each is made from."""

import tomllib
from collections import defaultdict
from pathlib import Path
from typing import Any

from droom.games.droll.words.spelling import lower_case


def language_notes(language: str) -> dict[str, Any]:
    """Read the suffixes and corrections that are kept by hand for a language."""
    return tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8"))


class WordTree:
    """Each word points to the words it comes from; those that point nowhere are roots.

    Sharing a root is not transitive, which keeps families small: "leaves" has two roots, and
    does not join "leaf" to "leave".
    """

    def __init__(self, notes: dict[str, Any]) -> None:
        self.parents: dict[str, set[str]] = defaultdict(set)
        self._settled = set(lower_case(notes["alone"]).split())
        for family in lower_case(notes["families"]).split(","):
            root, *members = family.split()
            self._settled |= {root, *members}
            for member in members:
                self.parents[member].add(root)
        self.words = set(self._settled)

    def derive(self, word: str, base: str) -> None:
        """Record that `word` comes from `base`, unless the notes have placed it already."""
        if word not in self._settled and word not in self._ancestry(base):
            self.parents[word].add(base)

    def roots(self, word: str) -> set[str]:
        return {ancestor for ancestor in self._ancestry(word) if not self.parents.get(ancestor)}

    def _ancestry(self, word: str) -> set[str]:
        return {word}.union(*(self._ancestry(parent) for parent in self.parents.get(word, ())))
