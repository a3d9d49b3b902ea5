"""Another room's wait, and the server's memory, while a room with much in it is used."""

import asyncio
import random
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any

import aiohttp

from benchmarks import drumbl_load
from benchmarks.bystander import bystander, megabytes_of
from benchmarks.measuring import droom_server, on_its_own_core
from benchmarks.party import LINES_A_FACE, POINTS_A_LINE, WORDS, scribble
from benchmarks.phone import Json, Phone, gather_in
from droom.rooms import limits

PARTY = 40
HALL = 100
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

    async def ask(self, path: str = "", method: str = "GET", body: Json | None = None) -> None:
        headers = {"Authorization": f"Bearer {self.host.token}"}
        url = f"/api/rooms/{self.host.code}{path}"
        async with self.http.request(method, url, json=body, headers=headers) as answer:
            async for _ in answer.content.iter_any():
                pass

    async def read(self, path: str, readers: int) -> None:
        async def read_or_give_up() -> None:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.ask(path), _PATIENCE_SECONDS)

        await self.measure(f"{readers} read {path}", *(read_or_give_up() for _ in range(readers)))

    async def command(self, name: str, **fields: Any) -> None:
        await self.measure(name, self.host.do(name, **fields))

    async def restart(self) -> None:
        drumbl_load.close(self.phones)
        self.server.crash_and_restart()
        await self.measure("first opening after a restart", *(each.join() for each in self.phones))

    async def all_that_reads_the_past(self, match: int) -> None:
        await self.restart()
        await self.read("/results", len(self.phones))
        await self.command("strike", match=match)
        await self.command("set_family_safe", on=True)
        await self.command("set_family_safe", on=False)
        await self.command("remove", member=len(self.phones))
        await self.command("same_person", member=len(self.phones) - 1, same_as=2)
        await self.command("new_night")
        await self.command("start")
        await self.measure("delete the room", self.ask(method="DELETE"))


@asynccontextmanager
async def _trials() -> AsyncIterator[Trials]:
    with droom_server() as server:
        async with aiohttp.ClientSession(
            server.url,
            raise_for_status=True,
            auto_decompress=False,
            connector=aiohttp.TCPConnector(limit=0, force_close=True),
        ) as http:
            trials = Trials(server, http)
            yield trials
            drumbl_load.close(trials.phones)


async def bots() -> None:
    """Opening a room needs no token."""
    async with _trials() as trials:
        listed = await (await trials.http.get("/api/games", auto_decompress=True)).json()
        for game in (each["id"] for each in listed["games"] if each["max_seats"] == HALL):
            asked = {"name": "Ann", "game": game, "bots": ["hard"] * (HALL - 1), "start": True}
            for rooms in (1, 20):
                opening = (trials.http.post("/api/rooms", json=asked) for _ in range(rooms))
                await trials.measure(f"open {rooms} of {game} with 99 bots", *opening)


async def galleries() -> None:
    """Twenty kept games of party Droll, with ordinary dice."""
    async with _trials() as trials:
        await trials.gather("droll", {"turns": 1}, PARTY)
        for _ in range(limits.KEPT_GAMES):
            await _play_droll(trials.phones, _ordinary_die)
        await _play_droll(trials.phones, _ordinary_die, until="scoring")
        await trials.command("finish")
        await trials.read(f"/results/{limits.KEPT_GAMES}", PARTY)
        await trials.read(f"/shown?match={limits.KEPT_GAMES}", 1)
        await trials.all_that_reads_the_past(limits.KEPT_GAMES)


async def ink() -> None:
    """One game in which each die has all the ink that it takes."""
    async with _trials() as trials:
        await trials.gather("droll", {"turns": 1}, PARTY)
        await _play_droll(trials.phones, _full_die)
        await trials.read("/results/1", PARTY)
        await trials.read("/results/1", 600)
        await trials.read("/shown", 1)
        await trials.all_that_reads_the_past(1)


async def ledger() -> None:
    """As many games as a room keeps the results of."""
    async with _trials() as trials:
        await trials.gather("vigil", {}, HALL)
        for number in range(1, limits.RECORDED_GAMES + 1):
            await _begin_vigil(trials.host)
            await trials.host.do("finish")
            if number in (50, limits.RECORDED_GAMES):
                print(f"After {number} games: {megabytes_of(trials.server.process.pid):.0f} MB")
        await _begin_vigil(trials.host)
        await trials.command("finish")
        await trials.all_that_reads_the_past(limits.RECORDED_GAMES)


async def people() -> None:
    """A family-safe room that is as full as it may be."""
    async with _trials() as trials:
        await trials.gather("droo", {}, 1)
        await trials.host.do("set_family_safe", on=True)
        names = ({"name": f"Guest {number}"} for number in range(limits.MEMBERS - 1))
        url = f"/api/rooms/{trials.host.code}/members"

        async def arrive(name: Json) -> None:
            admission = await (await trials.http.post(url, json=name)).json()
            trials.phones.append(await Phone(trials.server.port, **admission).join())

        await trials.measure(f"{limits.MEMBERS} join at once", *map(arrive, names))
        await trials.read("", limits.MEMBERS)
        await trials.read("/invite", limits.MEMBERS)
        for name, fields in (("rename", {"name": "Sam"}), ("react", {"reaction": "wow"})):
            await trials.measure(f"all {name}", *(p.do(name, **fields) for p in trials.phones))
        await trials.command("allow", items=[f"s{number}" for number in range(2000)])
        await trials.command("start", lesson=True)
        await trials.measure("all ready", *(each.do("ready") for each in trials.phones))
        await trials.restart()


async def _begin_vigil(host: Phone) -> None:
    await host.do("start")
    await host.until(lambda: host.last.prompt is not None)
    await host.act({"type": "stay"})


Drawing = Callable[[Phone, random.Random], Awaitable[None]]


async def _ordinary_die(phone: Phone, rng: random.Random) -> None:
    faces = [[scribble(rng, POINTS_A_LINE) for _ in range(LINES_A_FACE)] for _ in range(6)]
    await phone.act({"type": "fill", "drawings": faces})


async def _full_die(phone: Phone, rng: random.Random) -> None:
    face = 0
    while await phone.act({"type": "stroke", "face": face % 6, "points": scribble(rng, 2000)}):
        face += 1
    await phone.act({"type": "ready"})


async def _play_droll(phones: Sequence[Phone], draw: Drawing, until: str = "over") -> None:
    async def play(phone: Phone, version: int) -> None:
        rng = random.Random(phone.token)
        await phone.until(lambda: phone.last.version >= version)
        while phone.last.phase != "finished" and (view := phone.view)["phase"] != until:
            if not view["can_act"] or view["seat"] in view["ready"]:
                await phone.next_update()
            elif view["phase"] == "choosing":
                await phone.act({"type": "choose", "theme": 0})
            elif view["phase"] == "drawing":
                await draw(phone, rng)
            else:
                for die in view["dice"] if view["phase"] == "guessing" else ():
                    await phone.act(
                        {"type": "guess", "die": die["owner"], "text": rng.choice(WORDS)}
                    )
                await phone.act({"type": "ready"})

    await phones[0].do("start")
    await asyncio.gather(*(play(phone, phones[0].last.version) for phone in phones))
