"""Draw every picture that Droll's bots know, wobble and all, on SVG pages to look over."""

import random
from html import escape
from pathlib import Path

import click

from droom.games.droll.doodles import draw_clues
from droom.games.droll.doodles.clues import clue_lists
from droom.games.droll.doodles.drawing import draw_object
from droom.games.droll.doodles.sketchbook import sketchbook
from droom.games.droll.faces import FACE_SIZE, Face

COLUMNS = 12
ROWS = 6
CELL_HEIGHT = FACE_SIZE + 100
PAGE_WIDTH_PIXELS = 1920


def cell(place: int, caption: str, face: Face) -> str:
    row, column = divmod(place, COLUMNS)
    lines = "".join("M" + " ".join(map(str, stroke)) for stroke in face)
    return (
        f'<g transform="translate({column * FACE_SIZE},{row * CELL_HEIGHT})">'
        f'<path d="{lines}" fill="none" stroke="black" stroke-width="24"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
        f'<text x="{FACE_SIZE // 2}" y="{FACE_SIZE + 30}" font-size="90" font-family="sans-serif"'
        f' text-anchor="middle" fill="firebrick">{escape(caption)}</text></g>'
    )


def page(faces: list[tuple[str, Face]]) -> str:
    width, height = COLUMNS * FACE_SIZE, ROWS * CELL_HEIGHT
    cells = "".join(cell(place, caption, face) for place, (caption, face) in enumerate(faces))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"'
        f' width="{PAGE_WIDTH_PIXELS}" height="{PAGE_WIDTH_PIXELS * height // width}">'
        f'<rect width="{width}" height="{height}" fill="white"/>{cells}</svg>'
    )


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--dice", is_flag=True, help="Show a die for each theme instead.")
@click.option("--seed", default=0, help="Another seed gives another wobble.")
def main(folder: Path, dice: bool, seed: int) -> None:
    rng = random.Random(seed)
    if dice:
        faces = [
            (clues.theme, face)
            for theme, clues in enumerate(clue_lists())
            for face in [*draw_clues(theme, rng), []][:6]
        ]
    else:
        faces = [(name, draw_object(name, rng)) for name in sketchbook()]
    folder.mkdir(parents=True, exist_ok=True)
    per_page = COLUMNS * ROWS
    for number, first in enumerate(range(0, len(faces), per_page), start=1):
        path = folder / f"page-{number}.svg"
        path.write_text(page(faces[first : first + per_page]), encoding="utf-8")
        click.echo(path)


if __name__ == "__main__":
    main()
