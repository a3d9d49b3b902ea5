"""An evening on Windows, from the double click on. `scripts/test-windows` runs this.

The tests go in order: the first has no Python yet.
"""

import subprocess
from contextlib import closing

import pytest

from droom.client import create
from droom.engine import installed_games, make_bot
from tests.support.drumbl import play_out
from tests.support.programs import Terminal
from tests.support.server import Server
from tests.support.sources import download
from tests.windows.wine import Wine, windows_path

pytestmark = pytest.mark.timeout(900)

LAUNCHER = "Start on Windows.bat"
DATABASE = "Räume.sqlite3"


class Launched(Server):
    """Its launcher says `serve` itself, and Wine's processes are not this one's children."""

    def __init__(self, folder, wine):
        super().__init__(
            folder.parent, "--no-rate-limits", database=windows_path(folder / DATABASE)
        )
        # Under Wine, Python can write its errors to a pipe, but not to the log's file.
        piped = ["bash", "-c", 'exec wine "$@" 2> >(cat >&2) < <(:)', "-"]
        launcher = [*piped, "cmd", "/c", "call", windows_path(folder / LAUNCHER)]
        self.command[: self.command.index("serve") + 1] = launcher
        self.environment, self._wine = wine.environment, wine

    def kill(self, how=None):
        self._wine.pull_the_plug()
        self.process.communicate(timeout=20)


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    with Wine(tmp_path_factory.mktemp("windows")) as computer:
        yield computer


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return download(tmp_path_factory.mktemp("downloads"))


@pytest.fixture(scope="module")
def server(wine, folder):
    wine.install_python()
    with Launched(folder, wine) as launched:
        yield launched
        assert " ERROR " not in launched.log


def output(wine, folder, *command):
    done = subprocess.run(
        ["wine", *command], cwd=folder, env=wine.environment, input=b"\r\n", capture_output=True
    )
    return (done.stdout + done.stderr).decode(errors="replace")


def droom(wine, folder, *words):
    python = r".venv\Scripts\python.exe"
    return output(wine, folder, python, "-m", "droom", *words, "--database", DATABASE)


def test_with_no_python_it_says_so(wine, folder):
    assert "Droom needs Python" in output(wine, folder, "cmd", "/c", "call", LAUNCHER)


def test_the_first_double_click_installs_with_progress(server):
    assert "Fetching aiohttp" in server.welcome
    assert server.request("GET", "").status == 200


@pytest.mark.parametrize("game", installed_games().values(), ids=installed_games())
async def test_a_game_is_played_to_its_end(server, game):
    async with create(server.url, "Ann", game.id) as ann:
        for _ in range(max(2, game.min_seats - 1)):
            await ann.add_bot("normal")
        await ann.start()
        assert await ann.play(make_bot(game, "normal"), pace=0) >= 1


def test_a_killed_server_goes_on_from_the_last_move_and_installs_nothing(server):
    ann, bo = server.party("drumbl")
    play_out([ann, bo], 5)
    ann.catch_up()
    server.crash_and_restart()
    assert "Installing" not in server.welcome
    assert server.connect(ann.code, ann.token).view == ann.view


def test_rooms_are_listed_and_backed_up_while_it_serves(server, wine, folder, start_server):
    code, token = server.create("drumbl", name="Łucja")
    assert code in droom(wine, folder, "rooms")
    assert f"{server.port}/{code}#owner=" in droom(wine, folder, "rooms", code)
    assert "Saved" in droom(wine, folder, "backup", "Kopie.sqlite3")
    restored = start_server(database=folder / "Kopie.sqlite3")
    assert restored.connect(code, token).room["members"][0]["name"] == "Łucja"


def test_in_a_console_it_shows_its_code_and_a_second_double_click_finds_it(server, wine, folder):
    flags = ["--host", "127.0.0.1", "--port", "0", "--database", "console.sqlite3"]
    launch = (["wine", "cmd", "/c", "call", LAUNCHER, *flags], folder, wine.environment)
    with closing(Terminal(*launch)) as first:
        assert first.until("Ctrl+C").count("█") > 100
        with closing(Terminal(*launch)) as second:
            assert "running already" in second.until("#key=")
            assert second.process.wait(30) == 0


def test_windows_is_asked_to_stay_awake(server, wine, folder):
    program = "import wakepy; wakepy.keep.running(lambda: print(wakepy.current_mode().active))()"
    assert output(wine, folder, r".venv\Scripts\python.exe", "-c", program).strip() == "True"
