"""Where the browser's files are."""

import inspect
from pathlib import Path

from droom.engine import AnyGame

SHELL = Path(__file__).parent.parent / "web"
# The shell's folders whose style sheets a room's page loads, in the order of the cascade.
ROOM_FOLDERS = ("room", "lobby", "play", "upload", "night")


def message_folders() -> list[Path]:
    """Each of the shell's folders that has sentences of its own."""
    return sorted(path.parent for path in SHELL.rglob("messages"))


def style_sheets(folder: str) -> list[str]:
    """The one that is named after the folder comes first."""
    paths = sorted((SHELL / folder).glob("*.css"), key=lambda path: (path.stem != folder, path))
    return [f"web/{folder}/{path.name}" for path in paths]


def web_folder(game: AnyGame) -> Path:
    """The `web` folder beside the game's module, or one level up for games that share one."""
    package = Path(inspect.getfile(type(game))).parent
    shared = package.parent / "web"
    return shared if (shared / f"{game.id}.js").exists() else package / "web"
