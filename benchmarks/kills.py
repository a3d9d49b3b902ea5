"""Kill the server a hundred times under load, and check that no move is lost or doubled."""

import asyncio
import random
import sqlite3
from collections import Counter
from contextlib import closing

import msgspec

from benchmarks import drumbl_load
from benchmarks.drumbl_load import Player
from benchmarks.measuring import Tally, droom_server
from droom.rooms.state import LogEntry

KILLS = 100
ROOMS = 50


async def run() -> None:
    rng, tally, resent = random.Random(1), Tally(), 0
    with droom_server() as server:
        players = await drumbl_load.open_rooms([server.port], ROOMS, tally)
        for _ in range(KILLS):
            drumbl_load.begin(players, tally)
            await asyncio.sleep(rng.uniform(0.02, 0.25))
            server.kill()
            tally.is_on = False
            # What was sent before the kill still arrives, and counts as shown.
            await asyncio.sleep(0.05)
            server.start()
            resent += sum(await asyncio.gather(*(_come_back(p, server.port) for p in players)))
            await drumbl_load.quiet(players)
        drumbl_load.close(players)
        stored = _stored_moves(server.database)
    # Each room's first command was the host's `start`.
    acknowledged = Counter(dict.fromkeys(stored, -1))
    for player in players:
        acknowledged[player.code] += player.last.ack
    if stored != acknowledged or tally.refusals:
        raise RuntimeError(
            f"stored {stored}, acknowledged {acknowledged}, {tally.refusals} refused"
        )
    print(f"{KILLS} kills, {stored.total():,} moves, {resent:,} sent again: none lost or doubled")


async def _come_back(player: Player, port: int) -> bool:
    """Reconnect, check against what was last shown, and resend whether it was stored or not."""
    shown, unanswered = player.last, player.in_flight
    await player.join(port)
    greeting = player.last
    if greeting.version <= shown.version or greeting.ack < shown.ack:
        raise RuntimeError(f"room {player.code} went back from {shown} to {greeting}")
    if unanswered:
        player.send(unanswered)
    return bool(unanswered)


def _stored_moves(path: str) -> Counter[str]:
    moves: Counter[str] = Counter()
    with closing(sqlite3.connect(path)) as database:
        for code, entry in database.execute("SELECT code, entry FROM log"):
            steps = msgspec.json.decode(entry, type=LogEntry).steps
            moves[code] += sum(step.move is not None for step in steps)
    return moves
