"""A Windows computer of the tests' own: a Wine prefix, with Python and the wheels at hand."""

import os
import subprocess
import sys

from tests.support.programs import program
from tests.support.sources import ROOT, resolve_pins

# Debian 12's Wine 8 cannot load Python 3.12.
PYTHON = "3.11"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def run(*command, **details):
    return subprocess.run(command, check=True, stdin=subprocess.DEVNULL, **details)


class Wine:
    def __init__(self, folder):
        self._python, self._wheels = folder / "python", folder / "wheels"
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("PIP_")} | {
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            # Wine's own C library lacks what NumPy needs. No browser or menu is to be touched.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;winebrowser.exe,winemenubuilder.exe,mscoree,mshtml=",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": windows_path(self._wheels),
        }

    def __enter__(self):
        run(program("wine"), "winecfg", "-v", "win10", env=self.environment)
        return self

    def __exit__(self, *_):
        self.pull_the_plug()

    def install_python(self):
        create = ["create", "--yes", "--quiet", "--prefix", self._python, "--platform", "win-64"]
        channel = ["--override-channels", "--channel", "conda-forge"]
        run(program("micromamba"), *create, *channel, f"python={PYTHON}")
        self.environment["WINEPATH"] = windows_path(self._python)
        fetch = [sys.executable, "-m", "pip", "download", "--quiet", "--dest", self._wheels]
        pins = resolve_pins("x86_64-pc-windows-msvc", PYTHON)
        run(*fetch, "--no-deps", "--platform", "win_amd64", "--python-version", PYTHON, *pins)
        run(*fetch, "--constraint", ROOT / "constraints.txt", "hatchling", "editables")

    def pull_the_plug(self):
        """End every process of this prefix, with no warning."""
        subprocess.run(["wineserver", "--kill"], env=self.environment)
        run("wineserver", "--wait", env=self.environment)
