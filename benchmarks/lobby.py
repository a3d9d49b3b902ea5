"""The bytes that a crowd's phones receive while it gathers, and when its Wi-Fi blinks."""

import asyncio
import random
from collections.abc import Sequence

import aiohttp

from benchmarks import drumbl_load
from benchmarks.measuring import beside_goal, droom_server
from benchmarks.phone import Phone, gather_in

CROWDS = (10, 100)
JOINS_A_SECOND = 2
JOINING_GOAL_KB = 200
BLINK_GOAL_MB = 5
# Phones notice the loss, and find the network again, each in their own time.
BLINK_SECONDS = 3
SETTLING_SECONDS = 3


async def run() -> None:
    for people in CROWDS:
        with droom_server() as server:
            phones = await _arrive(server.port, people)
            joining = beside_goal(phones[0].received_bytes / 1e3, JOINING_GOAL_KB, " kB")
            print(f"{people:3} join, and the host's page receives {joining}", flush=True)
            blink = beside_goal(await _blink(phones) / 1e6, BLINK_GOAL_MB, " MB")
            print(f"{people:3} drop and return, and all pages receive {blink}", flush=True)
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
