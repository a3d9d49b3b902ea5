"""The `--database` option, which more than one command takes."""

import click
from platformdirs import user_data_path

database_option = click.option(
    "--database",
    envvar="DROOM_DATABASE",
    show_envvar=True,
    metavar="PATH|URL",
    default=lambda: str(user_data_path("droom", appauthor=False) / "droom.sqlite3"),
    help="A SQLite file or a postgresql:// URL. [default: a file in your data folder]",
)
