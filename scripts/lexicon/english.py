"""English word families. A suffix alone proves nothing (corn, corner), so WordNet must agree."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from rapidfuzz.distance import OSA, Prefix
from wordfreq import zipf_frequency

from scripts.lexicon.tree import WordTree
from scripts.lexicon.wordnet import (
    NOUN_OF_ACT,
    NOUN_OF_PERSON,
    Sense,
    read_irregular_forms,
    read_senses,
)

# A rare word is more often a slip than meant, so SCOWL's larger lists count only if in use.
_LARGEST_EVERYDAY_LIST = 50
_LARGEST_LIST = 70
_ZIPF_OF_A_WORD_IN_USE = 2.3
_ENDINGS = {"s": "nv", "es": "nv", "ing": "v", "ed": "v", "er": "a", "est": "a"}
_DEEDS_AND_DOERS = {"ing": "er", "tion": "tor", "ism": "ist", "ery": "er", "ics": "ician"}
_LETTERS_OF_A_TELLING_STEM = 6
# A word is seldom made from one that is much rarer than itself (brother, broth).
_MOST_ZIPF_ABOVE_BASE = 1.2
_LEAST_LIKENESS = 0.28
_LIKENESS_OF_SPELLINGS = 0.55
_NEARNESS_OF_A_MERE_PLURAL = 0.68
_RESPELLINGS = {
    "ou": "o", "re$": "er", "z": "s", "[ao]e": "e", "y": "i", "ph": "f", "ogue": "og",
    "[ck]": "s", "ue?$|[em]*e$": "", r"(.)\1": r"\1",
}  # fmt: skip


def add_english(tree: WordTree, wordnet: Path, scowl: Path) -> None:
    tree.words |= _scowl_words(scowl, "words|upper|proper")
    english = _English(tree, read_senses(wordnet))
    english.add_irregular_forms(read_irregular_forms(wordnet))
    english.add_inflections()
    english.add_plurals()
    english.add_spellings(_scowl_words(scowl, "(american|british|variant).*-words"))
    english.add_derivations()


def _scowl_words(folder: Path, lists: str) -> set[str]:
    words = set()
    for path in folder.iterdir():
        size = int(path.suffix[1:])
        if size > _LARGEST_LIST or not re.search(lists, path.name):
            continue
        for word in filter(str.isalpha, path.read_text(encoding="utf-8").casefold().split()):
            if size <= _LARGEST_EVERYDAY_LIST or _in_use(word):
                words.add(word)
    return words


def _in_use(word: str) -> bool:
    return bool(zipf_frequency(word, "en") >= _ZIPF_OF_A_WORD_IN_USE)


def _bases(word: str, suffix: str) -> Iterator[str]:
    """What `word` may have been before `suffix` was added, likeliest first."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return
    if stem.endswith("i") and suffix != "ing":
        yield stem[:-1] + "y"
    if suffix[0] not in "aeiouy":
        yield stem
        return
    # Hoping is from hope: hop would have doubled its p.
    would_double = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem)
    yield from [stem + "e"] if would_double else [stem, stem + "e"]
    if stem[-1] == stem[-2]:
        yield stem[:-1]


