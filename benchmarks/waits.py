"""The longest wait of another room, during the heaviest things that one room can do."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from itertools import cycle
from typing import Any

import aiohttp
import msgspec

from benchmarks import drumbl_load
from benchmarks.bystander import Wait, bystander
from benchmarks.measuring import droom_server, on_its_own_core
from benchmarks.party import scribble
from benchmarks.phone import Json, Phone, all_hands, gather_in, start_round
from tests.support.drumbl import simple_move

PEOPLE = 100


async def roll() -> None:
    await _report("twenty tables of full dice roll", _roll_full_dice)


async def history() -> None:
    await _report("100 people open a history", _open_a_history)


async def bids() -> None:
    await _report("99 hard bots bid", _let_bots_bid)


async def lists() -> None:
    await _report("four of the largest theme lists are read", _upload_lists)


async def _report(label: str, work: Callable[[Any], Awaitable[Wait]]) -> None:
    with droom_server() as server, on_its_own_core(server.process.pid):
        print(f"While {label}, another room waits at most {await work(server)}")


def _http_as(phone: Phone, server: Any) -> aiohttp.ClientSession:
    headers = {"Authorization": f"Bearer {phone.token}"}
    return aiohttp.ClientSession(server.url, headers=headers, raise_for_status=True)


def _at_table(phone: Phone) -> Json:
    return dict((phone.view["table"] or {}).get("view") or {})


async def _move(phone: Phone, action: Json) -> bool:
    return await phone.act({"type": "move", "action": action})


async def _roll_full_dice(server: Any) -> Wait:
    phones = await gather_in(server.port, "droo", all_hands("droll"), PEOPLE)
    await phones[0].do("set_clocks", clocks="off")
    await start_round(phones)
    rng = random.Random(1)
    lines = [scribble(rng, 2000) for _ in range(30)]
    await asyncio.gather(*(_use_all_the_ink(phone, lines) for phone in phones))
    async with bystander(server.port, server.process.pid) as wait:
        await asyncio.gather(*map(_roll, phones))
    drumbl_load.close(phones)
    return wait


async def _roll(phone: Phone) -> None:
    await _move(phone, {"type": "ready"})
    await phone.until(lambda: _at_table(phone)["phase"] == "guessing")


async def _use_all_the_ink(phone: Phone, lines: list[list[int]]) -> None:
    await _move(phone, {"type": "choose", "theme": 0})
    await phone.until(lambda: _at_table(phone)["phase"] == "drawing")
    for face, line in zip(cycle(range(6)), cycle(lines), strict=False):
        if not await _move(phone, {"type": "stroke", "face": face, "points": line}):
            return


async def _open_a_history(server: Any) -> Wait:
    """Of five people's game to 2,000 points. Each reader fetches every page."""
    phones = await gather_in(server.port, "drumbl", {"mode": "classic", "target": 2000}, 5)
    await phones[0].do("start")
    await asyncio.gather(*map(_play_drumbl, phones))
    path = f"/api/rooms/{phones[0].code}/history"

    class Page(msgspec.Struct):
        next: int | None

    async with _http_as(phones[0], server) as http:

        async def read() -> None:
            after: int | None = 0
            while after is not None:
                page = await http.get(path, params={"after": after})
                after = msgspec.json.decode(await page.read(), type=Page).next

        async with bystander(server.port, server.process.pid) as wait:
            await asyncio.gather(*(read() for _ in range(PEOPLE)))
    drumbl_load.close(phones)
    return wait


async def _play_drumbl(phone: Phone) -> None:
    while phone.last.phase != "finished":
        if phone.last.prompt is None:
            await phone.next_update()
        else:
            await phone.act(simple_move(phone.view))


async def _let_bots_bid(server: Any) -> Wait:
    (host,) = await gather_in(server.port, "droo", all_hands("offerings"), 1)
    await host.do("set_clocks", clocks="off")
    for _ in range(PEOPLE - 1):
        await host.do("add_bot", level="hard")
    async with bystander(server.port, server.process.pid) as wait:
        await start_round([host])
        # Only the host's own table is left waiting.
        await host.until(lambda: host.view["table_winners"].count(None) == 1)
    host.close()
    return wait


async def _upload_lists(server: Any) -> Wait:
    (host,) = await gather_in(server.port, "droll", {}, 1)
    rng = random.Random(1)
    themes = ("".join(rng.choices("abcdeéfghilmnoprstu  ", k=56)) for _ in range(10_000))
    file = "\n".join(f"A{theme}z" for theme in themes).encode("cp1252")
    async with _http_as(host, server) as http:

        async def upload() -> None:
            await http.put(f"/api/rooms/{host.code}/upload", data=file)

        began = time.perf_counter()
        await upload()
        print(f"One list of {len(file) // 1000} kB takes {time.perf_counter() - began:.2f} s")
        async with bystander(server.port, server.process.pid) as wait:
            await asyncio.gather(*(upload() for _ in range(4)))
    host.close()
    return wait
