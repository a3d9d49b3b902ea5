"""`droom backup`."""

from pathlib import Path

import click

from droom.cli.database_option import database_option
from droom.store import StoreError
from droom.store.location import is_path
from droom.store.sqlite_backup import back_up


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@database_option
def backup(file: Path, database: str) -> None:
    """Copy the SQLite database to a new FILE. The server may keep running."""
    if not is_path(database):
        raise click.ClickException("This backs up a SQLite file. For PostgreSQL, use pg_dump.")
    try:
        rooms = back_up(Path(database).expanduser(), file)
    except StoreError as error:
        raise click.ClickException(f"No backup was made: {error}.") from None
    click.echo(f"Saved {rooms:,} room{'' if rooms == 1 else 's'} to {file}.")
