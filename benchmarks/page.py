"""What a newcomer waits for on a slow network with an empty cache, beside the last release."""

import asyncio
import time
from statistics import median
from typing import NamedTuple

from playwright.async_api import Browser, async_playwright

from benchmarks.measuring import droom_server, ratios_beside_goal
from benchmarks.release import last_release
from tests.support.chromium import launch_options

RUNS = 5
GOAL = 1
READING_SECONDS = 3
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 200_000,
    "uploadThroughput": 94_000,
}
PLAY = ".shell-ways .primary"
CARD = ".drumbl-hand button"


class Visit(NamedTuple):
    home_seconds: float
    hand_seconds: float
    home_requests: float
    home_kb: float
    all_kb: float

    def __str__(self) -> str:
        return (
            f"home page {self.home_seconds:.2f} s ({self.home_requests:.0f} requests,"
            f" {self.home_kb:.0f} kB), dealt hand {self.hand_seconds:.2f} s"
            f" ({self.all_kb:.0f} kB in all)"
        )


async def run() -> None:
    with droom_server() as ours, droom_server(command=last_release()) as last:
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(**launch_options())
            # The first pair is left out: a server compresses each file when it is first asked for.
            _, *pairs = [
                (await _visit(browser, ours.url), await _visit(browser, last.url))
                for _ in range(RUNS + 1)
            ]
    for label, visits in zip(("This", "1.1.0"), zip(*pairs, strict=True), strict=True):
        print(f"{label:>5}: {Visit(*map(median, zip(*visits, strict=True)))}")
    ratios = [sum(now[:2]) / sum(then[:2]) for now, then in pairs]
    print(f"Ratio of waiting: {ratios_beside_goal(ratios, GOAL)}")


async def _visit(browser: Browser, url: str) -> Visit:
    async with await browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = await context.new_page()
        device, sizes = await context.new_cdp_session(page), []
        device.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        await device.send("Network.enable")
        await device.send("Network.emulateNetworkConditions", NETWORK)

        async def seconds_until(selector: str, began: float) -> float:
            # A locator would look only every half second by then.
            await page.wait_for_function("(it) => document.querySelector(it)", arg=selector)
            return time.perf_counter() - began

        began = time.perf_counter()
        await page.goto(url, wait_until="commit")
        home_seconds = await seconds_until(PLAY, began)
        for_home = list(sizes)
        await asyncio.sleep(READING_SECONDS)
        began = time.perf_counter()
        await page.dispatch_event(PLAY, "click")
        hand_seconds = await seconds_until(CARD, began)
    return Visit(home_seconds, hand_seconds, len(for_home), sum(for_home) / 1e3, sum(sizes) / 1e3)
