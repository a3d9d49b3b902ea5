"""How near two words are in meaning, by the word vectors of spaCy's models."""

import json
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from spacy.strings import hash_string
from spacy.vectors import Vectors

from droom.words.spelling import lower_case

_MODELS = {
    "en": "en_core_web_lg",
    "fr": "fr_core_news_md",
    "de": "de_core_news_lg",
    "es": "es_core_news_md",
}


class Meanings:
    def __init__(self, language: str) -> None:
        model = find_spec(_MODELS[language])
        if model is None or model.origin is None:
            raise ModuleNotFoundError(f"Install the spaCy model {_MODELS[language]}.")
        [vocab] = Path(model.origin).parent.glob("*/vocab")
        vectors = Vectors().from_disk(vocab)
        spelt = {hash_string(s): s for s in json.loads((vocab / "strings.json").read_bytes())}
        self._vectors = vectors.data
        self._rows: dict[str, int] = {}
        self._as_written = {spelt[key]: row for key, row in vectors.key2row.items() if key in spelt}
        self.capitalised: set[str] = set()
        """The words that are most often written with a capital."""
        # The commonest spelling comes first.
        for key, row in vectors.key2row.items():
            written = spelt.get(key, "")
            if written.isalpha() and (word := lower_case(written)) not in self._rows:
                self._rows[word] = row
                if not written.islower():
                    self.capitalised.add(word)

    def nearness(self, one: str, other: str, *, as_written: bool = False) -> float | None:
        """The cosine of the words' vectors, if both have one: by default, in their usual case."""
        rows = self._as_written if as_written else self._rows
        if one not in rows or other not in rows:
            return None
        a, b = self._vectors[rows[one]], self._vectors[rows[other]]
        return float(a @ b / (np.sqrt((a @ a) * (b @ b)) or 1))
