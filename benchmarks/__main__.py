"""Run the benchmarks that are named, or all of them."""

import platform
import resource
from collections.abc import Awaitable, Callable

import click
import psutil
import uvloop

from benchmarks import crowd, engine, growth, kills, peer_ratio, postgres, scale

BENCHMARKS: dict[str, Callable[[], Awaitable[None]]] = {
    "peer": peer_ratio.run,
    "scale": scale.run,
    "growth": growth.run,
    "crowd": crowd.run,
    "engine": engine.run,
    "postgres": postgres.run,
    "kills": kills.run,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
def main(names: tuple[str, ...]) -> None:
    """Run the named benchmarks, or all. All load goes to servers started here, on loopback."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"{psutil.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in names or BENCHMARKS:
        print(f"\n== {name}", flush=True)
        uvloop.run(_await(BENCHMARKS[name]))


async def _await(benchmark: Callable[[], Awaitable[None]]) -> None:
    await benchmark()


main(prog_name="scripts/benchmark")
