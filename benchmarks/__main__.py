"""Run the benchmarks that are named, or all of them."""

import platform
import resource
from importlib import import_module

import click
import psutil
import uvloop

from benchmarks.release import first_release
from tests.support import server

BENCHMARKS = (
    *("peer", "scale", "growth", "crowd", "lobby", "waits", "party", "page"),
    *("engine", "postgres", "kills"),
)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(BENCHMARKS))
@click.option("--first-release", "is_first", is_flag=True, help="Measure the server of 1.0.0.")
def main(names: tuple[str, ...], is_first: bool) -> None:
    """Run the named benchmarks, or all. All load goes to servers started here, on loopback."""
    if is_first:
        server.DROOM = first_release()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"{psutil.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in names or BENCHMARKS:
        print(f"\n== {name}", flush=True)
        # The folder `peer` holds the peer itself.
        module = import_module(f"benchmarks.{'peer_ratio' if name == 'peer' else name}")
        uvloop.run(module.run())


if __name__ == "__main__":
    main(prog_name="scripts/benchmark")
