"""Reads the parts of WordNet's database files that say how words are related."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
NOUN_OF_ACT, NOUN_OF_PERSON = 4, 18
_DERIVATION_POINTERS = {"+", "\\", "<"}
_KINDRED_POINTERS = {"@", "=", "#m", ";c"}
_SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_SHARE_OF_A_MAIN_SENSE = 0.15
_USES_THAT_TELL = 6

Address = tuple[str, str]


@dataclass(frozen=True)
class Sense:
    """One meaning of one word."""

    part: str
    category: int
    proper: bool
    main: bool
    """Whether this is what people usually mean by the word."""
    uses: int
    """How often the sense occurs in WordNet's tagged texts."""
    derivations: frozenset[str]
    synonyms: frozenset[str]
    mentions: frozenset[str]
    """The words of the definition, and of the senses just above this one."""


@dataclass(frozen=True)
class _Synset:
    category: int
    words: list[str]
    pointers: list[tuple[str, Address, int, int]]
    definition: str


def read_senses(folder: Path) -> dict[str, list[Sense]]:
    """Return the senses of each single lower-case word, commonest first in each part of speech."""
    synsets = {
        (part, line[:8]): _parse_synset(line)
        for part, name in PARTS_OF_SPEECH.items()
        for line in _lines(folder / f"data.{name}")
    }
    uses = _read_uses(folder)
    senses: dict[str, list[Sense]] = defaultdict(list)
    for part, name in PARTS_OF_SPEECH.items():
        for line in _lines(folder / f"index.{name}"):
            word, _, count, *fields = line.split()
            if word.isalpha():
                own = [synsets[part, offset] for offset in fields[-int(count) :]]
                senses[word] += _senses(word, part, own, synsets, uses[word])
    return dict(senses)


def read_irregular_forms(folder: Path) -> list[tuple[str, str, str]]:
    """Return each irregular form with its lemma and part of speech."""
    return [
        (form, lemma, part)
        for part, name in PARTS_OF_SPEECH.items()
        for form, *lemmas in map(str.split, _lines(folder / f"{name}.exc"))
        for lemma in lemmas
        if form.isalpha() and lemma.isalpha()
    ]


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text("latin-1").splitlines() if not line.startswith(" ")]


def _read_uses(folder: Path) -> dict[str, Counter[tuple[str, int]]]:
    uses: dict[str, Counter[tuple[str, int]]] = defaultdict(Counter)
    for key, rank, count in map(str.split, _lines(folder / "cntlist.rev")):
        word, _, kind = key.partition("%")
        uses[word][_SENSE_KEY_PARTS[kind[0]], int(rank)] += int(count)
    return uses


def _parse_synset(line: str) -> _Synset:
    head, _, gloss = line.partition(" | ")
    _, category, _, word_count, *fields = head.split()
    words_end = 2 * int(word_count, 16)
    pointers = []
    for index in range(int(fields[words_end])):
        symbol, offset, part, ends = fields[words_end + 1 + 4 * index :][:4]
        address = (part.replace("s", "a"), offset)
        pointers.append((symbol, address, int(ends[:2], 16) - 1, int(ends[2:], 16) - 1))
    words = [word.partition("(")[0] for word in fields[:words_end:2]]
    return _Synset(int(category), words, pointers, gloss.partition('"')[0])


def _senses(
    word: str,
    part: str,
    own: list[_Synset],
    synsets: dict[Address, _Synset],
    uses: Counter[tuple[str, int]],
) -> list[Sense]:
    senses: list[Sense] = []
    for rank, synset in enumerate(own, 1):
        names = [name.lower() for name in synset.words]
        proper = synset.words[names.index(word)] != word
        first = all(sense.proper != proper for sense in senses)
        derivations, mentions = set(), set(re.findall("[a-z]+", synset.definition.lower()))
        for symbol, address, source, target in synset.pointers:
            if symbol in _DERIVATION_POINTERS and names[source] == word:
                derivations.add(synsets[address].words[target].lower())
            elif symbol in _KINDRED_POINTERS:
                mentions.update(name.lower() for name in synsets[address].words)
        count = uses[part, rank]
        usual_part = uses[part, 1] > 0 or uses.total() < _USES_THAT_TELL or proper
        main = (first and usual_part) or count > max(1, _SHARE_OF_A_MAIN_SENSE * uses.total())
        related = map(frozenset, (derivations, set(names) - {word}, mentions))
        senses.append(Sense(part, synset.category, proper, main, count, *related))
    return senses
