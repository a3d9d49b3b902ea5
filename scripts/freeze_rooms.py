"""Freeze a SQLite file and a PostgreSQL dump of every game in every phase, and the evenings.

    python -m scripts.freeze_rooms

Run it once for each release. The tests open all that is in tests/frozen, so never change those.
"""

import asyncio
import lzma
import tempfile
from collections.abc import Iterable, Iterator
from importlib.metadata import version
from itertools import product
from pathlib import Path
from typing import Any

import msgspec

from droom.engine import AnyGame, installed_games
from droom.rooms.model import lobby
from droom.rooms.model.state import encode
from droom.store import Write
from tests.frozen.evenings import EVENINGS, Evening
from tests.frozen.releases import FOLDER, fill
from tests.support.offline import take_a_turn
from tests.support.postgres import Postgres

PEOPLE = ("Ann", "Bo", "Zoë")
CROWD = (*PEOPLE, *(f"Guest {number}" for number in range(10)))
SEEDS = 3
LONGEST_LOG = 300
NAMING_KEYS = ("type", "phase", "game_id")
UPLOAD = "Narnia\nMordor\nOz\nAtlantis"
MORE_OPTIONS: dict[str, list[dict[str, Any]]] = {
    "drumbl": [{"mode": "race", "jump_in": True, "seven_zero": True}],
    "droll": [{"turns": 2}],
    "droo": [{"teams": 2, "rounds": 2, "table_games": [{"name": "Chess"}], "repeats": True}],
}
CROWD_OPTIONS: dict[str, dict[str, Any]] = {
    "droll": {"turns": 1, "crews_above": 12},
    "droo": {"teams": 2, "rounds": 2, "all_hands": True, "games": ["clans", "flock"]},
    "flock": {"rounds": 3},
}
"""For what only a crowd has: crews, and a round at several tables."""


def features(value: Any, path: str = "") -> Iterator[str]:
    """What kind of position a state is: which fields it fills, and which tagged structs."""
    if isinstance(value, dict):
        path += "".join(f"<{value[key]}>" for key in NAMING_KEYS if isinstance(value.get(key), str))
        for key, inner in value.items():
            yield from features(inner, f"{path}.{key if key.isidentifier() else ''}")
    elif isinstance(value, list):
        for inner in value:
            yield from features(inner, path)
    elif value is not None:
        yield path


def small_parties(game: AnyGame) -> Iterator[Evening]:
    every_option = [variant.options for variant in game.variants] + MORE_OPTIONS.get(game.id, [])
    for seed, options in product(range(SEEDS), every_option):
        is_safe = seed == SEEDS - 1
        evening = Evening(game.id, options, PEOPLE, seed, bots=["hard"], family_safe=is_safe)
        if seed == 1 and game.lists:
            evening.upload(game.id, UPLOAD)
        yield evening


def positions(evenings: Iterable[Evening]) -> Iterator[list[Write]]:
    """The writes that lead to each position which shows something not seen before."""
    seen: set[str] = set()
    for evening in evenings:
        room = evening.room
        while True:
            shown = {room.phase, *features(msgspec.json.decode(encode(room.state)))}
            if not shown <= seen:
                seen |= shown
                yield _in_short(evening)
            if room.phase == "finished":
                break
            if room.phase == "lobby":
                evening.run(lobby.start)
            else:
                take_a_turn(room, evening.rng)
                evening.save()


def _in_short(evening: Evening) -> list[Write]:
    """The room as it is now. Only a finished game keeps a log, and only the end of it."""
    room = evening.room
    counters, state, sheets = encode(room.counters), encode(room.state), room.sheets
    entries = [(sheet, entry) for sheet in sheets.ids() for entry in sheets.encoded(sheet)]
    writes = [Write("", 1, counters, state), Write("", 2, counters, None, entries)]
    # Records find their histories by version, so those stay as they were.
    for each in evening.writes[2:] if room.phase == "finished" else ():
        log = each.log if each.version > room.version - LONGEST_LOG else None
        writes.append(Write("", each.version, counters, None, log=log))
    return writes


def all_rooms() -> dict[str, list[Write]]:
    series: list[Iterable[Evening]] = [small_parties(game) for game in installed_games().values()]
    series += ([Evening(game, options, CROWD)] for game, options in CROWD_OPTIONS.items())
    codes = map("".join, product("BCDFGHJKLM", repeat=4))
    rooms = {next(codes): writes for evenings in series for writes in positions(evenings)}
    return rooms | {code: make().writes for code, make in EVENINGS.items()}


def main() -> None:
    target = FOLDER / version("droom")
    if target.exists():
        raise SystemExit(f"{target} exists. Raise the version to freeze a new release.")
    rooms = all_rooms()
    with tempfile.TemporaryDirectory() as scratch, Postgres() as cluster:
        path, url = Path(scratch) / "rooms.sqlite3", cluster.new_database()
        for database in (str(path), url):
            asyncio.run(fill(database, rooms))
        target.mkdir(parents=True)
        (target / "rooms.sqlite3.xz").write_bytes(lzma.compress(path.read_bytes()))
        (target / "postgres.sql.xz").write_bytes(lzma.compress(cluster.dump(url).encode()))
    print(f"Froze {len(rooms)} rooms in {target}")


if __name__ == "__main__":
    main()
