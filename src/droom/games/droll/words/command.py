"""The `droom pack` command."""

from typing import BinaryIO

import click

from droom.games.droll.words.pack import read_pack
from droom.games.droll.words.pack_error import PackError


@click.command()
@click.argument("file", type=click.File("rb"))
def pack(file: BinaryIO) -> None:
    """Print a Droll theme list as it was understood."""
    try:
        themes = read_pack(file.read())
    except PackError as error:
        raise click.ClickException(error.message) from error
    for theme in themes:
        click.echo("\t".join((theme.text, *theme.also)))
