"""`droom simulate`: bots play each other with no server."""

import json
import secrets
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import click
from rich.console import Console
from rich.markup import escape
from rich.progress import track
from rich.table import Table

from droom.engine import LEVELS, AnyGame, Bot, Refused, find_game, make_bot, read_options
from droom.engine.series import Series


@click.command()
@click.argument("game_id", metavar="GAME")
@click.option("--seats", type=click.IntRange(min=1), help="[default: one a bot, or the fewest]")
@click.option("--games", type=click.IntRange(min=1), default=100, show_default=True)
@click.option("--seed", type=int, help="Repeat an earlier run.")
@click.option("--option", "options", multiple=True, metavar="KEY=VALUE", help="A game option.")
@click.option(
    "--bots",
    "bot_list",
    metavar="A,B,...",
    help="random, easy, normal, hard or module:Class, repeated for more seats. [default: normal]",
)
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def simulate(
    game_id: str,
    seats: int | None,
    games: int,
    seed: int | None,
    options: tuple[str, ...],
    bot_list: str | None,
    as_json: bool,
) -> None:
    """Let bots play GAME, changing seats from game to game, and report who won."""
    seed = secrets.randbelow(10**6) if seed is None else seed
    try:
        game = find_game(game_id)
        chosen = dict(map(_read_option, options))
        names = _fill_seats(game, chosen, bot_list, seats)
        makers = [_bot_maker(game, name) for name in names]
        series = Series(game, makers, chosen, seed)
        started = time.perf_counter()
        progress = Console(stderr=True)
        for _ in track(range(games), "Playing", console=progress, disable=not progress.is_terminal):
            series.play()
    except Refused as refusal:
        raise click.ClickException(refusal.message) from None
    seconds = time.perf_counter() - started
    if as_json:
        result = {"games": games, "moves": series.moves, "wins": series.wins, "bots": names}
        click.echo(json.dumps(result | {"intervals": series.intervals(), "seed": seed}))
    else:
        _print_table(series, names)
        speed = f"{series.moves / seconds:,.0f} moves a second"
        click.echo(f"{games:,} games, {series.moves:,} moves, {speed}, seed {seed}")


def _fill_seats(
    game: AnyGame, options: dict[str, Any], bot_list: str | None, seats: int | None
) -> list[str]:
    fewest, most = game.seat_range(read_options(game.options_type, options))
    names = [name.strip() for name in (bot_list or "normal").split(",")]
    seats = seats or max(len(names), fewest)
    if len(names) > seats:
        raise click.UsageError(f"--bots names {len(names)} bots for {seats} seats.")
    if not fewest <= seats <= most:
        raise click.UsageError(f"{game.title} seats {fewest} to {most}, not {seats}.")
    return [names[seat % len(names)] for seat in range(seats)]


def _bot_maker(game: AnyGame, name: str) -> Callable[[], Bot[Any, Any]]:
    if name in LEVELS:
        return partial(make_bot, game, name)
    if ":" not in name:
        raise click.UsageError(f"{name!r} is not a bot: use {', '.join(LEVELS)} or module:Class.")
    # As with `python -m`, a file in the current folder can be named.
    sys.path.insert(0, str(Path.cwd()))
    try:
        found = resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise click.UsageError(f"Cannot load the bot {name!r}: {error}") from None
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise click.UsageError(f"{name!r} is not a subclass of droom.engine.Bot.")
    return found


def _read_option(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    if not equals:
        raise click.UsageError(f"--option takes KEY=VALUE, not {text!r}.")
    words = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
    try:
        return key, json.loads(value)
    except ValueError:
        return key, words.get(value.lower(), value)


def _print_table(series: Series, names: list[str]) -> None:
    table = Table("Bot", box=None)
    for heading in ("Wins", "Share", "95% interval"):
        table.add_column(heading, justify="right")
    for name, wins, (low, high) in zip(names, series.wins, series.intervals(), strict=True):
        share = f"{wins / series.games:.1%}"
        table.add_row(escape(name), f"{wins:,.1f}", share, f"{low:.1%} to {high:.1%}")
    Console().print(table)
