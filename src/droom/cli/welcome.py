"""What `droom serve` prints for the host."""

import io
from contextlib import suppress

import click
import segno
from rich.console import Console

from droom.protocol.operator import Sharing
from droom.server.links import lan_urls, local_url
from droom.server.settings import Settings
from droom.store.location import shown

DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest"

_WHAT_SHARING_MEANS = """\
Anyone who has the public address can reach this server, and the traffic passes
through Cloudflare. The address changes at each start. The service is free, and
promises nothing."""
_MEANWHILE = " Until then, links work on this network only."
_SHARING = {
    "off": "Sharing is off.",
    "connecting": "Connecting to Cloudflare for a public address ..." + _MEANWHILE,
    "waiting": "Connected. The address follows in {seconds} seconds, once the internet knows it.",
    "refused": "Cloudflare has had too many requests from here. Droom asks again each minute."
    + _MEANWHILE,
    "blocked": "Cloudflare cannot be reached. This network may block outgoing port 7844; a phone's"
    " hotspot would not. Droom keeps trying." + _MEANWHILE,
    "failed": "cloudflared ended, saying: {detail}\nIs the internet down? Droom keeps trying."
    + _MEANWHILE,
}


def print_welcome(settings: Settings, page: str | None) -> None:
    addresses = {
        "Public address": [settings.public_url] if settings.public_url else [],
        "On your network": lan_urls(settings)[:1],
        "  or else": lan_urls(settings)[1:],
        "On this computer": [local_url(settings)],
        "Yours alone": [page] if page else [],
    }
    lines = [(label, url) for label, urls in addresses.items() for url in urls]
    click.secho("\nDroom is ready.\n", bold=True)
    for label, url in lines:
        click.echo(f"  {label:<17} {url}")
    click.echo(f"  {'Rooms are kept in':<17} {shown(settings.database)}\n")
    print_qr_code(lines[0][1])
    if settings.share:
        print_sharing(Sharing("connecting"), None)
    elif not settings.public_url:
        how = "turn sharing on at the page that is yours alone" if page else "start with --share"
        click.echo(f"For friends who are not on this network, {how}.")
    click.echo("Scan the code with a phone to play. Leave this window open; Ctrl+C stops Droom.")


def print_sharing(status: Sharing, url: str | None) -> None:
    if url:
        click.secho(f"\nFriends anywhere can join at {url}\n", bold=True)
        print_qr_code(url)
        click.echo(_WHAT_SHARING_MEANS)
    elif status.state == "missing":
        click.echo(how_to_install(status.detail))
    else:
        click.echo(_SHARING[status.state].format(seconds=status.seconds, detail=status.detail))


def how_to_install(command: str) -> str:
    how = f"with: {command}" if command else f"from {DOWNLOADS}"
    return f"Sharing needs cloudflared on the PATH. Install it {how}"


def print_qr_code(url: str) -> None:
    """In colours of its own, since on a light background the terminal's would give a negative."""
    segno.make_qr(url).terminal(code := io.StringIO(), compact=True, border=2)
    console = Console(no_color=False, highlight=False, soft_wrap=True)
    # Not every terminal's encoding has the block characters.
    with suppress(UnicodeEncodeError):
        code.getvalue().encode(console.encoding)
        console.print(code.getvalue(), style="#ffffff on #000000")
