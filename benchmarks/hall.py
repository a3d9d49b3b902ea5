"""Whole games of Flock and Zinger with a hundred people and a shared screen."""

import asyncio
import random
from statistics import mean

import msgspec

from benchmarks import drumbl_load
from benchmarks.bystander import bystander
from benchmarks.measuring import beside_goal, droom_server, on_its_own_core
from benchmarks.phone import Json, Phone, gather_in
from droom.games.hall.questions import deck

PEOPLE = 100
GOAL_MB = 1
# Twice as quick as the page, which saves a draft once a second.
SECONDS_A_MESSAGE = 0.5
LETTERS_A_DRAFT = 3
LIKELY = {question.text: question.also for question in deck("name-it", "en")}
STRAYS = [answers[-1].partition("/")[0] for answers in LIKELY.values()]
STOCK = [each.text for each in deck("stock", "en")]


class SharedScreen(Phone):
    def opened(self) -> None:
        self.send(msgspec.json.encode({"type": "hello", "protocol": 1, "screen": True}))


async def run() -> None:
    for game in ("flock", "zinger"):
        with droom_server() as server, on_its_own_core(server.process.pid):
            phones = await gather_in(server.port, game, {}, PEOPLE)
            screen = await SharedScreen(server.port, phones[0].code, "").join()
            for phone in phones:
                phone.received_bytes = 0
            async with bystander(server.port, server.process.pid) as wait:
                await phones[0].do("start")
                await asyncio.gather(*map(_play, phones))
            megabytes = [phone.received_bytes / 1e6 for phone in phones]
            drumbl_load.close([*phones, screen])
        most = beside_goal(max(megabytes), GOAL_MB, " MB")
        print(f"{game}: a phone receives {mean(megabytes):.2f} MB on average, and at most {most}")
        print(f"{game}: another room waits at most {wait}", flush=True)


async def _play(phone: Phone) -> None:
    rng = random.Random(phone.token)
    while True:
        await phone.until(lambda: phone.last.awaited or phone.last.phase == "finished")
        if phone.last.phase == "finished":
            return
        prompt = phone.last.prompt
        for action in _actions(phone.view, rng):
            await asyncio.sleep(rng.uniform(0, 2 * SECONDS_A_MESSAGE))
            if phone.last.prompt == prompt:
                await phone.act(action)


def _actions(view: Json, rng: random.Random) -> list[Json]:
    """In Flock, one in four gives an answer that is not a likely one."""
    if view["moves"][0]["type"] != "answer":
        return [rng.choice(view["moves"])]
    if view["phase"] == "writing":
        text = " ".join(rng.sample(STOCK, 2))[:80]
    else:
        words = STRAYS if rng.random() < 0.25 else LIKELY[view["question"]["text"]]
        text = rng.choice(rng.choice(words).split("/"))
    drafts = (text[:end] for end in range(1, len(text), LETTERS_A_DRAFT))
    return [
        *({"type": "answer", "text": draft, "draft": True} for draft in drafts),
        {"type": "answer", "text": text},
    ]
