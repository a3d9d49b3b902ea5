"""Take the README's picture, docs/screens.webp. Run it as `python -m scripts.take_screens`."""

import base64
import os
from pathlib import Path
from random import Random
from typing import Any

from playwright.sync_api import Page, sync_playwright

from benchmarks.measuring import droom_server
from droom.games.droll.doodles import draw_clues
from tests.browser.droll.seats import all_act
from tests.browser.drumbl.seats import sit
from tests.browser.hall import positions
from tests.browser.harness import PHONE, TV, Devices
from tests.games.drumbl.positions import deal
from tests.games.hall.tables import answer
from tests.games.hall.tables import sit as sit_in_a_hall
from tests.support.chromium import launch_options
from tests.support.planting import plant

PICTURE = Path(__file__).parent.parent / "docs" / "screens.webp"
NAMES = [
    *("Ann", "Kofi", "Mei", "Gran", "Luca", "Priya", "Tom", "Zoë", "Omar", "Ida", "Ben", "Noor"),
    *("Sam", "Eva", "Raj", "Lily", "Finn", "Ada", "Leo", "Mum", "Jo", "Hugo", "Nina", "Max"),
    *("Rosa", "Theo", "Dad", "Yuki"),
]
ANSWERS = {"banana": 11, "sun": 7, "lemon": 4, "rubber duck": 3, "cheese": 2, "Dad's teeth": 1}
SETTLING_MS = 3000

FRAME_SIDE_BY_SIDE = """async (shots) => {
    const [height, rim, gap] = [900, 12, 28];
    const load = (shot) => fetch(`data:image/png;base64,${shot}`).then((got) => got.blob());
    const screens = await Promise.all(shots.map(async (x) => createImageBitmap(await load(x))));
    const widths = screens.map((screen) => Math.round((height * screen.width) / screen.height));
    const canvas = document.createElement("canvas");
    canvas.width = widths.reduce((sum, width) => sum + width + 2 * rim + gap, -gap);
    canvas.height = height + 2 * rim;
    const brush = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
    screens.forEach((screen, at) => {
        const [width, radius] = [widths[at], widths[at] < height ? 30 : 10];
        brush.save();
        brush.beginPath();
        brush.roundRect(1, 1, width + 2 * rim - 2, height + 2 * rim - 2, radius + rim);
        Object.assign(brush, { fillStyle: "#0e0908", strokeStyle: "#6b584c", lineWidth: 2 });
        brush.fill();
        brush.stroke();
        brush.beginPath();
        brush.roundRect(rim, rim, width, height, radius);
        brush.clip();
        brush.drawImage(screen, rim, rim, width, height);
        brush.restore();
        brush.translate(width + 2 * rim + gap, 0);
    });
    return canvas.toDataURL("image/webp", 0.88).split(",")[1];
}"""


def drumbl(devices: Any, server: Any) -> Page:
    mine = "red-3 red-8 yellow-9 green-5 green-7 blue-6 swap"
    others = [" ".join(["blue-2"] * count) for count in (4, 1, 6)]
    table = deal([mine, *others], top="red-7", pile="blue-4 blue-7")
    page: Page = sit(devices, server, table, NAMES, size=PHONE)[0]
    return page


def flock(devices: Any, server: Any) -> Page:
    table = sit_in_a_hall("flock", len(NAMES), ask=["Something yellow"], timing=positions.SLOW)
    given = [text for text, count in ANSWERS.items() for _ in range(count)]
    Random(0).shuffle(given)
    code, tokens = plant(server, positions.after_the_last_beat(answer(table, *given)), NAMES)
    for token in tokens:
        server.connect(code, token)
    page: Page = devices.open(f"{server.url}{code}/tv", TV, touch=False)
    page.get_by_text("banana").first.wait_for()
    return page


def droll(devices: Any, server: Any) -> Page:
    people = server.party("droll", {"turns": 1}, NAMES[:4], start=False)
    people[0].do("set_clocks", clocks="off")
    people[0].do("start")
    all_act(people, {"type": "choose", "theme": 0})
    for theme, person in enumerate(people):
        all_act([person], {"type": "fill", "drawings": draw_clues(theme, Random(theme))})
    page: Page = devices.enter(server, people[0].code, people[0].token, PHONE)
    page.locator(".droll-guess").first.wait_for()
    return page


def main() -> None:
    os.environ["DROOM_SCREENSHOT_SCALE"] = "2"
    with droom_server(pace=1) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        devices, shots = Devices(browser), []
        for scene in (drumbl, flock, droll):
            page = scene(devices, server)
            page.wait_for_timeout(SETTLING_MS)
            shots.append(base64.b64encode(page.screenshot()).decode())
        framed = browser.new_page().evaluate(FRAME_SIDE_BY_SIDE, shots)
    PICTURE.write_bytes(base64.b64decode(framed))


if __name__ == "__main__":
    main()
