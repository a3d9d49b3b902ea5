"""The example game, installed beside Droom while Droom's own environment stays as it is."""

import subprocess
import sys
from pathlib import Path

from tests.support.server import DROOM, Server

EXAMPLES = Path(__file__).parents[2] / "examples"
FIBS = EXAMPLES / "droom-fibs"
FIRST_FIBS = Path(__file__).parent / "frozen" / "droom-fibs-1.0.0"
"""As release 1.0.0 had it. It stands for every game that was written against that release."""


def with_fibs(tmp_path_factory, package=FIBS):
    """What to put before a command, so that it finds the package."""
    target = tmp_path_factory.getbasetemp() / f"{package.name}-site"
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable]
    alone = ["--quiet", "--offline", "--no-cache", "--no-deps", "--no-build-isolation"]
    if not target.exists():
        subprocess.run([*install, *alone, "--target", target, package], check=True)
    return ["env", f"PYTHONPATH={target}"]


def server_with_fibs(tmp_path_factory, package=FIBS, pace=0):
    command = [*with_fibs(tmp_path_factory, package), *DROOM]
    return Server(tmp_path_factory.mktemp("server"), command=command, pace=pace)
