"""Where the browser's files are."""

import inspect
from functools import cache
from pathlib import Path

from droom.engine import AnyGame

SHELL = Path(__file__).parent.parent / "web"
# The shell's folders whose style sheets a room's page loads, in the order of the cascade.
_ROOM_FOLDERS = ("room", "lobby", "play", "upload", "night")
OWN_MESSAGES = ("lists", "operator", "show", "night", "people")
"""The shell's folders whose sentences are loaded only by whoever needs them."""


def message_folders() -> list[Path]:
    """Each of the shell's folders that has sentences of its own."""
    return sorted(path.parent for path in SHELL.rglob("messages"))


@cache
def room_style_sheets() -> tuple[str, ...]:
    """In each folder, the one that is named after it comes first."""
    sheets = ["web/styles/strip.css"]
    for folder in _ROOM_FOLDERS:
        paths = sorted((path.stem != folder, path.name) for path in (SHELL / folder).glob("*.css"))
        sheets += [f"web/{folder}/{name}" for _, name in paths]
    return tuple(sheets)


def web_folder(game: AnyGame) -> Path:
    """The `web` folder beside the game's module, or one level up for games that share one."""
    package = Path(inspect.getfile(type(game))).parent
    shared = package.parent / "web"
    return shared if (shared / f"{game.id}.js").exists() else package / "web"
