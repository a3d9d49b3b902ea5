"""Every command and route, in a room and a store that are as full as they may be.

Those that read a room's past are in `large_rooms`.
"""

import asyncio
from functools import partial

from benchmarks import drumbl_load
from benchmarks.growth import copy_a_room
from benchmarks.large_rooms import HALL, begin_vigil
from benchmarks.phone import Phone
from benchmarks.trials import Trials, new_trials
from droom.rooms import limits
from droom.rooms.hub import SWEEP_SECONDS
from droom.server.limits import ROOMS
from droom.server.operator import MOST_LISTED
from tests.support.operator import Operator

_THEMES = 10_000
_FINISH_ROUND = {"type": "finish_round", "serial": 1}
_ITEMS = [f"s{number}" for number in range(2000)]


async def commands() -> None:
    async with new_trials() as trials:
        await _fill(trials)
        command, (leaver, claimant) = trials.command, trials.phones[-2:]
        guest = trials.phones[2].last.member
        await trials.all_command("rename", name="Sam")
        await trials.all_command("react", reaction="wow")
        await trials.all_command("sit_out", out=True)
        await trials.all_command("sit_out", out=False)
        await trials.all_command("sign_out")
        await command("allow", items=_ITEMS)
        await command("blank", items=_ITEMS)
        await trials.measure("claim", claimant.do("claim", member=2))
        await command("approve", member=claimant.last.member, allow=False)
        await trials.measure("leave", leaver.attempt("leave"))
        trials.phones.remove(leaver)
        await command("add_person", name="Gran", partner=1)
        await command("pair", member=limits.PEOPLE_EVER, partner=None)
        await command("lock")
        await command("configure", game="droo")
        await command("start", lesson=True)
        await trials.all_command("ready")
        await trials.restart()
        await command("pause")
        await command("pause", paused=False)
        await command("set_clocks", clocks="off")
        await trials.measure("host_act", trials.host.attempt("host_act", action=_FINISH_ROUND))
        await trials.measure("all drop", _drop_guests(trials))
        await command("stand_in", member=guest)
        await command("end")
        await trials.measure("add_bot", trials.host.attempt("add_bot"))
        await command("set_family_safe", on=False)
        await command("rename", member=guest, name="Heir")
        await command("make_host", member=guest)


async def routes() -> None:
    async with new_trials() as trials:
        await _fill(trials)
        ask, crowd = trials.ask, len(trials.phones)
        for path in ("//", "//healthz", "//api/games", f"//{trials.host.code}"):
            await trials.read(path, crowd)
        for path in ("", "/invite", "/device", "/results-link", "/results"):
            await trials.read(path, crowd)
        for method, path in (("PUT", "/device"), ("DELETE", "/device"), ("POST", "/transfers")):
            asked = (ask(path, method, each.token) for each in trials.phones)
            await trials.measure(f"all: {method} {path}", *asked)
        watchers = [Phone(trials.server.port, trials.host.code, "") for _ in range(HALL)]
        await trials.measure(f"up to {limits.SOCKETS} sockets", *(each.join() for each in watchers))
        await trials.measure("POST /owner-link", ask("/owner-link", "POST"))
        await trials.measure("DELETE /results-link", ask("/results-link", "DELETE"))
        themes = "\n".join(f"The {number}th of many long themes" for number in range(_THEMES))
        upload = partial(ask, "/upload?game=droll")
        for method in ("POST", "PUT"):
            await trials.measure(f"{method} /upload", upload(method, data=themes))
        for method in ("GET", "DELETE"):
            await trials.measure(f"{method} /upload", upload(method))
        drumbl_load.close(watchers)


async def stored() -> None:
    """The routes of whoever runs the server, and the sweep for expired rooms."""
    async with new_trials() as trials:
        await trials.gather("drumbl", {}, 4)
        await trials.host.do("start")
        copy_a_room(trials.server.database, ROOMS - 100)
        key, room = Operator(trials.server).key, f"/rooms/{trials.host.code}"
        for path in ("", f"/rooms?limit={MOST_LISTED}", f"{room}/owner-link"):
            await trials.measure(f"operator {path}", trials.ask(f"//api/operator{path}", token=key))
        await trials.measure("the sweep", asyncio.sleep(SWEEP_SECONDS))
        await trials.measure("delete", trials.ask(f"//api/operator{room}", "DELETE", key))


async def _fill(trials: Trials) -> None:
    """A family-safe room, with all the people that it may have, and remember."""
    await trials.gather("vigil", {}, 1)

    async def arrive(number: int) -> Phone:
        admission = await trials.ask("/members", "POST", "none", json={"name": f"Guest {number}"})
        trials.phones.append(phone := await Phone(trials.server.port, **admission).join())
        return phone

    first = limits.PEOPLE_EVER - limits.MEMBERS + 1
    for start in range(2, first, HALL - 1):
        visitors = [await arrive(number) for number in range(start, min(start + HALL - 1, first))]
        await begin_vigil(trials.host)
        await trials.host.do("finish")
        await asyncio.gather(*(each.attempt("leave") for each in visitors))
        del trials.phones[1:]
    await trials.host.do("end")
    await trials.host.do("set_family_safe", on=True)
    guests = range(first, limits.PEOPLE_EVER)
    await trials.measure(f"{len(guests)} join at once", *map(arrive, guests))


async def _drop_guests(trials: Trials) -> None:
    drumbl_load.close(trials.phones[1:])
    await asyncio.sleep(6)
