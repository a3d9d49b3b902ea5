"""The `droom pack` command."""

from collections.abc import Sequence
from contextlib import suppress
from typing import BinaryIO

import click

from droom.words.lists import read_pack
from droom.words.lists.errors import MAX_PACK_BYTES, PackError
from droom.words.theme import Theme


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option("--column", metavar="NAME_OR_NUMBER", help='The column of themes, from 1, or "all".')
def pack(file: BinaryIO, column: str | None) -> None:
    """Print a list of themes as it was understood.

    Each line is a theme, with any other accepted answers after tabs. FILE is text, CSV, JSON or a
    workbook, or - for standard input.
    """
    try:
        themes = read_pack(file.read(MAX_PACK_BYTES + 1), column)
    except PackError as error:
        advice = "\nChoose with --column NAME_OR_NUMBER, or take them all with --column all."
        message = error.message + (advice if error.code == "pack_column" else "")
        raise click.ClickException(message) from error
    # As bytes, so that a console or pipe in an old code page cannot fail on a theme.
    click.echo(_as_file(themes), nl=False)


def _as_file(themes: Sequence[Theme]) -> bytes:
    """With a header only where the lines alone would read otherwise, as "Paris, France" would."""
    lines = "".join("\t".join((theme.text, *theme.also)) + "\n" for theme in themes).encode()
    with suppress(PackError):
        if read_pack(lines) == themes:
            return lines
    return b"theme\talso\n" + lines
