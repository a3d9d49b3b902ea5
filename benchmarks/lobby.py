"""The bytes that a crowd's phones receive while it gathers, and when its Wi-Fi blinks."""

import asyncio
import random
from collections.abc import Sequence

import aiohttp

from benchmarks import drumbl_load
from benchmarks.measuring import droom_server
from benchmarks.phone import Phone, gather_in

CROWDS = (10, 100)
JOINS_A_SECOND = 2
# Phones notice the loss, and find the network again, each in their own time.
BLINK_SECONDS = 3
SETTLING_SECONDS = 3


async def run() -> None:
    for people in CROWDS:
        with droom_server() as server:
            phones = await _arrive(server.port, people)
            print(f"{people:3} join: {phones[0].received_bytes / 1e3:,.0f} kB to the host's page")
            print(f"{people:3} drop and return: {await _blink(phones) / 1e6:,.2f} MB in all")
            drumbl_load.close(phones)


async def _arrive(port: int, people: int) -> list[Phone]:
    phones = await gather_in(port, "droo", {}, 1)
    code = phones[0].code
    async with aiohttp.ClientSession(f"http://127.0.0.1:{port}", raise_for_status=True) as http:
        for number in range(1, people):
            await asyncio.sleep(1 / JOINS_A_SECOND)
            joined = await http.post(f"/api/rooms/{code}/members", json={"name": f"Guest {number}"})
            phones.append(await Phone(port, code, (await joined.json())["token"]).join())
    await asyncio.sleep(SETTLING_SECONDS)
    return phones


async def _blink(phones: Sequence[Phone]) -> int:
    rng = random.Random(1)
    before = sum(phone.received_bytes for phone in phones)

    async def drop_and_return(phone: Phone) -> None:
        await asyncio.sleep(rng.uniform(0, BLINK_SECONDS))
        phone.close()
        await asyncio.sleep(rng.uniform(0.1, BLINK_SECONDS))
        await phone.join()

    await asyncio.gather(*map(drop_and_return, phones))
    await asyncio.sleep(SETTLING_SECONDS)
    return sum(phone.received_bytes for phone in phones) - before
