"""Pages heal by themselves, lose no move, and name what they cannot heal."""

import json
from datetime import datetime, timedelta

from playwright.sync_api import expect

from tests.browser.shell.proxy import proxy_without_upgrade
from tests.browser.shell.rooms import DECK, UNHURRIED_RACE, button, pass_turn, table_for_two
from tests.browser.steps import give_name, wait_for_stage

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"
SERVER_DOWN = "WebSocket connection|ERR_CONNECTION|ERR_EMPTY"


class Wiretap:
    """Stands between a page and the server. `tamper` may swallow a command by returning true."""

    def __init__(self, page, tamper):
        self.acts = []
        self.sockets = []
        self._tamper = tamper
        page.route_web_socket("**/socket", self._connect)
        page.reload()
        wait_for_stage(page)

    def _connect(self, socket):
        self.sockets.append(socket)
        upstream = socket.connect_to_server()

        def relay(text):
            message = json.loads(text)
            if message["type"] == "act":
                self.acts.append(message)
            if not self._tamper(self, message, upstream):
                upstream.send(text)

        socket.on_message(relay)


def hand_size(client, seat=0):
    return client.catch_up()["view"]["counts"][seat]


def expect_cards(page, count):
    expect(page.locator(".drumbl-hand button")).to_have_count(count)


def test_a_move_made_while_the_server_is_dead_is_made_once_when_it_is_back(devices, start_server):
    devices.expect_errors(SERVER_DOWN)
    server = start_server()
    page, bo = table_for_two(devices, server)
    before = hand_size(bo)
    server.kill()
    expect(page.locator(".shell-banner")).to_contain_text("Reconnecting")
    page.locator(DECK).click()
    server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".shell-banner")).to_be_hidden()
    expect_cards(page, before + 1)
    assert hand_size(server.connect(bo.code, bo.token)) == before + 1

    server.kill()
    for stored in server.folder.glob("rooms.sqlite3*"):
        stored.unlink()
    devices.expect_errors("404")
    server.start()
    page.evaluate(WAKE)
    expect(page.get_by_role("heading", level=1)).to_have_text("This room has closed")
    assert page.evaluate("localStorage['droom.rooms']") == "[]"


def test_a_move_is_sent_again_as_it_was_after_a_passing_refusal_or_a_lost_socket(devices, server):
    def tamper(tap, message, _upstream):
        if message["type"] != "act" or len(tap.acts) > 2:
            return False
        if len(tap.acts) == 1:
            refusal = {"type": "refused", "id": message["id"], "code": "store_unavailable"}
            tap.sockets[-1].send(json.dumps(refusal))
        else:
            tap.sockets[-1].close()
        return True

    page, bo = table_for_two(devices, server)
    before = hand_size(bo)
    tap = Wiretap(page, tamper)
    page.locator(DECK).click()
    expect_cards(page, before + 1)
    assert tap.acts == [tap.acts[0]] * 3
    expect(page.locator("#announcer")).to_contain_text("cannot save right now")
    expect(page.locator(".toast")).to_have_count(0)


def test_a_socket_that_only_looks_open_is_replaced_and_its_move_not_repeated(devices, server):
    def tamper(tap, message, upstream):
        if message["type"] == "act":
            upstream.on_message(lambda _lost: None)

    page, bo = table_for_two(devices, server)
    before = hand_size(bo)
    page.clock.install()
    tap = Wiretap(page, tamper)
    page.locator(DECK).click()
    page.evaluate(WAKE)
    page.clock.fast_forward(3000)
    expect_cards(page, before + 1)
    assert (len(tap.sockets), len(tap.acts), hand_size(bo)) == (2, 1, before + 1)


