"""One turn of party Droll: forty people draw, and then guess each other's dice."""

import asyncio
import random
from collections.abc import Iterator
from statistics import mean

from benchmarks import drumbl_load
from benchmarks.bystander import bystander
from benchmarks.measuring import beside_goal, droom_server, on_its_own_core
from benchmarks.phone import Json, Phone, gather_in

PEOPLE = 40
GOAL_MB = 2
OPTIONS = {"turns": 1, "draw_seconds": 30}
# An ordinary die: about 20 kB of lines.
LINES_A_FACE = 8
POINTS_A_LINE = 50
# Quicker than people, who spread the same messages over minutes.
SECONDS_A_MESSAGE = 0.25
WORDS = ("pirates", "the beach", "football", "winter", "a castle", "cooking", "space", "the zoo")


def scribble(rng: random.Random, points: int) -> list[int]:
    x, y, line = rng.randrange(1000), rng.randrange(1000), []
    for _ in range(points):
        x, y = (min(1000, max(0, each + rng.randint(-15, 15))) for each in (x, y))
        line += [x, y]
    return line


async def run() -> None:
    with droom_server() as server, on_its_own_core(server.process.pid):
        phones = await gather_in(server.port, "droll", OPTIONS, PEOPLE)
        for phone in phones:
            phone.received_bytes = 0
        async with bystander(server.port, server.process.pid) as wait:
            await phones[0].do("start")
            await asyncio.gather(*map(_play, phones))
        megabytes = [phone.received_bytes / 1e6 for phone in phones]
        drumbl_load.close(phones)
    most = beside_goal(max(megabytes), GOAL_MB, " MB")
    print(f"A phone receives {mean(megabytes):.2f} MB on average, and at most {most}")
    print(f"Another room waits at most {wait}")


async def _play(phone: Phone) -> None:
    rng = random.Random(phone.token)
    await phone.until(lambda: phone.view)
    while phone.last.phase != "finished":
        view = phone.view
        if not view["can_act"] or view["seat"] in view["ready"]:
            await phone.next_update()
        elif view["phase"] == "choosing":
            await phone.act({"type": "choose", "theme": 0})
        else:
            for action in _actions(view, rng):
                await asyncio.sleep(rng.uniform(0, 2 * SECONDS_A_MESSAGE))
                await phone.act(action)


def _actions(view: Json, rng: random.Random) -> Iterator[Json]:
    """All that one person does in this phase. A guess is saved twice while it is being typed."""
    if view["phase"] == "drawing":
        for face in sorted([*range(6)] * LINES_A_FACE):
            yield {"type": "stroke", "face": face, "points": scribble(rng, POINTS_A_LINE)}
    elif view["phase"] == "guessing":
        for die in view["dice"]:
            word = rng.choice(WORDS)
            for text in (word[:2], word[:4], word) if die["owner"] != view["seat"] else ():
                yield {"type": "guess", "die": die["owner"], "text": text, "typing": text != word}
    yield {"type": "ready"}
