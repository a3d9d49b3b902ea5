"""What Droom does on a computer that someone sits at: open their browser, and keep it awake."""

import asyncio
import os
import sys
import threading
import time
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

LOOK_SECONDS = 5.0
LINGER_SECONDS = 20 * 60.0
"""Nobody has touched the computer since the game began, so it would sleep between two games."""

_BROWSER_SECONDS = 5
_STD_INPUT, _QUICK_EDIT, _EXTENDED_FLAGS = -10, 0x40, 0x80
_CONTAINER_FILES = ("/.dockerenv", "/run/.containerenv")


def is_desktop() -> bool:
    if "SSH_CONNECTION" in os.environ:
        return False
    if sys.platform in ("win32", "darwin"):
        return True
    has_screen = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    is_contained = "container" in os.environ or any(Path(f).exists() for f in _CONTAINER_FILES)
    return bool(has_screen) and not is_contained


def open_browser(url: str) -> None:
    """Some browsers do not return until their window closes, so only a moment is waited."""
    opening = threading.Thread(target=webbrowser.open, args=[url], daemon=True)
    opening.start()
    opening.join(_BROWSER_SECONDS)


@contextmanager
def unfreezable_console() -> Iterator[None]:
    """A click in Windows' old console holds up all output, and so the server at its next line."""
    with ExitStack() as restoring:
        if sys.platform == "win32":
            from ctypes import byref, windll, wintypes

            system, mode = windll.kernel32, wintypes.DWORD()
            console = wintypes.HANDLE(system.GetStdHandle(_STD_INPUT))
            if system.GetConsoleMode(console, byref(mode)):
                system.SetConsoleMode(console, mode.value & ~_QUICK_EDIT | _EXTENDED_FLAGS)
                restoring.callback(system.SetConsoleMode, console, mode)
        yield


async def stay_awake(is_needed: Callable[[], object]) -> None:
    """For as long as `is_needed` says so, and a while longer."""
    while is_desktop():
        await asyncio.sleep(LOOK_SECONDS)
        if is_needed():
            done = threading.Event()
            threading.Thread(target=_stay_awake_until, args=[done], name="droom-awake").start()
            try:
                await _until_long_unneeded(is_needed)
            finally:
                done.set()


async def _until_long_unneeded(is_needed: Callable[[], object]) -> None:
    needed_at = time.monotonic()
    while time.monotonic() - needed_at < LINGER_SECONDS:
        await asyncio.sleep(LOOK_SECONDS)
        if is_needed():
            needed_at = time.monotonic()


def _stay_awake_until(done: threading.Event) -> None:
    """wakepy waits for the system's answer, and wants one thread from start to end."""
    from wakepy import keep

    with keep.running(on_fail="warn"):
        done.wait()
