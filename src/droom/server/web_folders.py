"""Where the browser's files are."""

import inspect
from pathlib import Path

from droom.engine import AnyGame

SHELL = Path(__file__).parent.parent / "web"


def web_folder(game: AnyGame) -> Path:
    """The `web` folder beside the game's module, or one level up for games that share one."""
    package = Path(inspect.getfile(type(game))).parent
    shared = package.parent / "web"
    return shared if (shared / f"{game.id}.js").exists() else package / "web"
