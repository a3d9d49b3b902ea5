"""Words, what each is a form of, and what each is made from."""

import tomllib
from collections import defaultdict
from itertools import combinations
from pathlib import Path
from typing import Any

from rapidfuzz.distance import Prefix
from wordfreq import get_frequency_dict

from droom.words.spelling import fold, lower_case
from scripts.lexicon.meanings import Meanings

_NEARNESS_WITHOUT_A_VECTOR = 0.25
_WORTH_OF_A_SHARED_LETTER = 0.07
_LETTERS_SHARED_BY_CHANCE = 3
_MOST_LETTERS_THAT_TELL = 8
_LIKENESS_OF_COUSINS = 0.47
_TIMES_COMMONER_THAN_ITS_BASE = 12
_NEARNESS_OF_STRANGERS = 0.25


class WordTree:
    """Kinship is decided pair by pair: "equal" does not join "equation" to "equally"."""

    def __init__(self, language: str) -> None:
        self.language = language
        notes = Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8")
        self.notes: dict[str, Any] = tomllib.loads(notes)
        self.meanings = Meanings(language)
        shares = reversed(get_frequency_dict(language).items())
        self.frequency = defaultdict(float, {lower_case(word): share for word, share in shares})
        self.names = set() if language == "de" else set(self.meanings.capitalised)
        self.verbs: set[str] = set()
        self.nouns: set[str] = set()
        self.only_nouns: set[str] = set()
        """These three only for German, whose dictionary shows them by their capitals."""
        self.lemmas: dict[str, set[str]] = {}
        self.bases: dict[str, set[str]] = {}
        self._families = [names.split() for names in lower_case(self.notes["families"]).split(",")]
        self._alone = set(lower_case(self.notes["alone"]).split())
        self._settled = self._alone.union(*self._families)
        for root, *members in self._families:
            for member in members:
                self.bases.setdefault(member, set()).add(root)
        self.words = set(self._settled)

    def inflect(self, form: str, lemma: str, *, surely: bool = False) -> None:
        """Record a form or another spelling of `lemma`, unless the notes have placed it."""
        if form not in (self._alone if surely else self._settled):
            self.lemmas.setdefault(form, set()).add(lemma)

    def derive(self, one: str, other: str) -> None:
        """Record that the longer word comes from the shorter, unless the notes have placed it."""
        base, word = sorted((one, other), key=lambda name: (len(name), name))
        if word not in self._settled and word != base:
            self.bases.setdefault(word, set()).add(base)

    def likeness(self, one: str, other: str, *, as_verb: bool = False) -> float:
        """Nearness in meaning, and more for a long stem, which is seldom shared by chance."""
        nearness = self._nearness(one, other, as_verb=as_verb)
        shared = min(Prefix.similarity(fold(one), fold(other)), _MOST_LETTERS_THAT_TELL)
        stem = _WORTH_OF_A_SHARED_LETTER * max(shared - _LETTERS_SHARED_BY_CHANCE, 0)
        return stem + (_NEARNESS_WITHOUT_A_VECTOR if nearness is None else nearness)

    def is_another_word(self, word: str, base: str) -> bool:
        """Whether `word` is far commoner than `base` and means something else (wollen, Wolle)."""
        is_commoner = self.frequency[word] > _TIMES_COMMONER_THAN_ITS_BASE * self.frequency[base]
        nearness = self._nearness(base, word, as_verb=True)
        return is_commoner and nearness is not None and nearness < _NEARNESS_OF_STRANGERS

    def lemmas_of(self, word: str) -> set[str]:
        return _reached(word, self.lemmas) - {word}

    def kin(self) -> dict[str, set[str]]:
        """For each word: what it is made from, what is made from it, and its like cousins."""
        pairs = {(word, base) for word, bases in self.bases.items() for base in bases}
        pairs |= {pair for family in self._families for pair in combinations(family, 2)}
        descendants = defaultdict(set)
        for word in {word for pair in pairs for word in pair}:
            for ancestor in _reached(word, self.bases, self.lemmas):
                descendants[ancestor].add(word)
        cousins = {
            pair
            for ancestor, words in descendants.items()
            for pair in combinations(sorted({ancestor, *words}), 2)
        }
        pairs |= {pair for pair in cousins if self._are_cousins(*sorted(pair, key=len))}
        kin = defaultdict(set)
        for one, other in pairs:
            kin[one].add(other)
            kin[other].add(one)
        return kin

    def _nearness(self, one: str, other: str, *, as_verb: bool) -> float | None:
        """With `as_verb`, a German verb is not mistaken for a noun's plural: bergen, Bergen."""
        if as_verb and other in self.verbs and one in self.nouns:
            return self.meanings.nearness(one.title(), other, as_written=True)
        return self.meanings.nearness(one, other)

    def _are_cousins(self, one: str, other: str) -> bool:
        shares_a_stem = Prefix.similarity(fold(one), fold(other)) >= _LETTERS_SHARED_BY_CHANCE
        likeness = self.likeness(one, other, as_verb=True)
        return shares_a_stem and likeness >= _LIKENESS_OF_COUSINS


def _reached(word: str, *links: dict[str, set[str]]) -> set[str]:
    reached, edge = {word}, {word}
    while edge:
        edge = {to for each in edge for link in links for to in link.get(each, ())} - reached
        reached |= edge
    return reached
