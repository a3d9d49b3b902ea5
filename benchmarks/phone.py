"""A person's page, as far as the server can tell."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Self

import msgspec

from benchmarks import drumbl_load
from benchmarks.light_socket import LightSocket

PATIENCE_SECONDS = 120

Json = dict[str, Any]


class Phone(LightSocket):
    def __init__(self, port: int, code: str, token: str) -> None:
        super().__init__()
        self.port = port
        self.code = code
        self.token = token
        self.last = drumbl_load.Message("none")
        self._refusal: bytes | None = None
        self._news = asyncio.Event()

    async def join(self) -> Self:
        return await self.connect(self.port, f"/api/rooms/{self.code}/socket")

    def opened(self) -> None:
        self.send(drumbl_load.hello(self.token))

    def received(self, message: bytes) -> None:
        if message.startswith(b'{"type":"update"'):
            self.last = drumbl_load.decode(message)
            self.ready.set()
        elif message.startswith((b'{"type":"refused"', b'{"type":"closed"')):
            self._refusal = message
        self._news.set()

    @property
    def view(self) -> Json:
        return dict(msgspec.json.decode(self.last.view) or {})

    async def until(self, holds: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not holds():
                self._news.clear()
                await self._news.wait()

    async def next_update(self) -> None:
        seen = self.last
        await self.until(lambda: self.last is not seen)

    async def attempt(self, command: str, **fields: Any) -> bytes | None:
        """Returns the refusal, or the reason for closing, if there is one."""
        command_id, self._refusal = self.last.ack + 1, None
        self.send(msgspec.json.encode({"type": command, "id": command_id, **fields}))
        await self.until(lambda: self.last.ack >= command_id or self._refusal)
        return self._refusal

    async def do(self, command: str, **fields: Any) -> None:
        if refusal := await self.attempt(command, **fields):
            raise RuntimeError(refusal.decode())

    async def act(self, action: Json) -> bool:
        """False if it was refused, as when the game had moved on."""
        prompt = self.last.prompt
        return prompt is not None and not await self.attempt("act", prompt=prompt, action=action)

    async def reach_a_table(self) -> None:
        """In Droo, vote for whatever comes first until the round begins."""
        await self.until(lambda: self.view)
        while (view := self.view)["phase"] != "playing":
            ballot = view["ballot"]
            if view["can_ready"]:
                await self.act({"type": "ready"})
            elif not (ballot and ballot["can_vote"] and ballot["mine"] is None):
                await self.next_update()
            elif ballot["games"]:
                await self.act({"type": "vote_game", "game": ballot["games"][0]["offer"]["game"]})
            else:
                await self.act({"type": "vote_player", "seat": ballot["players"][0]["seat"]})


async def gather_in(port: int, game: str, options: Json, people: int) -> list[Phone]:
    """A new room's phones, the host's first."""
    code, tokens = await drumbl_load.admit(port, game, options, people)
    return [await Phone(port, code, token).join() for token in tokens]


def all_hands(game: str) -> Json:
    """Droo's options for one round of this game, with everyone at a table."""
    return {"teams": 5, "all_hands": True, "rounds": 1, "games": [game]}


async def start_round(phones: Sequence[Phone]) -> None:
    await phones[0].do("start")
    await asyncio.gather(*(phone.reach_a_table() for phone in phones))
