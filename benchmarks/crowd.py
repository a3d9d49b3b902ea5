"""One room of a hundred people in five teams, all playing Drumbl at once at twenty tables."""

import asyncio
import random
import time

import msgspec
import psutil

from benchmarks import drumbl_load
from benchmarks.light_socket import LightSocket
from benchmarks.measuring import Tally, droom_server, measure, on_its_own_core
from droom.engine import find_game

PEOPLE = 100
THINK_SECONDS = 1.0
SECONDS = 30
DROO = find_game("droo")


class Member(LightSocket):
    """Votes for Drumbl whenever it can, and otherwise makes any move that it is offered."""

    def __init__(self, token: str, tally: Tally) -> None:
        super().__init__()
        self.updates = self.received_bytes = 0
        self._token = token
        self._tally = tally
        self._rng = random.Random(token)
        self._update = b""
        self._sent: tuple[int, float] | None = None
        self._is_thinking = False

    def opened(self) -> None:
        self.send(msgspec.json.encode({"type": "hello", "protocol": 1, "token": self._token}))

    def received(self, message: bytes) -> None:
        self.ready.set()
        self.updates += 1
        self.received_bytes += len(message)
        heard = msgspec.json.decode(message, type=drumbl_load.Message)
        if heard.type == "update":
            self._update = message
        if self._sent and (heard.type == "refused" or heard.ack >= self._sent[0]):
            self._tally.moves += heard.type == "update"
            self._tally.latencies.append(time.perf_counter() - self._sent[1])
            self._sent = None
        if b'"awaited":true' in self._update and not (self._sent or self._is_thinking):
            self._is_thinking = True
            asyncio.get_running_loop().call_later(
                self._rng.uniform(0, 2 * THINK_SECONDS), self._move
            )

    def _move(self) -> None:
        self._is_thinking = False
        update = msgspec.json.decode(self._update)
        if update["awaited"]:
            moves = DROO.moves(msgspec.convert(update["view"], DROO.view_type, str_keys=True))
            wanted = [move for move in moves if b'"drumbl"' in msgspec.json.encode(move)]
            self._sent = (update["ack"] + 1, time.perf_counter())
            action = wanted[-1] if wanted else self._rng.choice(moves)
            act = {"type": "act", "id": self._sent[0], "prompt": update["prompt"], "action": action}
            self.send(msgspec.json.encode(act))


async def run() -> None:
    with droom_server() as server, on_its_own_core(server.process.pid):
        process, tally = psutil.Process(server.process.pid), Tally()
        empty = process.memory_info().rss
        options = {"teams": 5, "all_hands": True}
        code, tokens = await drumbl_load.admit(server.port, "droo", options, PEOPLE)
        people = [Member(token, tally) for token in tokens]
        for person in people:
            await person.connect(server.port, f"/api/rooms/{code}/socket")
        people[0].send(b'{"type": "start", "id": 1}')
        # The votes and the line-up come first.
        await asyncio.sleep(10 * THINK_SECONDS)
        for person in people:
            person.updates = person.received_bytes = 0
        cost = await measure(tally, [process.pid], SECONDS)
        updates = sum(person.updates for person in people)
        size = sum(person.received_bytes for person in people) / updates
        mib = (process.memory_info().rss - empty) / 2**20
        drumbl_load.close(people)
    print(f"{cost}\n{updates / cost.moves:.1f} updates of {size:,.0f} bytes a move, {mib:.1f} MiB")
