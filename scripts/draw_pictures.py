"""Draw the pictures of the sketchbook that Droll's page shows, into its `pictures` folder."""

import json
from collections.abc import Mapping
from pathlib import Path
from random import Random

from droom.games import droll
from droom.games.droll.doodles.drawing import draw_object
from droom.games.droll.doodles.sketchbook import pages
from droom.games.droll.words.easy import easy_themes

FOLDER = Path(droll.__file__).parent / "web" / "pictures"


def albums() -> Mapping[str, list[str]]:
    """The shared screen draws no easy theme's picture, or a child would call out "That's mine"."""
    easy = list(easy_themes().values())
    return {"easy": easy, "animals": [name for name in pages()["animals"] if name not in easy]}


def path_data(name: str) -> str:
    return "".join("M" + " ".join(map(str, line)) for line in draw_object(name, Random(name)))


if __name__ == "__main__":
    for album, names in albums().items():
        drawn = json.dumps({name: path_data(name) for name in names}, indent=2)
        (FOLDER / f"{album}.json").write_text(drawn + "\n", encoding="utf-8")
