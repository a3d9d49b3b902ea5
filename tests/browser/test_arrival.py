"""Getting in although requests are refused or sockets die."""

import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.support import cloudflared
from tests.support.operator import Operator

ROUND_TRIP_SECONDS = 0.1
SHARE = 5
"""Three of the worker's requests, one of the page's own, and the socket."""
NO_WORKERS = "delete Navigator.prototype.serviceWorker"
# In place of a finger, and at once: Playwright would take the guests one after another.
SIT_DOWN = """(name) => new MutationObserver((_, watching) => {
    const field = document.querySelector(".shell-name-field");
    if (!field) return;
    watching.disconnect();
    field.value = name;
    field.form.requestSubmit();
}).observe(document, { childList: true, subtree: true })"""


@pytest.fixture
def tunnel(start_server, tmp_path, monkeypatch):
    """`tunnel(limit)` is a server as guests reach it, and the host of a room of Droll there."""

    def open_tunnel(limit):
        cloudflared.install(tmp_path)
        monkeypatch.setenv("PATH", str(tmp_path))
        edge = {"limit": limit, "seconds": ROUND_TRIP_SECONDS}
        (tmp_path / "edge.json").write_text(json.dumps(edge))
        server = start_server("--share", command=cloudflared.hurried())
        (host,) = server.party("droll", names=["Ann"], start=False)
        return Operator(server).through_tunnel(), host

    return open_tunnel


def arrive_together(devices, far, host, count, script=""):
    """All open the link within a second, give a name, and reach the lobby."""
    guests = [devices.open() for _ in range(count)]
    at = time.time() + 1 + count / 10
    for number, guest in enumerate(guests):
        guest.add_init_script(f"({SIT_DOWN})('Guest {number}'); {script}")
        when = f"{1000 * (at + number / count)} - Date.now()"
        guest.evaluate(f"void setTimeout(() => location.href = '{far.url}{host.code}', {when})")
    for guest in guests:
        expect(guest.locator(".shell-start")).to_be_visible(timeout=40_000 + 4000 * count)
    seen = Counter(far.request("GET", "_seen").json)
    host.catch_up()
    assert sum(member["connected"] for member in host.room["members"]) == 1 + count
    return guests, seen


@pytest.mark.parametrize("count", [1, pytest.param(40, marks=pytest.mark.thorough)])
def test_browsers_keep_within_a_fortieth_of_the_tunnel_each(tunnel, devices, count):
    far, host = tunnel(limit=SHARE * count)
    guests, seen = arrive_together(devices, far, host, count)
    host.do("add_bot")
    host.do("start")
    steps.wait_for_stage(guests[0])
    assert seen["refused"] == 0
    assert seen["requests"] < 50 * count


def test_forty_guests_who_come_in_one_second_all_get_in(tunnel, devices):
    """Each repeats a real browser's requests, since forty of those would time this computer."""
    far, host = tunnel(limit=200)
    (guest,), seen = arrive_together(devices, far, host, 1)
    guest.close()
    page, *files = seen["fetched"]

    def fetch(path):
        return far.request("GET", path, headers={"Accept-Encoding": "gzip"}).status

    def arrive(number):
        time.sleep(number / 40)
        assert fetch(page) == 200
        # The socket comes first, so that it takes its place in the tunnel all the while.
        socket = far.connect(host.code, far.join(host.code, f"Copy {number}"))
        with ThreadPoolExecutor(SHARE - 1) as lanes:
            assert 429 not in set(lanes.map(fetch, files))
        return socket.update["phase"]

    began = time.monotonic()
    with ThreadPoolExecutor(40) as guests:
        assert list(guests.map(arrive, range(40))) == ["lobby"] * 40
    most = far.request("GET", "_seen").json["most_at_once"]
    print(
        f"In after {time.monotonic() - began:.1f} s: {len(files) + 3} requests each, {most} at once"
    )


@pytest.mark.thorough
def test_what_a_full_tunnel_refuses_is_asked_for_again(tunnel, devices):
    """One guest, since a second's page could itself be refused, and nothing heals that."""
    devices.expect_errors("429|JSON")
    far, host = tunnel(limit=2)
    _, seen = arrive_together(devices, far, host, 1)
    assert seen["refused"] > 0


@pytest.mark.thorough
def test_a_browser_with_no_service_worker_gets_in_too(tunnel, devices):
    _, seen = arrive_together(devices, *tunnel(limit=200), 1, NO_WORKERS)
    assert seen["requests"] > 100


@pytest.mark.parametrize(
    "files",
    [
        ["web/main.js", "web/widgets.css", "api/games", "api/rooms/*/members"],
        ["room/room.js", "room/room.css", "messages/game/droll/*", "web/droll.js"],
        pytest.param(
            [
                "kit/dom.js",
                "messages/first/*",
                "messages/rest/*",
                "styles/studio.css",
                "web/droll.css",
            ],
            marks=pytest.mark.thorough,
        ),
    ],
    ids=["the first page", "the room", "others"],
)
def test_a_page_heals_itself_whichever_file_was_refused(devices, server, files):
    devices.expect_errors("429|did not load|imported module|JSON|undefined")
    ann, *_ = server.party("droll", names=["Ann", "Bo", "Cy"])
    page, refused = devices.open(), Counter()

    def refuse_once(route, file):
        refused[file] += 1
        route.fulfill(status=429) if refused[file] == 1 else route.fallback()

    for file in files:
        page.route(f"**/{file}", lambda route, _, file=file: refuse_once(route, file))
    page.add_init_script(f"({SIT_DOWN})('Dee')")
    page.goto(server.url + ann.code, wait_until="commit")
    expect(page.locator(".shell-stage [class^=droll]").first).to_be_visible(timeout=60_000)
    assert [file for file in files if refused[file] < 2] == []


def test_a_page_whose_socket_dies_early_twice_comes_back_without_compression(devices, server):
    (ann,) = server.party("droll", names=["Ann"], start=False)
    page = devices.open()
    page.add_init_script("""window.agreed = [];
        window.WebSocket = class extends WebSocket {
            set onmessage(hear) {
                super.onmessage = hear && ((event) => this.extensions ? this.close() : hear(event));
                if (hear) this.addEventListener("open", () => agreed.push(!!this.extensions));
            }
        }""")
    page.goto(server.url + ann.code)
    steps.give_name(page, "Bo")
    expect(page.locator(".shell-start")).to_be_visible()
    assert page.evaluate("agreed") == [True, True, False]
