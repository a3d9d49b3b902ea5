"""A whole game of Droll for a crowd: the most with dice of their own, and a hundred in crews."""

import asyncio
import random
from collections.abc import Iterator
from statistics import mean

from benchmarks import drumbl_load
from benchmarks.bystander import bystander
from benchmarks.measuring import beside_goal, droom_server, on_its_own_core
from benchmarks.phone import Json, Phone, all_hands, gather_in, start_round
from droom.games.droll.words import deck

GOAL_MB = 1
# An ordinary die: about 20 kB of lines.
LINES_A_FACE = 8
POINTS_A_LINE = 50
# Quicker than people, who spread the same messages over minutes.
SECONDS_A_MESSAGE = 0.25
WORDS = [theme.text for theme in deck("en")[:60]]


def scribble(rng: random.Random, points: int) -> list[int]:
    x, y, line = rng.randrange(1000), rng.randrange(1000), []
    for _ in range(points):
        x, y = (min(1000, max(0, each + rng.randint(-15, 15))) for each in (x, y))
        line += [x, y]
    return line


async def run() -> None:
    await _measure("40 people", "droll", {}, 40)
    await _measure("100 people", "droll", {}, 100)
    await _measure("100 people in five teams", "droo", all_hands("droll"), 100)


async def _measure(who: str, game: str, options: Json, people: int) -> None:
    with droom_server() as server, on_its_own_core(server.process.pid):
        phones = await gather_in(server.port, game, options, people)
        for phone in phones:
            phone.received_bytes = 0
        async with bystander(server.port, server.process.pid) as wait:
            await (start_round(phones) if game == "droo" else phones[0].do("start"))
            await asyncio.gather(*(_play(phone, game == "droo") for phone in phones))
        megabytes = [phone.received_bytes / 1e6 for phone in phones]
        drumbl_load.close(phones)
    most = beside_goal(max(megabytes), GOAL_MB, " MB")
    print(f"{who}: a phone receives {mean(megabytes):.2f} MB on average, and at most {most}")
    print(f"  Another room waits at most {wait}", flush=True)


async def _play(phone: Phone, is_held: bool) -> None:
    rng = random.Random(phone.token)
    await phone.until(lambda: phone.view)
    while table := phone.view["table"] if is_held else {"view": phone.view}:
        if (view := table["view"])["phase"] == "finished":
            break
        if not view["can_act"] or view["seat"] in view["ready"]:
            await phone.next_update()
            continue
        for action in _actions(view, rng):
            await asyncio.sleep(rng.uniform(0, 2 * SECONDS_A_MESSAGE))
            await phone.act({"type": "move", "action": action} if is_held else action)
    # The answer comes after the gallery.
    await phone.attempt("act", prompt=0, action={"type": "ready"})


def _actions(view: Json, rng: random.Random) -> Iterator[Json]:
    """All that one person does in this phase. A guess is saved twice while it is being typed."""
    if view["phase"] == "choosing":
        yield {"type": "choose", "theme": 0}
        return
    if view["phase"] == "drawing":
        for face in sorted([*range(view["faces"])] * LINES_A_FACE):
            yield {"type": "stroke", "face": face, "points": scribble(rng, POINTS_A_LINE)}
    elif view["phase"] == "guessing":
        for die in view["dice"]:
            word = rng.choice(WORDS)
            for text in (word[:2], word[:4], word) if die["may_guess"] else ():
                yield {"type": "guess", "die": die["owner"], "text": text, "typing": text != word}
    yield {"type": "ready"}
