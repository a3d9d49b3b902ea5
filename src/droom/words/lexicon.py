"""Which words a language has, and how they are related."""

import gzip
import re
from bisect import bisect_left
from functools import cache
from typing import NamedTuple

from droom.words.languages import FOLDER, Language, grammar
from droom.words.spelling import fold

NUMBER_SIGN = "#"
_BLOCK_BYTES = 1024
_FORM_PREFIX_LETTERS = 3
_TYPED_UMLAUT = re.compile("(?<=[aou])e")


class Entry(NamedTuple):
    lemmas: list[str]
    """The word itself, and those that it is a form or another spelling of."""
    kin: list[str]
    """The other words with its root."""


class Lexicon:
    """A sorted table with a line for each word: its folded form, spelling, lemmas and kin.

    The spelling is left out where folding does not change it. The table stays one block of bytes:
    as a dictionary it would take ten times the memory.
    """

    def __init__(self, table: bytes, *, umlauts: bool) -> None:
        self._table = b"\n" + table
        self._umlauts = umlauts
        self._block_starts = [
            self._table.rindex(b"\n", 0, offset + 1)
            for offset in range(0, len(table), _BLOCK_BYTES)
        ]
        self._block_keys = [
            self._table[start + 1 : self._table.index(b"\t", start)] for start in self._block_starts
        ]
        self._block_starts.append(len(table))

    def lemmas(self, word: str) -> frozenset[str]:
        """Return a lower-case word and those that it is a form of, or nothing if it is no word.

        A word typed without its accents stands for every word that it could be.
        """
        key = fold(word)
        entries = self._entries(key)
        if not entries and self._umlauts:
            entries = self._entries(_TYPED_UMLAUT.sub("", key))
            entries = {spelt: entry for spelt, entry in entries.items() if not spelt.isascii()}
        meant = [entries[word]] if word in entries else entries.values()
        return frozenset(lemma for entry in meant for lemma in entry.lemmas)

    def kin(self, lemmas: frozenset[str]) -> frozenset[str]:
        """Return the lemmas, and the words that share a root with one of them."""
        entries = (self._entries(fold(lemma)).get(lemma) for lemma in lemmas)
        return lemmas.union(*(entry.kin for entry in entries if entry))

    def forms(self, word: str) -> set[str]:
        """Return, folded, the kin of `word` and its own forms that begin much as it does."""
        lemmas = self.lemmas(word)
        forms = set(map(fold, self.kin(lemmas)))
        lines = self._lines_around(fold(word)[:_FORM_PREFIX_LETTERS].encode())
        for lemma in lemmas:
            for mention in re.finditer(re.escape(lemma.encode()) + b"[ \t]", lines):
                start = lines.rindex(b"\n", 0, mention.start()) + 1
                key, _, its, _ = lines[start : lines.index(b"\n", start)].decode().split("\t")
                if lemma in its.split():
                    forms.add(key)
        return forms

    def number(self, key: str) -> str | None:
        """Return the digits of a number that is spelt out. Those of an ordinal end in a dot."""
        entry = self._entries(NUMBER_SIGN + key).get(NUMBER_SIGN + key)
        return entry.lemmas[-1] if entry else None

    def _entries(self, key: str) -> dict[str, Entry]:
        opening = key.encode() + b"\t"
        lines = self._lines_around(opening)
        entries = {}
        start = lines.find(b"\n" + opening) + 1
        while start and lines.startswith(opening, start):
            end = lines.index(b"\n", start)
            _, spelling, lemmas, kin = lines[start:end].decode().split("\t")
            entries[spelling or key] = Entry([spelling or key, *lemmas.split()], kin.split())
            start = end + 1
        return entries

    def _lines_around(self, opening: bytes) -> bytes:
        first = max(bisect_left(self._block_keys, opening.rstrip(b"\t")) - 1, 0)
        last = bisect_left(self._block_keys, opening + b"\xff")
        return self._table[self._block_starts[first] : self._block_starts[last] + 1]


@cache
def lexicon(language: Language) -> Lexicon:
    """Return the language's lexicon. Without one, the judge goes by endings and stems alone."""
    umlauts, path = grammar(language).umlauts, FOLDER / language / "lexicon.tsv.gz"
    return Lexicon(gzip.decompress(path.read_bytes()) if path.exists() else b"", umlauts=umlauts)
