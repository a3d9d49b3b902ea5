"""The pages' sentences: one catalogue a language, merged from the shell and every game."""

import json
import logging
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from droom.server.web_folders import OWN_MESSAGES, SHELL, message_folders
from droom.words.languages import LANGUAGES, rules

log = logging.getLogger(__name__)

Catalogue = dict[str, Any]

_SAID_BY_THE_SHELL = dict.fromkeys(("title", "tagline", "kind"), "first") | dict.fromkeys(
    ("option", "group", "variant", "upload"), "rest"
)
"""By the word that follows a game's id in a key, the part that has it."""


def merge_catalogues(game_folders: Iterable[Path]) -> dict[str, Catalogue]:
    """By language. English fills the gaps; the shell's keys win."""
    folders = [*game_folders, *message_folders()]
    english = _merge(folders, "en")
    for key in [key for key in english if key.endswith(".option.language")]:
        english = {f"{key}.{each}": rules(each).name for each in LANGUAGES} | english
    return {
        each: english | _merge(folders, each) | {"language.name": rules(each).name}
        for each in LANGUAGES
    }


def in_parts(catalogue: Catalogue, game_ids: Collection[str]) -> dict[str, Catalogue]:
    """What is said outside a room, in any room, and by each game's screen. A page loads no more."""
    folders = {"first": [SHELL, SHELL / "net"]} | {name: [SHELL / name] for name in OWN_MESSAGES}
    part_of = {key: part for part, paths in folders.items() for key in _merge(paths, "en")}
    names = [*folders, "rest", *(f"game/{id_}" for id_ in game_ids)]
    parts: dict[str, Catalogue] = {name: {} for name in names}
    for key, message in catalogue.items():
        game_id, subject, *_ = f"{key}.".split(".")
        usual = part_of.get(key, "rest")
        part = _SAID_BY_THE_SHELL.get(subject, f"game/{game_id}") if game_id in game_ids else usual
        parts[part][key] = message
    return parts


def _merge(folders: list[Path], language: str) -> Catalogue:
    merged: Catalogue = {}
    for path in (folder / "messages" / f"{language}.json" for folder in folders):
        try:
            merged |= json.loads(path.read_bytes()) if path.exists() else {}
        except ValueError as error:
            log.warning("%s is left out, since it is not JSON: %s", path, error)
    return merged


def preferred_language(accept_language: str, languages: Collection[str]) -> str:
    """Browsers list the languages in the order they want them."""
    wanted = (
        part.split(";")[0].split("-")[0].strip().lower() for part in accept_language.split(",")
    )
    return next((language for language in wanted if language in languages), "en")
