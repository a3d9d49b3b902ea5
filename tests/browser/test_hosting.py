"""What a host's network does to the pages."""

import gzip

from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.harness import LAN_HOST
from tests.support.nginx import nginx

FIRST_SCREEN_BYTES = 185_000


class Proxied:
    def __init__(self, port):
        self.url = f"https://{LAN_HOST}:{port}/games/"


def test_two_processes_work_under_a_sub_path_behind_nginx_with_tls(
    devices, start_server, postgres_url, tmp_path
):
    devices.expect_errors("WebSocket connection|Failed to load resource")
    servers = [start_server("--trusted-proxy", "127.0.0.1", database=postgres_url) for _ in "12"]
    with nginx(tmp_path, *(server.port for server in servers)) as port:
        site = Proxied(port)
        ann, code = steps.open_room(devices, site, "drumbl")
        assert ann.url == site.url + code
        invitation = ann.evaluate(
            f"fetch(`api/rooms/{code}/invite?home=${{document.baseURI}}`).then((r) => r.json())"
        )
        assert invitation["url"] == site.url + code
        expect(ann.locator(f"path[d='{invitation['qr']['path']}']").first).to_be_attached()
        bo = steps.join_by_link(devices, site, code, "Bo")
        screen = devices.open(f"{site.url}{code}/tv")
        expect(screen.get_by_text("Bo", exact=True).first).to_be_visible()

        # Whichever process has the room's sockets, it is killed.
        for server in servers:
            server.crash_and_restart()
        steps.start_game(ann)
        steps.wait_for_stage(bo)
        token = ann.evaluate("JSON.parse(localStorage['droom.rooms'])[0].token")
    log = (tmp_path / "access.log").read_text()
    assert token not in log
    assert [line for line in log.splitlines() if " /games/" not in line or '" 404 ' in line] == []


def test_the_first_playable_screen_is_small_and_loads_no_other_game(devices, server):
    page = devices.open()
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(server.url)
    page.locator(".shell-ways .primary").click()
    steps.wait_for_stage(page)
    page.wait_for_load_state("networkidle")
    sizes = {each.url: len(gzip.compress(each.body())) for each in responses}
    print(f"{sum(sizes.values()):,} bytes in {len(sizes)} responses")
    assert sum(sizes.values()) < FIRST_SCREEN_BYTES
    others = [url for url in sizes if "/games/" in url and "/drumbl/" not in url]
    assert all(url.endswith(".svg") for url in others)
