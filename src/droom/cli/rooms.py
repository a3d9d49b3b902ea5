"""`droom rooms`."""

import asyncio
import sys
from datetime import datetime

import click

from droom.cli import running
from droom.cli.database_option import database_option
from droom.cli.welcome import print_qr_code
from droom.engine import Refused
from droom.protocol.operator import ListedRoom
from droom.rooms.codes import is_code
from droom.server.links import home_for_friends, local_url, read_home
from droom.server.room_list import listed_rooms, owner_path
from droom.server.settings import Settings
from droom.store import Store, StoreError, store_for
from droom.store.location import shown

_NAMES_SHOWN = 6


@click.command()
@click.argument("code", required=False)
@database_option
@click.option(
    "--public-url",
    envvar="DROOM_PUBLIC_URL",
    show_envvar=True,
    type=read_home,
    metavar="URL",
    help="The address in the link. [default: that of the server which is using the SQLite file]",
)
def rooms(code: str | None, database: str, public_url: str | None) -> None:
    """List the rooms, or print the owner's link of the room CODE. The server may keep running."""
    if code is not None and not is_code(code := code.strip().upper()):
        raise click.BadParameter(
            "a room's code is four consonants, such as KQTM.", param_hint="CODE"
        )

    async def run() -> None:
        store = store_for(database)
        try:
            await (_print_link(store, code, database, public_url) if code else _print_list(store))
        finally:
            await store.close()

    try:
        asyncio.run(run())
    except StoreError as error:
        raise click.ClickException(
            f"Cannot read the database {shown(database)}: {error}."
        ) from None
    except Refused as refusal:
        raise click.ClickException(refusal.message) from None


async def _print_list(store: Store) -> None:
    codes = await store.codes_by_use()
    click.echo(f"Code  {'Last used':<16}  {'Game':<10}  People" if codes else "There are no rooms.")
    async for room in listed_rooms(store, codes):
        used = datetime.fromtimestamp(room.used_ms / 1000)
        row = f"{room.code}  {used:%Y-%m-%d %H:%M}  {room.game or 'unreadable':<10}  {_names(room)}"
        click.echo(_as_text(row.rstrip()))


def _names(room: ListedRoom) -> str:
    others = len(room.people) - _NAMES_SHOWN
    return ", ".join(room.people[:_NAMES_SHOWN]) + (f" and {others} more" if others > 0 else "")


def _as_text(row: str) -> str:
    """Nothing in a name may steer the terminal, nor be beyond its encoding."""
    encoding = sys.stdout.encoding
    return "".join(filter(str.isprintable, row)).encode(encoding, "replace").decode(encoding)


async def _print_link(store: Store, code: str, database: str, home: str | None) -> None:
    path = await owner_path(store, code)
    if not home and (found := await running.find(database)):
        home = found[1].link.url
    if not home:
        home = home_for_friends(Settings(database), local_url(Settings(database)))
        click.echo("The address is the usual one. For another, give --public-url.", err=True)
    click.echo(home + path)
    if sys.stdout.isatty():
        click.echo("\nWhoever opens this link owns the room, and can let the others back in.\n")
        print_qr_code(home + path)
