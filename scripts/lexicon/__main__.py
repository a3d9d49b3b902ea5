"""Rebuild the judge's lexicons: `python -m scripts.lexicon [LANGUAGE...]`.

What it needs is listed in docs/droll-words.md.
"""

import gzip

import click

from droom.words.languages import FOLDER, LANGUAGES, Language
from scripts.lexicon.build import build_table
from scripts.lexicon.morphynet import suffixed_pairs


@click.command(help=__doc__)
@click.argument("languages", nargs=-1, type=click.Choice(LANGUAGES))
def main(languages: tuple[Language, ...]) -> None:
    for language in languages or LANGUAGES:
        table = build_table(language, suffixed_pairs(language))
        target = FOLDER / language / "lexicon.tsv.gz"
        size = target.write_bytes(gzip.compress(table, mtime=0))
        click.echo(f"{language}: {len(table.splitlines()):,} lines, {size // 1000} kB")


if __name__ == "__main__":
    main()
