"""Print the balance figures of the stone games, as the tables in docs/stones.md."""

from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

import click

from droom.engine import AnyGame, Level, find_game, make_bot
from droom.testing import Playout

SEAT_COUNTS = {"offerings": (2, 5, 10), "clans": (2, 3, 4, 5), "vigil": (2, 5, 20, 100)}
DUELS: Sequence[tuple[Level, Level]] = (
    ("normal", "random"),
    ("normal", "easy"),
    ("hard", "normal"),
)


class Record(NamedTuple):
    wins: list[float]
    """By seat, with a shared win split."""
    opener: int
    decisions: int
    pause_ms: int


def play(game: AnyGame, levels: Sequence[Level], seed: int) -> Record:
    table = Playout(game, [make_bot(game, level) for level in levels], seed=seed)
    opener = next(iter(table.match.awaited()), 0)
    decisions: set[int | None] = set()
    while (places := table.match.standings()) is None:
        decisions.update(table.match.prompt(seat) for seat in table.match.awaited()[:1])
        table.advance()
    wins = [(place == 1) / places.count(1) for place in places]
    return Record(wins, opener, len(decisions), table.now_ms)


def balance_rows(games: int) -> Iterator[str]:
    for game_id, seat_counts in SEAT_COUNTS.items():
        game = find_game(game_id)
        for seats in seat_counts:
            count = games if seats <= 20 else games // 10
            records = [play(game, ["normal"] * seats, seed) for seed in range(count)]
            shares = [
                mean(record.wins[(record.opener + place) % seats] for record in records)
                for place in range(seats)
            ]
            spread = shares if seats <= 5 else (min(shares), max(shares))
            wins = (", " if seats <= 5 else " to ").join(f"{share:.0%}" for share in spread)
            yield (
                f"| {game.title} | {seats} "
                f"| {mean(record.decisions for record in records):.0f} "
                f"| {mean(record.pause_ms for record in records) / 1000:.0f} s "
                f"| {mean(max(record.wins) < 1 for record in records):.0%} "
                f"| {wins} |"
            )


def win_rate(game: AnyGame, level: Level, rival: Level, seats: int, games: int) -> float:
    """How often one bot wins among rivals of another level, changing seats from game to game."""
    total = 0.0
    for seed in range(games):
        levels = [level if seat == seed % seats else rival for seat in range(seats)]
        total += play(game, levels, seed).wins[seed % seats]
    return total / games


def strength_rows(games: int) -> Iterator[str]:
    for level, rival, seats in [*((*duel, 2) for duel in DUELS), (*DUELS[-1], 4)]:
        rates = (win_rate(find_game(name), level, rival, seats, games) for name in SEAT_COUNTS)
        cells = " | ".join(f"{rate:.0%}" for rate in rates)
        yield f"| `{level}` against {seats - 1} `{rival}` | {cells} |"


@click.command(help=__doc__)
@click.option("--games", default=500, type=click.IntRange(10), help="Games for each row.")
def main(games: int) -> None:
    for rows in (balance_rows, strength_rows):
        for row in rows(games):
            click.echo(row)
        click.echo()


if __name__ == "__main__":
    main()
