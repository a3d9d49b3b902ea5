"""The `droom pack` command."""

from collections.abc import Sequence
from contextlib import suppress
from typing import BinaryIO

import click
import msgspec

from droom.words.lists import ThemeList
from droom.words.lists.errors import MAX_PACK_BYTES, PackError, excerpt
from droom.words.theme import Theme

_ADVICE = "\nChoose with --column NAME_OR_NUMBER, or --column all. --column lines cuts no line."
_GUESSED = "This file is not UTF-8, and was read as {}. If letters look wrong, save it as UTF-8."
_REASONS = {"heading": "a heading", "repeat": "a repeat", "column": "a column", "other": "a note"}


@click.command()
@click.argument("file", type=click.File("rb"))
@click.option(
    "--column", metavar="NAME_OR_NUMBER", help='The column of themes, from 1, or "all" or "lines".'
)
def pack(file: BinaryIO, column: str | None) -> None:
    """Print a list of themes as it was understood.

    Each line is a theme, with any other accepted answers after tabs. What was left out goes to
    standard error. FILE is text, CSV, Markdown, JSON or a workbook, or - for standard input.
    """
    try:
        themes = ThemeList().read(
            file.read(MAX_PACK_BYTES + 1), {"column": column} if column else {}
        )
    except PackError as error:
        advice = _ADVICE if error.code == "pack_column" else ""
        raise click.ClickException(error.message + advice) from error
    if themes.guessed_encoding:
        click.echo(_GUESSED.format(themes.guessed_encoding), err=True)
    # As bytes, so that a console or pipe in an old code page cannot fail on a theme.
    for line, text, reason in themes.left_out:
        click.echo(f"Left out {_REASONS[reason]}, line {line}: {excerpt(text)}".encode(), err=True)
    click.echo(_as_file(themes), nl=False)


def _as_file(themes: Sequence[Theme]) -> bytes:
    """The plainest form that reads back. "Paris, France" needs a header, and "- 1" needs JSON."""
    lines = "".join("\t".join((theme.text, *theme.also)) + "\n" for theme in themes).encode()
    for file in (lines, b"theme\talso\n" + lines):
        with suppress(PackError):
            if ThemeList().read(file, {}) == themes:
                return file
    return b"[\n%b\n]\n" % b",\n".join(map(msgspec.json.encode, themes))
