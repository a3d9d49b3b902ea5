"""Whether a move costs more late in a game, or with many other rooms in the database."""

import sqlite3
from contextlib import closing

from benchmarks import drumbl_load
from benchmarks.measuring import Tally, droom_server, measure, on_its_own_core

ROOMS = 50
STORED_ROOMS = 40_000
LOG_ROWS_EACH = 10
SECONDS = 4
STRETCHES = 5
_COLUMNS = "version, saved_ms, lasting, opener, entry_bytes, head, body"


async def run() -> None:
    for stored in (0, STORED_ROOMS):
        with droom_server() as server, on_its_own_core(server.process.pid):
            tally = Tally()
            players = await drumbl_load.open_rooms([server.port], ROOMS, tally)
            copy_a_room(server.database, stored)
            drumbl_load.begin(players, tally)
            for _ in range(STRETCHES):
                cost = await measure(tally, [server.process.pid], SECONDS)
                length = tally.moves // ROOMS
                print(f"{stored:6,} other rooms, to move {length:5,}: {cost}", flush=True)
            drumbl_load.close(players)


def copy_a_room(path: str, copies: int) -> None:
    codes = [(f"{chr(ord('B') + number % 25)}{number}",) for number in range(copies)]
    with closing(sqlite3.connect(path)) as database:
        with database:
            room = database.execute(f"SELECT {_COLUMNS} FROM rooms").fetchone()
            (entry,) = database.execute("SELECT entry FROM log").fetchone()
            database.executemany(
                f"INSERT INTO rooms (code, {_COLUMNS}) VALUES (?{', ?' * len(room)})",
                (code + room for code in codes),
            )
            database.executemany(
                "INSERT INTO log (code, version, entry) VALUES (?, ?, ?)",
                ((*code, version, entry) for code in codes for version in range(LOG_ROWS_EACH)),
            )
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
