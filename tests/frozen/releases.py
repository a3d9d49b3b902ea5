"""Writing, reading and playing the databases of releases."""

import lzma
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec.structs import replace

from droom.rooms.hub import Hub
from droom.rooms.model import lobby, play
from droom.rooms.model.descriptions import room_info
from droom.rooms.model.job import Job
from droom.rooms.model.room import Room
from droom.rooms.model.state import encode
from droom.store import Stored, Write, store_for
from tests.rooms.world import whole_position, whole_results
from tests.support.offline import take_a_turn

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/rooms.sqlite3.xz"))
SINCE_2 = [release for release in RELEASES if not release.name.startswith("1.")]
SERVER_FLAGS = ("--keep-days", "36500", "--no-rate-limits")


def thaw(release: Path, folder: Path) -> Path:
    path = folder / "frozen.sqlite3"
    path.write_bytes(lzma.decompress((release / "rooms.sqlite3.xz").read_bytes()))
    return path


def set_age(path: Path, days: int, codes: str = "*") -> None:
    """What a room does on opening depends on how long it has lain, so a test must fix that."""
    saved_ms = int(time.time() - days * 86_400) * 1000
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE rooms SET saved_ms = ? WHERE code GLOB ?", [saved_ms, codes])


async def fill(database: str, rooms: dict[str, list[Write]]) -> None:
    store = store_for(database)
    await store.open(Hub(store, pace=1, keep_days=1))
    for code, (first, *later) in rooms.items():
        assert await store.create(replace(first, code=code), "")
        for write in later:
            assert await store.commit([replace(write, code=code)]) == [True]
    await store.close()


async def read_all(database: Path | str) -> dict[str, Stored | None]:
    store = store_for(str(database))
    await store.open(Hub(store, pace=1, keep_days=1))
    rooms = {code: await store.load(code) for code in sorted(await store.codes_by_use())}
    await store.close()
    return rooms


def play_to_the_end(room: Room) -> None:
    rng = Random(room.code)
    assert encode(room_info(room))
    assert not play.is_faulted(room)
    if room.phase == "lobby":
        Job(lobby.start).run(room, 0)
    elif room.is_paused:
        Job(lambda room: play.set_paused(room, False)).run(room, 0)
    while room.phase == "playing":
        take_a_turn(room, rng)
    standings = play.play_of(room).match.standings()
    assert len(standings) == len(room.roster) >= 3
    for game in whole_results(room, "Ann").games:
        found = whole_position(room, "Ann", game.match)["standings"]
        assert found == [player.place for player in game.players]
        assert found == standings or game.match < room.state.matches
