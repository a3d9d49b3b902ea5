"""What the things that bots make out are called."""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from droom.games.droll.words import Language


@cache
def object_names(language: Language) -> Mapping[str, str]:
    """By their English names, which also stand in for a language that has no column."""
    with Path(__file__).with_name("objects.tsv").open(encoding="utf-8") as file:
        return {r["en"]: r.get(language, r["en"]) for r in csv.DictReader(file, delimiter="\t")}