def test_a_socket_that_dies_without_closing_is_noticed_by_a_page_left_alone(devices, server):
    page, bo = table_for_two(devices, server, first=False)
    page.clock.install()
    upstreams = []
    tap = Wiretap(page, lambda _tap, _message, upstream: upstreams.append(upstream))
    upstreams[0].on_message(lambda _lost: None)
    pass_turn(bo)
    for quiet_ms in (16_000, 9000):
        page.clock.fast_forward(quiet_ms)
    expect(page.locator(DECK)).to_have_attribute("aria-disabled", "false")
    assert len(tap.sockets) == 2


def test_a_frozen_page_is_current_and_can_play_when_it_wakes(devices, start_server):
    devices.expect_errors(SERVER_DOWN)
    server = start_server()
    page, bo = table_for_two(devices, server, first=False)
    before = hand_size(bo)
    page.evaluate("document.onfreeze = () => window.wasFrozen = true")
    phone = page.context.new_cdp_session(page)
    phone.send("Emulation.setFocusEmulationEnabled", {"enabled": False})
    phone.send("Page.setWebLifecycleState", {"state": "frozen"})
    server.kill()
    server.start()
    pass_turn(server.connect(bo.code, bo.token))
    phone.send("Page.setWebLifecycleState", {"state": "active"})
    phone.send("Emulation.setFocusEmulationEnabled", {"enabled": True})
    assert page.evaluate("window.wasFrozen")
    expect(page.locator(DECK)).to_have_attribute("aria-disabled", "false")
    page.locator(DECK).click()
    expect_cards(page, before + 1)


def test_a_move_that_could_not_be_sent_is_made_once_after_a_reload(devices, server):
    page, bo = table_for_two(devices, server)
    before = hand_size(bo)
    tap = Wiretap(page, lambda tap, message, _: message["type"] == "act" and len(tap.sockets) == 1)
    page.locator(DECK).click()
    page.reload()
    expect_cards(page, before + 1)
    assert (tap.acts, hand_size(bo)) == ([tap.acts[0]] * 2, before + 1)


def test_a_page_reloads_when_the_server_comes_back_as_a_newer_release(devices, server):
    page, _ = table_for_two(devices, server)
    tap = Wiretap(page, lambda *_: False)
    newer = {"games": [{"screen": "static/newer/games/drumbl/web/drumbl.js"}]}
    page.route("**/api/games", lambda route: route.fulfill(json=newer), times=1)
    with page.expect_event("load"):
        tap.sockets[0].close()
    wait_for_stage(page)


def test_a_second_tab_takes_over_and_the_first_waits_to_be_asked_back(devices, server):
    first, _ = table_for_two(devices, server)
    second = first.context.new_page()
    second.goto(first.url)
    wait_for_stage(second)
    expect(first.get_by_role("heading", level=1)).to_have_text("Open somewhere else")
    sockets = []
    first.on("websocket", lambda socket: sockets.append(socket))
    first.evaluate(WAKE)
    button(first, "Play here").click()
    wait_for_stage(first)
    expect(second.get_by_role("heading", level=1)).to_have_text("Open somewhere else")
    assert len(sockets) == 1


def test_under_a_sub_path_a_proxy_that_drops_upgrades_is_named(devices, server):
    devices.expect_errors("WebSocket connection")
    with proxy_without_upgrade(server) as home:
        page = devices.open(home)
        button(page, "With friends").click()
        give_name(page, "Ann")
        expect(page.locator(".shell-banner")).to_contain_text("a proxy is dropping")
        assert page.url.startswith(home)
        page.close()


def test_the_countdown_is_right_on_a_phone_that_is_five_minutes_off(devices, server):
    ann, bo = server.party("drumbl", UNHURRIED_RACE)
    pass_turn(bo)
    page = devices.enter(server, ann.code, ann.token)
    page.clock.set_system_time(datetime.now() + timedelta(minutes=5))
    page.reload()
    wait_for_stage(page)
    true_ms = server.connect(ann.code).update["ms_left"]
    minutes, seconds = page.get_by_role("timer").inner_text().split(":")
    # Far looser than a slow machine needs, and far tighter than five minutes.
    assert abs((int(minutes) * 60 + int(seconds)) * 1000 - true_ms) < 60_000
