"""Trying things on one room, with another room's wait and the server's memory for each."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from typing import Any

import aiohttp

from benchmarks import drumbl_load
from benchmarks.bystander import bystander
from benchmarks.measuring import droom_server, on_its_own_core
from benchmarks.phone import Json, Phone, gather_in

_AFTERMATH_SECONDS = 0.5
_PATIENCE_SECONDS = 30


class Trials:
    """A server, and the phones of the room that is tried on it."""

    def __init__(self, server: Any, http: aiohttp.ClientSession) -> None:
        self.server = server
        self.http = http
        self.phones: list[Phone] = []

    @property
    def host(self) -> Phone:
        return self.phones[0]

    async def gather(self, game: str, options: Json, people: int) -> None:
        self.phones = await gather_in(self.server.port, game, options, people)
        await self.host.do("set_clocks", clocks="off")

    async def measure(self, label: str, *work: Awaitable[object]) -> None:
        pid = self.server.process.pid
        with on_its_own_core(pid):
            async with bystander(self.server.port, pid) as wait:
                await asyncio.gather(*work)
                await asyncio.sleep(_AFTERMATH_SECONDS)
        print(f"{label:>44}: {wait}", flush=True)

    async def ask(self, path: str = "", method: str = "GET", token: str = "", **body: Any) -> Any:
        """A path in the room, or from the root if it begins with two slashes."""
        headers = {"Authorization": f"Bearer {token or self.host.token}"}
        url = path[1:] if path.startswith("//") else f"/api/rooms/{self.host.code}{path}"
        async with self.http.request(method, url, headers=headers, **body) as answer:
            if answer.status == HTTPStatus.CREATED:
                return await answer.json()
            async for _ in answer.content.iter_any():
                pass
            return None

    async def read(self, path: str, readers: int) -> None:
        async def read_or_give_up() -> None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.ask(path), _PATIENCE_SECONDS)

        await self.measure(f"{readers} read {path}", *(read_or_give_up() for _ in range(readers)))

    async def command(self, name: str, /, **fields: Any) -> None:
        await self.measure(name, self.host.do(name, **fields))

    async def all_command(self, name: str, /, **fields: Any) -> None:
        await self.measure(f"all: {name}", *(each.do(name, **fields) for each in self.phones))

    async def restart(self) -> None:
        drumbl_load.close(self.phones)
        self.server.crash_and_restart()
        await self.measure("first opening after a restart", *(each.join() for each in self.phones))


@asynccontextmanager
async def new_trials(**details: Any) -> AsyncIterator[Trials]:
    with droom_server(**details) as server:
        async with aiohttp.ClientSession(
            server.url,
            raise_for_status=True,
            auto_decompress=False,
            connector=aiohttp.TCPConnector(limit=0, force_close=True),
        ) as http:
            trials = Trials(server, http)
            yield trials
            drumbl_load.close(trials.phones)
