"""Another room's wait, and the server's memory, while a room with much in it is used."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence

from benchmarks.bystander import megabytes_of
from benchmarks.party import LINES_A_FACE, POINTS_A_LINE, WORDS, scribble
from benchmarks.phone import Phone
from benchmarks.release import last_release
from benchmarks.trials import Trials, new_trials
from droom.rooms import limits
from tests.support.server import DROOM

PARTY = 40
HALL = 100


async def bots() -> None:
    """Opening a room needs no token."""
    async with new_trials() as trials:
        listed = await (await trials.http.get("/api/games", auto_decompress=True)).json()
        for game in (each["id"] for each in listed["games"] if each["max_seats"] == HALL):
            asked = {"name": "Ann", "game": game, "bots": ["hard"] * (HALL - 1), "start": True}
            for rooms in (1, 20):
                opening = (trials.http.post("/api/rooms", json=asked) for _ in range(rooms))
                await trials.measure(f"open {rooms} of {game} with 99 bots", *opening)


async def galleries() -> None:
    """Twenty kept games of party Droll, with ordinary dice."""
    async with new_trials() as trials:
        await _fill_galleries(trials)
        await _play_droll(trials.phones, _ordinary_die, until="scoring")
        await trials.command("finish")
        await trials.read(f"/results/{limits.KEPT_GAMES}", PARTY)
        await trials.read(f"/shown?match={limits.KEPT_GAMES}", 1)
        await _all_that_reads_the_past(trials, limits.KEPT_GAMES)


async def ink() -> None:
    """One game in which each die has all the ink that it takes."""
    async with new_trials() as trials:
        await trials.gather("droll", {"turns": 1}, PARTY)
        await _play_droll(trials.phones, _full_die)
        await trials.read("/results/1", PARTY)
        await trials.read("/results/1", 600)
        await trials.read("/shown", 1)
        await _all_that_reads_the_past(trials, 1)


async def ledger() -> None:
    """As many games as a room keeps the results of."""
    async with new_trials() as trials:
        await trials.gather("vigil", {}, HALL)
        for number in range(1, limits.RECORDED_GAMES + 1):
            await begin_vigil(trials.host)
            await trials.host.do("finish")
            if number in (50, limits.RECORDED_GAMES):
                print(f"After {number} games: {megabytes_of(trials.server.process.pid):.0f} MB")
        await begin_vigil(trials.host)
        await trials.command("finish")
        await _all_that_reads_the_past(trials, limits.RECORDED_GAMES)


async def upgrade() -> None:
    """The room of `galleries`, as the last release stored it."""
    async with new_trials(command=last_release()) as trials:
        await _fill_galleries(trials)
        trials.server.command[:1] = DROOM
        await trials.restart()


async def _fill_galleries(trials: Trials) -> None:
    await trials.gather("droll", {"turns": 1}, PARTY)
    for _ in range(limits.KEPT_GAMES):
        await _play_droll(trials.phones, _ordinary_die)


async def _all_that_reads_the_past(trials: Trials, match: int) -> None:
    await trials.restart()
    await trials.read("/results", len(trials.phones))
    await trials.command("strike", match=match)
    await trials.command("set_family_safe", on=True)
    await trials.command("set_family_safe", on=False)
    await trials.command("remove", member=len(trials.phones))
    await trials.command("same_person", member=len(trials.phones) - 1, same_as=2)
    await trials.command("new_night")
    await trials.command("start")
    await trials.measure("delete the room", trials.ask(method="DELETE"))


async def begin_vigil(host: Phone) -> None:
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
