"""Sitting down at a Droll table that has been set up beforehand."""

from tests.browser.droll.hands import lines_on
from tests.support.planting import plant

NAMES = ["Ann", "Bo", "Cy"]
PAD, FRAME = ".droll-pad svg:first-child", ".droll-frame"


def sit_down(devices, server, table, names=NAMES, **details):
    """The first seat on a phone, and the others on bare sockets. No new clock starts."""
    code, tokens = plant(server, table, names)
    server.connect(code, tokens[0]).do("set_clocks", clocks="off")
    others = [server.connect(code, token) for token in tokens[1:]]
    return devices.enter(server, code, tokens[0], **details), others


def all_act(clients, action):
    for client in clients:
        client.catch_up()
        client.act(action)


def skip_the_build_up(page):
    """Press "Show me", whether or not the show has just ended by itself."""
    page.locator(".droll-actions").wait_for()
    page.evaluate("document.querySelector('.droll-skip')?.click()")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heights(page):
    """How far down the large face each of its lines starts, in tenths."""
    return [round(line[0][1] / 100) for line in lines_on(page.locator(PAD))]
