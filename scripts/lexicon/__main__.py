"""Rebuild the judge's lexicons: `python -m scripts.lexicon [LANGUAGE...]`.

Needs the Python packages simplemma and wordfreq, and Debian's wordnet-base and scowl.
"""

import gzip
from pathlib import Path

import click

from droom.games.droll import words
from droom.games.droll.words.spelling import fold
from droom.games.droll.words.theme import LANGUAGES
from scripts.lexicon.english import english_tree
from scripts.lexicon.suffixed import suffixed_tree
from scripts.lexicon.tree import WordTree


def table(tree: WordTree) -> bytes:
    """Write the tree in the form that `Lexicon` reads."""
    lines = []
    for word in tree.words:
        key, roots = fold(word), sorted(tree.roots(word))
        spelling = "" if word == key else word
        lines.append(f"{key}\t{spelling}\t{'' if roots == [word] else ' '.join(roots)}\n".encode())
    return b"".join(sorted(lines))


@click.command(help=__doc__)
@click.argument("languages", nargs=-1, type=click.Choice(LANGUAGES))
@click.option("--wordnet", type=Path, default="/usr/share/wordnet", show_default=True)
@click.option("--scowl", type=Path, default="/usr/share/dict/scowl", show_default=True)
def main(languages: tuple[str, ...], wordnet: Path, scowl: Path) -> None:
    for language in languages or LANGUAGES:
        tree = english_tree(wordnet, scowl) if language == "en" else suffixed_tree(language)
        target = Path(words.__file__).parent / "data" / f"lexicon-{language}.tsv.gz"
        size = target.write_bytes(gzip.compress(table(tree), mtime=0))
        click.echo(f"{target.name}: {len(tree.words):,} words, {size // 1000} kB")


if __name__ == "__main__":
    main()
