"""The `droom pack` command."""

from typing import BinaryIO

import click

from droom.games.droll.words.pack import MAX_PACK_BYTES, read_pack
from droom.games.droll.words.pack_error import PackError


@click.command()
@click.argument("file", type=click.File("rb"))
def pack(file: BinaryIO) -> None:
    """Print a Droll theme list as it was understood.

    Each line is a theme, with any other accepted answers after tabs. FILE may be - for standard
    input.
    """
    try:
        themes = read_pack(file.read(MAX_PACK_BYTES + 1))
    except PackError as error:
        raise click.ClickException(error.message) from error
    for theme in themes:
        # As bytes, so that a console or pipe in an old code page cannot fail on a theme.
        click.echo("\t".join((theme.text, *theme.also)).encode())
