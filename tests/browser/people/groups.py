"""What the tests of people have in common."""

import sys
from contextlib import contextmanager

from tests.browser.night.evenings import play
from tests.browser.shell.rooms import UNHURRIED_RACE
from tests.support.server import Server

SHORT_RACE = UNHURRIED_RACE | {"hand_size": 3}

_DAYS_LATER = """
import time
today = time.time
time.time = lambda: today() + {days} * 86_400
from droom.cli import main
from droom.rooms.runtime import timekeeper
timekeeper.HOST_AWAY_SECONDS = {host_away_seconds}
main()
"""


@contextmanager
def server_on_day(folder, days, port=0, host_away_seconds=30):
    """The same database, so many days from now."""
    script = _DAYS_LATER.format(days=days, host_away_seconds=host_away_seconds)
    server = Server(folder, command=[sys.executable, "-c", script])
    server.port = port
    with server:
        yield server
        assert " ERROR " not in server.log


def play_a_race(people, seed=0):
    play(people, "drumbl", SHORT_RACE, moves=2 * len(people), seed=seed)


def seats(page):
    return page.locator(".shell-seats bdi")


def request(page):
    return page.locator(".shell-request")


def clear_storage(page):
    """As Safari does after a week. Cookies stay."""
    page.evaluate("localStorage.clear()")
