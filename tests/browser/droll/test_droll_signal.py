"""What is drawn while the signal is dead is on the die when it comes back."""

from playwright.sync_api import expect

from tests.browser.droll.hands import mouse_drag
from tests.browser.droll.seats import NAMES, PAD, button
from tests.games.droll.table import drawing
from tests.support.planting import plant
from tests.support.signal import Signal


def test_a_solo_game_keeps_the_faces_that_were_drawn_with_no_signal(devices, server):
    devices.expect_errors("WebSocket")
    table = drawing(1, 2, options={"draw_seconds": 5})
    code, (token, *_) = plant(server, table, NAMES)
    with Signal(server) as signal:
        page = devices.enter(signal, code, token)
        page.locator(PAD).wait_for()
        signal.is_up.clear()
        for face in range(1, 7):
            button(page, f"Face {face}, blank").click()
            mouse_drag(page, PAD, [(0.2, 0.2), (0.8, 0.8)])
        # By the time that the page gives up on its socket, the deadline is long past.
        page.wait_for_event("websocket")
        signal.is_up.set()
        expect(page.locator(".droll-guess").first).to_be_visible()

    ann = server.connect(code, token)
    [mine] = [die for die in ann.view["dice"] if die["owner"] == 0]
    assert [len(lines) for lines in ann.sheets[mine["faces"]]] == [1] * 5
