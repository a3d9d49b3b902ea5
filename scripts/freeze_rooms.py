"""Freeze a SQLite file and a PostgreSQL dump that hold every game in every phase.

    python -m scripts.freeze_rooms

Run it once for each release. The tests open all that is in tests/frozen, so never change those.
"""

import asyncio
import lzma
import tempfile
from collections.abc import Iterator
from functools import partial
from importlib.metadata import version
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

import msgspec

from droom.engine import AnyGame, installed_games
from droom.protocol.http import NewRoom
from droom.rooms.hub import Hub
from droom.rooms.model import lobby, membership
from droom.rooms.model.job import Job
from droom.rooms.model.opening import open_room
from droom.rooms.model.room import Room
from droom.rooms.model.state import encode
from droom.store import Write, store_for
from tests.support.offline import take_a_turn
from tests.support.postgres import Postgres

FOLDER = Path(__file__).parent.parent / "tests" / "frozen"
PEOPLE = ("Ann", "Bo", "Zoë")
"""Each one's token is their name."""
SEEDS = 3
LONGEST_LOG = 300
NAMING_KEYS = ("type", "phase", "game_id")
UPLOAD = b"Narnia\nMordor\nOz\nAtlantis"
MORE_OPTIONS: dict[str, list[dict[str, Any]]] = {
    "drumbl": [{"mode": "race", "jump_in": True, "seven_zero": True}],
    "droll": [{"turns": 2}],
    "droo": [{"teams": 2, "rounds": 2, "table_games": [{"name": "Chess"}], "repeats": True}],
}


def seat_people(seed: int, room: Room) -> None:
    room.state.key = bytes([seed]) * 32
    for name in PEOPLE[1:]:
        membership.join(room, name, token=name)
    for person in room.state.people:
        membership.connect(room, person, f"stopped.{person.id}")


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


def positions(game: AnyGame) -> Iterator[list[Write]]:
    """The writes that lead to each position which shows something not seen before."""
    seen: set[str] = set()
    every_option = [variant.options for variant in game.variants] + MORE_OPTIONS.get(game.id, [])
    for seed, options in product(range(SEEDS), every_option):
        is_safe = seed == SEEDS - 1
        asked = NewRoom(PEOPLE[0], game.id, options, bots=["hard"], family_safe=is_safe)
        room, rng = open_room(asked, PEOPLE[0], 1, 0, 0), Random(seed)
        Job(partial(seat_people, seed)).run(room, 0)
        if seed == 1 and game.lists:
            items = game.lists.read(UPLOAD, {})
            Job(partial(lobby.set_upload, game_id=game.id, items=items)).run(room, 0)
        logs: list[bytes] = []
        while True:
            if (write := room.unsaved()) and write.log:
                logs.append(write.log)
            room.saved(write)
            shown = {room.phase, *features(msgspec.json.decode(encode(room.state)))}
            if not shown <= seen:
                seen |= shown
                yield _writes(room, logs[-LONGEST_LOG:] if room.phase == "finished" else [])
            if room.phase == "finished":
                break
            if room.phase == "lobby":
                Job(lobby.start).run(room, 0)
            else:
                take_a_turn(room, rng)


def _writes(room: Room, logs: list[bytes]) -> list[Write]:
    counters, sheets = encode(room.counters), room.sheets
    entries = [(sheet, entry) for sheet in sheets.ids() for entry in sheets.encoded(sheet)]
    later = [Write("", number, counters, None, log=log) for number, log in enumerate(logs, start=3)]
    return [Write("", 2, counters, encode(room.state), entries), *later]


async def fill(database: str, rooms: list[list[Write]]) -> None:
    store = store_for(database)
    await store.open(Hub(store, pace=1, keep_days=1))
    codes = map("".join, product("BCDFGHJKLM", repeat=4))
    for code, writes in zip(codes, rooms, strict=False):
        await store.create(Write(code, 1, b"", b""), "")
        for write in writes:
            await store.commit([msgspec.structs.replace(write, code=code)])
    await store.close()


def main() -> None:
    target = FOLDER / version("droom")
    if target.exists():
        raise SystemExit(f"{target} exists. Raise the version to freeze a new release.")
    rooms = [writes for game in installed_games().values() for writes in positions(game)]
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
