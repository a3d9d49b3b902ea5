"""Which words a language has, and the roots they come from."""

import gzip
import re
from bisect import bisect_left
from functools import cache
from importlib.resources import files

from droom.games.droll.words.spelling import fold
from droom.games.droll.words.theme import Language

_BLOCK_BYTES = 1024
_FAMILY_PREFIX_LETTERS = 3
_TYPED_UMLAUT = re.compile("(?<=[aou])e")


class Lexicon:
    """A sorted table with a line for each word: its folded form, its spelling and its roots.

    The spelling is left out where folding does not change it, and the roots where the word is its
    own. The table stays one block of bytes: as a dictionary it would take ten times the memory.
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

    def roots(self, word: str) -> frozenset[str]:
        """Return the roots of a lower-case word, or none if it is not a word.

        A word typed without its accents stands for every word that it could be.
        """
        key = fold(word)
        entries = self._entries(key)
        if not entries and self._umlauts:
            entries = self._entries(_TYPED_UMLAUT.sub("", key))
            entries = {
                spelling: roots for spelling, roots in entries.items() if not spelling.isascii()
            }
        return frozenset(
            entries.get(word) or (root for roots in entries.values() for root in roots)
        )

    def family(self, word: str) -> set[str]:
        """Return the folded words that share a root with `word` and begin much as it does."""
        members = set()
        lines = self._lines_around(fold(word)[:_FAMILY_PREFIX_LETTERS].encode())
        for root in self.roots(word):
            members.add(fold(root))
            for mention in re.finditer(re.escape(root.encode()) + b"[ \n]", lines):
                start = lines.rindex(b"\n", 0, mention.start()) + 1
                key, _, roots = lines[start : lines.index(b"\n", start)].decode().split("\t")
                if root in roots.split():
                    members.add(key)
        return members

    def _entries(self, key: str) -> dict[str, list[str]]:
        opening = key.encode() + b"\t"
        lines = self._lines_around(opening)
        entries = {}
        start = lines.find(b"\n" + opening) + 1
        while start and lines.startswith(opening, start):
            end = lines.index(b"\n", start)
            _, spelling, roots = lines[start:end].decode().split("\t")
            entries[spelling or key] = roots.split() or [spelling or key]
            start = end + 1
        return entries

    def _lines_around(self, opening: bytes) -> bytes:
        first = max(bisect_left(self._block_keys, opening.rstrip(b"\t")) - 1, 0)
        last = bisect_left(self._block_keys, opening + b"\xff")
        return self._table[self._block_starts[first] : self._block_starts[last] + 1]


@cache
def lexicon(language: Language) -> Lexicon:
    """Return the language's lexicon, reading it on first use."""
    packed = (files(__package__) / "data" / f"lexicon-{language}.tsv.gz").read_bytes()
    return Lexicon(gzip.decompress(packed), umlauts=language == "de")
