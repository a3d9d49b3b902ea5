"""What `droom serve` prints for the host."""

from contextlib import suppress

import click
import segno

from droom.server.links import lan_urls, local_url
from droom.server.settings import Settings
from droom.store.location import shown

_WHAT_SHARING_MEANS = """\
Anyone who has the public address can reach this server, and the traffic passes
through Cloudflare. The address changes at each start, and may take a minute to
work. The service is free, promises nothing, and carries 200 requests at once.
"""


def print_welcome(settings: Settings) -> None:
    addresses = {
        "Public address": [settings.public_url] if settings.public_url else [],
        "On your network": lan_urls(settings)[:1],
        "  or else": lan_urls(settings)[1:],
        "On this computer": [local_url(settings)],
    }
    lines = [(label, url) for label, urls in addresses.items() for url in urls]
    click.secho("\nDroom is ready.\n", bold=True)
    for label, url in lines:
        click.echo(f"  {label:<17} {url}")
    click.echo(f"  {'Rooms are kept in':<17} {shown(settings.database)}\n")
    _print_qr_code(lines[0][1])
    if settings.share:
        click.echo(_WHAT_SHARING_MEANS)
    elif not settings.public_url:
        click.echo("For friends who are not on this network, start again with --share.")
    click.echo("Scan the code with a phone to play. Press Ctrl+C to stop.")


def print_new_address(url: str) -> None:
    click.secho(f"\nThe public address has changed. Send friends the new one: {url}\n", bold=True)
    _print_qr_code(url)


def _print_qr_code(url: str) -> None:
    # Not every terminal's encoding has the block characters.
    with suppress(UnicodeEncodeError):
        segno.make_qr(url).terminal(compact=True, border=2)
    click.echo()
