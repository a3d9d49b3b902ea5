"""Run the benchmarks that are named, or all of them."""

import platform
import resource
import time
from pkgutil import resolve_name

import click
import psutil
import uvloop

# By name, since some need packages that the others can do without.
BENCHMARKS = {
    "lobby": "lobby:run",
    "party": "party:run",
    "hall": "hall:run",
    "evening": "evening:run",
    "page": "page:run",
    "frames": "frames:run",
    "roll": "waits:roll",
    "history": "waits:history",
    "bids": "waits:bids",
    "lists": "waits:lists",
    "bots": "large_rooms:bots",
    "galleries": "large_rooms:galleries",
    "ink": "large_rooms:ink",
    "ledger": "large_rooms:ledger",
    "upgrade": "large_rooms:upgrade",
    "commands": "at_the_limits:commands",
    "routes": "at_the_limits:routes",
    "stored": "at_the_limits:stored",
    "peer": "peer_ratio:peer",
    "release": "peer_ratio:release",
    "crowd": "crowd:run",
    "scale": "scale:run",
    "growth": "growth:run",
    "engine": "engine:run",
    "postgres": "postgres:run",
    "kills": "kills:run",
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(BENCHMARKS))
def main(names: tuple[str, ...]) -> None:
    """Run the named benchmarks, or all. All load goes to servers started here, on loopback."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"{psutil.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in names or BENCHMARKS:
        print(f"\n== {name}", flush=True)
        began = time.monotonic()
        uvloop.run(resolve_name(f"benchmarks.{BENCHMARKS[name]}")())
        print(f"({time.monotonic() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    main(prog_name="scripts/benchmark")
