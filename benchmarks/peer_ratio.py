"""Server CPU a move beside another server's, with 200 rooms that move as fast as they can."""

import asyncio
import json
import os
import subprocess
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from benchmarks import drumbl_load
from benchmarks.light_socket import LightSocket
from benchmarks.measuring import (
    Cost,
    Tally,
    droom_server,
    measure,
    on_its_own_core,
    ratios_beside_goal,
)
from benchmarks.release import last_release
from tests.support.programs import free_port

ROOMS = 200
RUNS = 5
WARM_UP_SECONDS = 4
SECONDS = 6
PEER = Path(__file__).parent / "peer" / "server.js"


class PeerPlayer(LightSocket):
    """Speaks Socket.IO, as boardgame.io's own client does."""

    def __init__(self, match: str, seat: int, tally: Tally) -> None:
        super().__init__()
        self._match = match
        self._seat = str(seat)
        self._tally = tally
        self._move: list[object] | None = None
        self._sent_at: float | None = None

    def opened(self) -> None:
        self.send(b"40/cards,")

    def received(self, message: bytes) -> None:
        if message == b"2":
            self.send(b"3")
        elif message.startswith(b"40"):
            self._emit(["sync", self._match, self._seat, None, 4])
        elif message.startswith((b'42/cards,["sync"', b'42/cards,["update"')):
            self._see(message)

    def _see(self, message: bytes) -> None:
        self.ready.set()
        if self._sent_at is not None:
            self._tally.moves += 1
            self._tally.latencies.append(time.perf_counter() - self._sent_at)
        self._sent_at = self._move = None
        if b'"currentPlayer":"%s"' % self._seat.encode() in message:
            kind, _, state, *_ = json.loads(message.partition(b",")[2])
            state = state["state"] if kind == "sync" else state
            move = {"type": "play", "args": state["G"]["hand"][:1], "playerID": self._seat}
            action = {"type": "MAKE_MOVE", "payload": move}
            self._move = ["update", action, state["_stateID"], self._match, self._seat]
            self.take_turn()

    def take_turn(self) -> None:
        if self._tally.is_on and self._move:
            self._sent_at = time.perf_counter()
            self._emit(self._move)

    def _emit(self, event: list[object]) -> None:
        self.send(b"42/cards," + json.dumps(event).encode())


async def droom_cost(command: list[str] | None = None) -> Cost:
    with droom_server(command=command) as server:
        tally = Tally()
        players = await drumbl_load.open_rooms([server.port], ROOMS, tally)
        drumbl_load.begin(players, tally)
        cost = await _steady_cost(tally, server.process.pid)
        drumbl_load.close(players)
    return cost


async def peer_cost() -> Cost:
    port, tally = free_port(), Tally()
    environment = os.environ | {"NODE_ENV": "production"}
    node = await asyncio.create_subprocess_exec(
        "node", PEER, str(port), stdout=subprocess.PIPE, env=environment
    )
    try:
        assert node.stdout is not None
        await node.stdout.readline()
        players = [
            PeerPlayer(f"m{room}", seat, tally) for room in range(ROOMS) for seat in range(4)
        ]
        for player in players:
            await player.connect(port, "/socket.io/?EIO=4&transport=websocket")
        tally.is_on = True
        for player in players:
            player.take_turn()
        cost = await _steady_cost(tally, node.pid)
        drumbl_load.close(players)
    finally:
        node.kill()
        await node.wait()
    return cost


async def _steady_cost(tally: Tally, pid: int) -> Cost:
    with on_its_own_core(pid):
        await asyncio.sleep(WARM_UP_SECONDS)
        return await measure(tally, [pid], SECONDS)


async def _compare(name: str, other: Callable[[], Awaitable[Cost]], goal: float) -> None:
    ratios = []
    for _ in range(RUNS):
        ours, theirs = await droom_cost(), await other()
        ratios.append(ours.us_a_move / theirs.us_a_move)
        print(f"{'Droom':12} {ours}\n{name:12} {theirs}", flush=True)
    print(f"Ratio of CPU a move: {ratios_beside_goal(ratios, goal)}")


async def peer() -> None:
    await _compare("boardgame.io", peer_cost, 1)


async def release() -> None:
    await _compare("1.1.0", partial(droom_cost, last_release()), 1.1)
