"""Rooms of four sockets that play real Drumbl through the published protocol."""

import asyncio
import random
import time
from collections.abc import Sequence
from typing import Any

import aiohttp
import msgspec

from benchmarks.light_socket import LightSocket
from benchmarks.measuring import Tally
from tests.support.drumbl import simple_move

# Dealing thousands of rooms takes longer than an ordinary turn.
ENDLESS = {"mode": "classic", "target": 100_000, "turn_seconds": 300}
_OPENED_AT_ONCE = 25


class Message(msgspec.Struct):
    type: str
    code: str = ""
    version: int = 0
    ack: int = 0
    member: int | None = None
    phase: str = ""
    awaited: bool = False
    prompt: int | None = None
    view: msgspec.Raw = msgspec.Raw(b"null")


decode = msgspec.json.Decoder(Message).decode


def hello(token: str) -> bytes:
    """As the page says it. With an empty token, as a watcher."""
    return msgspec.json.encode(
        {"type": "hello", "protocol": 1, "token": token or None, "patches": True}
    )


class Player(LightSocket):
    def __init__(self, code: str, token: str, tally: Tally, think_seconds: float) -> None:
        super().__init__()
        self.code = code
        self.token = token
        self.last = Message("none")
        self.in_flight: bytes | None = None
        self._tally = tally
        self._think_seconds = think_seconds
        self._beat = random.Random(code).uniform(0, think_seconds)
        self._is_thinking = False
        self._sent_id = 0
        self._sent_at = 0.0

    async def join(self, port: int) -> None:
        await self.connect(port, f"/api/rooms/{self.code}/socket")

    def opened(self) -> None:
        self.send(hello(self.token))

    def received(self, message: bytes) -> None:
        update = decode(message)
        if update.code == "store_unavailable":
            self._resend()
            return
        if update.type != "update":
            self._tally.refusals += 1
            return
        self.last = update
        self.ready.set()
        if self.in_flight and update.ack >= self._sent_id:
            self.in_flight = None
            self._tally.moves += 1
            self._tally.latencies.append(time.perf_counter() - self._sent_at)
        self.take_turn()

    def take_turn(self) -> None:
        if self._tally.is_on and self.last.prompt is not None:
            if not self._think_seconds:
                self._move()
            elif not self._is_thinking:
                self._is_thinking = True
                asyncio.get_running_loop().call_later(self._until_next_beat(), self._move)

    def _until_next_beat(self) -> float:
        """Timed from the last update instead, rooms that one pause held up would stay in step."""
        least = self._think_seconds / 2
        return least + (self._beat - least - time.monotonic()) % self._think_seconds

    def command(self, **fields: Any) -> None:
        self._sent_id, self._sent_at = self.last.ack + 1, time.perf_counter()
        self.in_flight = msgspec.json.encode({"id": self._sent_id, **fields})
        self.send(self.in_flight)

    def _resend(self) -> None:
        if self.in_flight:
            self.send(self.in_flight)

    def _move(self) -> None:
        self._is_thinking = False
        if not self.in_flight and self.last.prompt is not None:
            action = simple_move(msgspec.json.decode(self.last.view))
            self.command(type="act", prompt=self.last.prompt, action=action)


async def admit(
    port: int, game: str, options: dict[str, Any], people: int
) -> tuple[str, list[str]]:
    """A new room's code, and its members' tokens."""
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", raise_for_status=True) as http:
        body = {"name": "Host", "game": game, "options": options}
        host = await (await http.post("/api/rooms", json=body)).json()
        tokens = [host["token"]]
        for number in range(1, people):
            path, name = f"/api/rooms/{host['code']}/members", {"name": f"Guest {number}"}
            tokens.append((await (await http.post(path, json=name)).json())["token"])
    return host["code"], tokens


async def open_rooms(
    ports: Sequence[int],
    count: int,
    tally: Tally,
    think_seconds: float = 0,
    *,
    split: bool = False,
) -> list[Player]:
    """Deal `count` games. Rooms take the ports in turn; if `split`, so do each room's players."""
    at_once = asyncio.Semaphore(_OPENED_AT_ONCE)

    async def open_room(number: int) -> list[Player]:
        async with at_once:
            code, tokens = await admit(ports[0], "drumbl", ENDLESS, 4)
            players = [Player(code, token, tally, think_seconds) for token in tokens]
            for seat, player in enumerate(players):
                await player.join(ports[(number + seat * split) % len(ports)])
            players[0].command(type="start")
            return players

    rooms = await asyncio.gather(*map(open_room, range(count)))
    players = [player for room in rooms for player in room]
    await quiet(players)
    return players


def begin(players: Sequence[Player], tally: Tally) -> None:
    tally.is_on = True
    for player in players:
        player.take_turn()


async def quiet(players: Sequence[Player]) -> None:
    """Wait until every command has been answered."""
    async with asyncio.timeout(60):
        for player in players:
            while player.in_flight:  # noqa: ASYNC110
                await asyncio.sleep(0.01)


def close(players: Sequence[LightSocket]) -> None:
    for player in players:
        player.close()