class _English:
    def __init__(self, tree: WordTree, senses: dict[str, list[Sense]]) -> None:
        self._tree = tree
        self._senses = senses
        self._suffixes = {"", *tree.notes["suffixes"].split()}
        self._sure_suffixes = tree.notes["sure_suffixes"].split()
        self._lemmas: dict[str, set[str]] = {}

    def add_irregular_forms(self, forms: list[tuple[str, str, str]]) -> None:
        for form, lemma, part in forms:
            if lemma not in self._tree.words:
                continue
            if part == "n":
                self._tree.words.add(form)
            # A rose is not from rise, nor a wound from wind.
            if part == "n" or not any(sense.uses for sense in self._main_senses(form, "nv")):
                self._inflect(form, lemma)

    def add_inflections(self) -> None:
        for word in sorted(self._tree.words):
            if (
                word.endswith("men")
                and word not in self._senses
                and f"{word[:-2]}an" in self._senses
            ):
                self._inflect(word, f"{word[:-2]}an")
            for ending, parts in _ENDINGS.items():
                bases = [base for base in _bases(word, ending) if self._can_inflect(base, parts)]
                if bases and self._is_inflected(word, ending, bases[0]):
                    self._inflect(word, max(bases, key=lambda base: zipf_frequency(base, "en")))
                    break

    def add_plurals(self) -> None:
        """A regular plural is one, whatever else it is (Tigers, gates, glasses)."""
        for noun in sorted(self._tree.words):
            senses = self._senses.get(noun, ())
            if len(noun) > 2 and any(sense.part == "n" and not sense.proper for sense in senses):
                plural = (
                    re.sub("(?<=[^aeiou])y$", "ie", re.sub("([sxz]|[cs]h)$", r"\1e", noun)) + "s"
                )
                if plural in self._tree.words:
                    self._add_plural(plural, noun)

    def _add_plural(self, plural: str, noun: str) -> None:
        """One with a meaning of its own has its singular, but not the whole family (glassy)."""
        nearness = self._tree.meanings.nearness(plural, noun) or 1
        is_a_noun = any(not sense.proper for sense in self._main_senses(plural, "n"))
        if is_a_noun and nearness < _NEARNESS_OF_A_MERE_PLURAL:
            self._tree.lemmas.pop(plural, None)
            self._tree.bases.setdefault(plural, set()).add(noun)
        else:
            self._tree.inflect(plural, noun, surely=True)

    def add_spellings(self, regional: set[str]) -> None:
        """Join a word of SCOWL's British, American and variant lists to its other spellings."""
        respelt = defaultdict(set)
        for word in self._tree.words:
            respelt[_respelt(word)].add(word)
        for word in sorted(regional):
            synonyms = {other for sense in self._senses.get(word, ()) for other in sense.synonyms}
            others = {
                other
                for other in synonyms & self._tree.words
                if OSA.distance(word, other) <= 2 and _consonants(word) == _consonants(other)
            } | {
                other
                for other in respelt[_respelt(word)] - {word}
                if self._tree.likeness(word, other) >= _LIKENESS_OF_SPELLINGS
            }
            for other in others - self._tree.names:
                rarer, commoner = sorted((word, other), key=lambda w: (self._tree.frequency[w], w))
                self._tree.inflect(rarer, commoner, surely=True)

    def add_derivations(self) -> None:
        words = sorted(self._tree.words)
        for word in words:
            for kin in sorted(self._kin(word) & self._tree.words & self._senses.keys()):
                self._join(word, kin)
        # Chemistry is tied to both chemist and chemical, which ties those two.
        for word in words:
            for one, other in combinations(sorted(self._tree.bases.get(word, ())), 2):
                if self._shared_stem(one, other) > 3:
                    self._join(one, other)

    def _inflect(self, form: str, lemma: str) -> None:
        self._lemmas.setdefault(form, set()).add(lemma)
        self._tree.inflect(form, lemma)

    def _join(self, one: str, other: str) -> None:
        if self._tree.likeness(one, other) >= _LEAST_LIKENESS:
            self._tree.derive(one, other)

    def _main_senses(self, word: str, parts: str = "nvar") -> list[Sense]:
        return [sense for sense in self._senses.get(word, ()) if sense.main and sense.part in parts]

    def _can_inflect(self, base: str, parts: str) -> bool:
        senses = self._senses.get(base)
        if not senses:
            return base in self._tree.words and len(base) > 3
        return base in self._tree.words and any(sense.part in parts for sense in senses)

    def _is_inflected(self, word: str, ending: str, base: str) -> bool:
        nouns = self._main_senses(word, "n")
        if word.endswith("ss"):
            return False
        if not nouns:
            return base in self._senses or word not in self._senses
        if ending in ("s", "es"):
            return base in self._senses and not all(sense.proper for sense in nouns)
        return ending == "ing" and any(sense.category == NOUN_OF_ACT for sense in nouns)

    def _kin(self, word: str) -> set[str]:
        """The words that are tied to `word` in its usual sense and are spelt from its root."""
        kin = self._by_suffix_alone(word)
        for sense in self._main_senses(word):
            kin |= {other for other in sense.derivations if self._is_source(word, other, sense)}
            mentioned = sense.mentions.union(*(self._lemmas.get(m, ()) for m in sense.mentions))
            kin |= {other for other in mentioned if self._shared_stem(word, other)}
            kin |= {other for other in sense.synonyms if self._is_variant(word, other)}
        return kin

    def _by_suffix_alone(self, word: str) -> set[str]:
        """Long stems, and the names of people, are seldom alike by chance."""
        doers = {
            doer
            for deed, ending in _DEEDS_AND_DOERS.items()
            if word.endswith(deed) and self._is_person(doer := word.removesuffix(deed) + ending)
            if len(doer) > len("boxer")
        }
        if word in self._lemmas:
            return doers
        suffixes = self._sure_suffixes
        if word not in self._senses:
            suffixes = [*suffixes, "er", "y"]
        elif self._main_senses(word, "a") and not self._main_senses(word, "n"):
            suffixes = [*suffixes, "y"]
        kin = {
            base
            for suffix in suffixes
            for base in _bases(word, suffix)
            if len(base) > 3 or suffix == "y"
        }
        shortest = _LETTERS_OF_A_TELLING_STEM - self._is_person(word)
        for suffix in self._suffixes - {""}:
            stem = word.removesuffix(suffix)
            if stem != word and len(stem) >= shortest:
                kin |= {stem, stem + "e", stem + "y"}
        least = zipf_frequency(word, "en") - _MOST_ZIPF_ABOVE_BASE
        return doers | {base for base in kin - {word} if self._is_common(base, least)}

    def _is_common(self, word: str, least_zipf: float) -> bool:
        named_only = all(sense.proper for sense in self._senses.get(word, ()))
        return not named_only and zipf_frequency(word, "en") >= least_zipf

    def _is_person(self, word: str) -> bool:
        senses = self._main_senses(word)
        return any(sense.category == NOUN_OF_PERSON and not sense.proper for sense in senses)

    def _is_source(self, word: str, other: str, sense: Sense) -> bool:
        """WordNet also ties moon to lunar, and tow to a rare sense of tower."""
        shared = Prefix.similarity(word, other)
        if sense.proper:
            # Place names change most: Denmark, Danish.
            return shared >= 1 and (sense.part == "a" or len(other) <= len(word))
        return shared >= min(3, len(other) - 1) and (len(other) <= len(word) or shared >= 5)

    def _shared_stem(self, one: str, other: str) -> int:
        """The length of the stem from which suffixes make both words, or 0."""
        for length in range(Prefix.similarity(one, other), 2, -1):
            endings = [_ending(word, length) for word in (one, other)]
            # Three letters in common are a coincidence unless they are a whole word.
            telling = length > 3 or not {"", "e"}.isdisjoint(endings)
            if one != other and telling and self._suffixes.issuperset(endings):
                return length
        return 0

    def _is_variant(self, word: str, synonym: str) -> bool:
        """Another spelling (color), or another ending with the same meaning (cyclist, cycler)."""
        mutual = any(word in sense.synonyms for sense in self._main_senses(synonym))
        return mutual and (
            _respelt(word) == _respelt(synonym) or self._shared_stem(word, synonym) > 3
        )


def _ending(word: str, stem_length: int) -> str:
    """What follows the stem, less a doubled consonant."""
    ending = word[stem_length:]
    return ending.removeprefix(word[stem_length - 1]) if len(ending) > 1 else ending


def _respelt(word: str) -> str:
    for spelling, plain in _RESPELLINGS.items():
        word = re.sub(spelling, plain, word)
    return word


def _consonants(word: str) -> str:
    return _respelt(re.sub("[aeiouyh]", "", word.replace("ph", "f").replace("q", "k")))
