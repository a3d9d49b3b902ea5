"""`droom serve` in a terminal on a desktop, with stand-ins for the browser and the power switch."""

import asyncio
import os
import queue
import re
import socket
import sys
from contextlib import ExitStack, closing, contextmanager

import pytest
import segno
import wakepy
from rich.text import Text

from droom.cli import desktop
from tests.support.programs import Terminal, free_port

ON_A_DESKTOP = """import sys, droom.cli, droom.cli.desktop, droom.cli.serve
droom.cli.desktop.is_desktop = lambda: True
droom.cli.desktop.open_browser = lambda url: print("Opened", url, flush=True)
next(p for p in droom.cli.serve.serve.params if p.name == "port").default = int(sys.argv.pop(1))
droom.cli.main()"""


@pytest.fixture
def double_click(tmp_path):
    with ExitStack() as running:

        def start(*flags, usual_port=0, is_terminal=True):
            command = [sys.executable, "-c", ON_A_DESKTOP, str(usual_port), *flags]
            command += ["--host", "127.0.0.1", "--database", "rooms"]
            colours = {"TERM": "xterm-256color", "COLORTERM": "", "NO_COLOR": "1"}
            terminal = Terminal(command, tmp_path, os.environ | colours, is_terminal)
            return running.enter_context(closing(terminal))

        yield start


def test_two_double_clicks_at_once_start_one_server_and_both_open_its_page(double_click):
    both = [double_click(), double_click()]
    said = [terminal.until("Opened") for terminal in both]
    (page,) = {each.split()[-1] for each in said}
    assert re.fullmatch(r"http://127.0.0.1:\d+/operator#key=[\w-]{24}", page)
    (second,) = (t for t, words in zip(both, said, strict=True) if "running already" in words)
    assert second.process.wait(20) == 0


def test_a_taken_port_is_passed_over_unless_it_was_chosen(double_click):
    with socket.create_server(("127.0.0.1", port := free_port())):
        assert "already in use" in double_click("--port", str(port)).until()
        said = double_click(usual_port=port).until("Opened")
    assert port < int(re.search(r"Opened http://127.0.0.1:(\d+)", said)[1]) <= port + 20


@pytest.mark.parametrize(("flags", "is_terminal"), [(["--no-browser"], True), ([], False)])
def test_the_browser_stays_closed_on_request_or_with_no_terminal(double_click, flags, is_terminal):
    terminal = double_click(*flags, is_terminal=is_terminal)
    said = terminal.until("Ctrl+C")
    terminal.process.terminate()
    assert "Opened" not in said + terminal.until()
    assert ("#key=" in said) == is_terminal


def test_the_qr_code_is_black_on_white_whatever_the_terminals_colours(double_click):
    said = double_click("--public-url", "https://example.org/").until("Ctrl+C")
    rows = [Text.from_ansi(line) for line in said.splitlines() if "█" in line or "▀" in line]
    for row in rows:
        (span,) = row.spans
        colours = (span.style.color.get_truecolor(), span.style.bgcolor.get_truecolor())
        assert (span.start, span.end, *colours) == (0, len(row), (255, 255, 255), (0, 0, 0))
    dark = [[sign not in lit for sign in row.plain] for row in rows for lit in ("█▀", "█▄")]
    wanted = [
        list(map(bool, row)) for row in segno.make_qr("https://example.org/").matrix_iter(border=2)
    ]
    assert dark[: len(wanted)] == wanted


@pytest.mark.parametrize(
    ("system", "variables", "has_docker_file", "is_desktop"),
    [
        ("win32", {}, False, True),
        ("darwin", {}, False, True),
        ("darwin", {"SSH_CONNECTION": "x"}, False, False),
        ("linux", {}, False, False),
        ("linux", {"WAYLAND_DISPLAY": "w"}, False, True),
        ("linux", {"DISPLAY": ":0"}, True, False),
        ("linux", {"DISPLAY": ":0", "container": "podman"}, False, False),
    ],
)
def test_what_counts_as_a_desktop(monkeypatch, system, variables, has_docker_file, is_desktop):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(os, "environ", variables)
        patch.setattr(desktop, "_CONTAINER_FILES", [__file__] * has_docker_file)
        found = desktop.is_desktop()
    assert found == is_desktop


async def test_the_computer_is_awake_during_a_game_and_a_while_after(monkeypatch):
    news, game = queue.Queue(), ["is on"]

    @contextmanager
    def keep_running(**_):
        news.put("awake")
        yield
        news.put("may sleep")

    monkeypatch.setattr(wakepy.keep, "running", keep_running)
    monkeypatch.setattr(desktop, "is_desktop", lambda: True)
    monkeypatch.setattr(desktop, "LOOK_SECONDS", 0.001)
    watching = asyncio.create_task(desktop.stay_awake(lambda: game))
    assert await asyncio.to_thread(news.get) == "awake"
    game.clear()
    await asyncio.sleep(0.05)
    assert news.empty()
    monkeypatch.setattr(desktop, "LINGER_SECONDS", 0.01)
    assert await asyncio.to_thread(news.get) == "may sleep"
    game.append("is on")
    assert await asyncio.to_thread(news.get) == "awake"
    watching.cancel()
    assert await asyncio.to_thread(news.get) == "may sleep"
