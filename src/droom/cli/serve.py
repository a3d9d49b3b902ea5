"""`droom serve`."""

import asyncio
import errno
import gc
import logging
import math
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_network
from typing import Any

import click
from click.core import ParameterSource

from droom.cli import desktop, running
from droom.cli.database_option import database_option
from droom.cli.event_loop import new_event_loop
from droom.cli.welcome import how_to_install, print_sharing, print_welcome
from droom.server import cloudflared, limits
from droom.server.app import serving
from droom.server.links import local_url, read_home
from droom.server.service import Service
from droom.server.settings import Settings
from droom.store import InUseError, StoreError
from droom.store.location import shown

_SPARE_PORTS = 20
_STARTING_SECONDS = 10


class _NumberRange(click.FloatRange):
    """click lets "nan" through, since it is neither below a range nor above it."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


def _option(flag: str, name: str | None = None, **details: Any) -> Callable[[Any], Any]:
    variable = flag.removeprefix("--").replace("-", "_")
    return click.option(
        flag, name or variable, envvar=f"DROOM_{variable.upper()}", show_envvar=True, **details
    )


@click.command()
@_option("--host", metavar="ADDRESS", help="Where to listen. [default: all interfaces]")
@_option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@database_option
@_option(
    "--share", is_flag=True, help="Let friends anywhere join, through Cloudflare's cloudflared."
)
@_option("--public-url", type=read_home, metavar="URL", help="The address for links and QR codes.")
@_option(
    "--pace",
    type=_NumberRange(0, 100),
    default=1.0,
    show_default=True,
    help="Scales bots' thinking and the pauses between rounds; 0 for none.",
)
@_option("--no-rate-limits", is_flag=True, help="For load tests.")
@_option(
    "--trusted-proxy",
    "trusted_proxies",
    type=ip_network,
    multiple=True,
    metavar="ADDRESS[/BITS]",
    help="Believe the forwarded headers of this proxy. May be repeated.",
)
@_option(
    "--keep-days",
    type=_NumberRange(0, 36500, min_open=True),
    help="How long an unused room is kept. [default: 7, or 400 if people made something in it]",
)
@_option("--metrics", is_flag=True, help="Offer Prometheus metrics at /metrics.")
@_option("--no-browser", is_flag=True, help="Do not open the server's own page.")
@click.pass_context
def serve(context: click.Context, /, no_rate_limits: bool, no_browser: bool, **chosen: Any) -> None:
    """Host the games. Friends join from their phones."""
    opens_page = not no_browser and sys.stdout.isatty() and desktop.is_desktop()
    # Someone who has double-clicked has no way to choose another port.
    may_move = opens_page and context.get_parameter_source("port") is ParameterSource.DEFAULT
    spare_ports = _SPARE_PORTS if may_move else 0
    settings = Settings(rate_limits=not no_rate_limits, spare_ports=spare_ports, **chosen)
    if settings.share and settings.public_url:
        raise click.UsageError("--share brings its own address, so leave out --public-url.")
    if settings.share and not cloudflared.find():
        raise click.ClickException(how_to_install(cloudflared.install_command()))
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    _allow_many_sockets()
    try:
        with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_serve_or_show(settings, opens_page))
    except StoreError as error:
        reason = f"Cannot use the database {shown(settings.database)}: {error}."
        raise click.ClickException(reason) from None
    except OSError as error:
        raise click.ClickException(_why_not_listening(settings, error)) from None


async def _serve_or_show(settings: Settings, opens_page: bool) -> None:
    try:
        await _serve_until_stopped(settings, opens_page)
    except InUseError:
        if not (opens_page and await _show_running(settings.database)):
            raise


async def _show_running(database: str) -> bool:
    """After two quick double clicks, the first server may still be starting."""
    with suppress(TimeoutError):
        async with asyncio.timeout(_STARTING_SECONDS):
            while not (found := await running.find(database)):  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        server, _ = found
        click.echo(f"Droom is running already, as it was started. Its page is {server.page}")
        await asyncio.to_thread(desktop.open_browser, server.page)
        return True
    return False


async def _serve_until_stopped(settings: Settings, opens_page: bool) -> None:
    task = asyncio.current_task()
    assert task is not None
    # Windows has no signal handlers; there Ctrl+C cancels this task just the same.
    with suppress(NotImplementedError):
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(
                number, lambda: task.cancelling() or task.cancel()
            )
    with suppress(asyncio.CancelledError):
        async with serving(settings) as service:
            _collect_garbage_seldom()
            _put_the_loop_before_threads()
            await _attend(service, opens_page)
    click.echo("Stopped. Every room is saved.")


async def _attend(service: Service, opens_page: bool) -> None:
    server = running.Running(local_url(service.settings), service.key)
    with running.noted(service.settings.database, server), desktop.unfreezable_console():
        # The key must not reach a log.
        print_welcome(service.settings, server.page if sys.stdout.isatty() else None)
        service.on_sharing = print_sharing
        awake = asyncio.create_task(desktop.stay_awake(service.games_on))
        try:
            if opens_page:
                await asyncio.to_thread(desktop.open_browser, server.page)
            await service.quitting.wait()
        finally:
            awake.cancel()


def _why_not_listening(settings: Settings, error: OSError) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Port {settings.port} is already in use. Choose another with --port."
    reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
    return f"Cannot listen on {settings.host or 'all interfaces'}, port {settings.port}: {reason}."


def _collect_garbage_seldom() -> None:
    """A move leaves no cycles, so collecting would only stall sockets until memory has grown."""
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


def _put_the_loop_before_threads() -> None:
    """While a bot thinks, the loop would wait 5 ms for the interpreter after each system call."""
    sys.setswitchinterval(0.0002)


def _allow_many_sockets() -> None:
    """Shells often allow only 256 or 1,024 open files, and each socket is one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
