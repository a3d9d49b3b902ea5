"""The page's longest task on a slow phone, in its busiest scenes, and its work at rest."""

import asyncio
import json
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.measuring import beside_goal, droom_server
from droom.games.droll.doodles import draw_clues
from tests.browser.droll.hands import finger_drag
from tests.browser.droll.seats import FRAME, PAD, all_act
from tests.browser.drumbl.seats import move, sit, some_cards
from tests.browser.hall import positions
from tests.browser.harness import PHONE, Devices
from tests.games.drumbl.positions import deal
from tests.games.hall.tables import answer
from tests.games.hall.tables import sit as sit_in_a_hall
from tests.support.chromium import launch_options

SLOWDOWN = 6
GOAL_MS = 100
PEOPLE = 40
HALL = 100
SETTLING_MS = 1000
REST_MS = 1000
DRAWING_WORK = {"FireAnimationFrame", "TimerFire", "UpdateLayoutTree", "Layout", "Paint"}
CARD_CORNER = """() => {
    const box = document.querySelector(".playable[data-card=red-1]")?.getBoundingClientRect();
    return box && [box.x + 22, box.y + 22];
}"""


async def run() -> None:
    await asyncio.to_thread(_play)


def _play() -> None:
    with droom_server(pace=1) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        for game in (_drumbl, _droll, _flock, _zinger):
            devices = Devices(browser)
            game(devices, server)
            devices.close()


def _drumbl(devices: Any, server: Any) -> None:
    hands = [f"red-1 red-1 {some_cards(38)}", f"red-2 red-2 swap {some_cards(40, 2)}"]
    table = deal([*hands, "red-4 red-4 red-6 blue-1"], turn_seconds=0)
    table.state.turn = 1
    page, others = sit(devices, server, table, size=PHONE, motion=True)
    once_round: list[Callable[[], object]] = [
        lambda: move(others[1], card="red-2"),
        lambda: move(others[2], card="red-4"),
        lambda: page.touchscreen.tap(*page.wait_for_function(CARD_CORNER).json_value()),
    ]
    steps = 2 * once_round
    steps.append(lambda: move(others[1], card="swap", colour="red", target=0))
    with _watching(page, "A hand of 40 cards"):
        for step in steps:
            step()
            page.wait_for_timeout(700)


def _droll(devices: Any, server: Any) -> None:
    rng = Random(0)
    names = [f"Guest {number}" for number in range(PEOPLE)]
    people = server.party("droll", {"turns": 1}, names, start=False)
    host, me = people[0], people[-1]
    host.do("set_clocks", clocks="off")
    host.do("start")
    all_act(people, {"type": "choose", "theme": 0})
    themes = [person.view["card"][0] for person in people]
    for seat, person in enumerate(people[:-1]):
        all_act([person], {"type": "fill", "drawings": draw_clues(seat, rng)})
    page = devices.enter(server, host.code, me.token, PHONE, motion=True)

    def move_on() -> None:
        decision = host.catch_up()["view"]["desk"]["decision"]
        host.do("host_act", action={"type": "move_on", "decision": decision})

    page.locator(PAD).wait_for()
    with _watching(page, "Drawing a line"):
        loops = [(0.5 + 0.3 * math.cos(n / 5), 0.5 + 0.3 * math.sin(n / 7)) for n in range(60)]
        finger_drag(page, PAD, loops)

    move_on()
    for seat, person in enumerate(people[:-1]):
        for owner in (die["owner"] for die in person.catch_up()["view"]["dice"]):
            text = themes[owner] if rng.random() < 0.4 else f"guess {rng.randrange(PEOPLE)}"
            if owner != seat:
                person.act({"type": "guess", "die": owner, "text": text})
    page.locator(".droll-guess").first.wait_for()
    page.locator(".droll-cry").wait_for(state="hidden")
    with _watching(page, "Walking round six dice"):
        finger_drag(page, FRAME, [(0.1 + n / 40, 0.5) for n in range(30)])

    with _watching(page, f"A reveal for {PEOPLE} people"):
        for _ in range(2):
            move_on()
            page.wait_for_timeout(host.view["showing"]["build_up_ms"] + 1000)
    page.locator(".droll-cheer").wait_for()


def _flock(devices: Any, server: Any) -> None:
    table = sit_in_a_hall("flock", HALL, timing=positions.SLOW)
    answer(table, *positions.flock_answers(HALL)[1:], first=1)
    code, tokens = positions.put(server, table)
    page = devices.enter(server, code, tokens[0], PHONE, motion=True)
    page.locator(".hall-form .field").fill("banana")
    with _watching(page, f"{HALL} animals run to their flocks, and back"):
        page.keyboard.press("Enter")
        page.wait_for_timeout(17_000)
    page.get_by_text("Question 2/8").wait_for()


def _zinger(devices: Any, server: Any) -> None:
    table = positions.zinger(HALL, "final")
    positions.all_vote(table, but=0)
    code, tokens = positions.put(server, table)
    page = devices.enter(server, code, tokens[0], PHONE, motion=True)
    page.locator(".zinger-card[aria-disabled=false]").first.focus()
    with _watching(page, f"Zinger's count for {HALL} people"):
        page.keyboard.press("Enter")
        page.wait_for_timeout(23_000)
    page.get_by_text("Round 2/3").wait_for()


@contextmanager
def _watching(page: Page, scene: str) -> Iterator[None]:
    # Sound starts at the first touch or key, and Playwright's own script at the first measuring.
    page.keyboard.press("Shift")
    page.locator("main").bounding_box()
    page.wait_for_timeout(SETTLING_MS)
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    with _tracing(page) as busy:
        yield
        page.wait_for_timeout(SETTLING_MS)
    device.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.wait_for_timeout(REST_MS)
    with _tracing(page) as resting:
        page.wait_for_timeout(REST_MS)
    tasks_ms = [event["dur"] / 1000 for event in busy if event["name"] == "RunTask"]
    print(
        f"{scene}: longest task {beside_goal(max(tasks_ms), GOAL_MS, ' ms')},"
        f" {sum(ms > GOAL_MS for ms in tasks_ms)} of {len(tasks_ms):,} over the goal;"
        f" then {sum(event['name'] in DRAWING_WORK for event in resting)} timers, frames,"
        " layouts or paints in a second at rest",
        flush=True,
    )


@contextmanager
def _tracing(page: Page) -> Iterator[list[dict[str, Any]]]:
    """Afterwards, the list holds what the page's main thread did."""
    browser = page.context.browser
    assert browser
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    found: list[dict[str, Any]] = []
    yield found
    events = json.loads(browser.stop_tracing())["traceEvents"]
    main = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    found += (event for event in events if (event["pid"], event["tid"]) in main and "dur" in event)
