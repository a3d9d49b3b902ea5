"""The example game, installed beside Droom while Droom's own environment stays as it is."""

import subprocess
import sys
from pathlib import Path

from tests.support.server import DROOM, Server

EXAMPLES = Path(__file__).parents[2] / "examples"
FIBS = EXAMPLES / "droom-fibs"


def with_fibs(tmp_path_factory):
    """What to put before a command, so that it finds the package."""
    target = tmp_path_factory.getbasetemp() / "fibs-site"
    install = [sys.executable, "-m", "uv", "pip", "install", "--python", sys.executable]
    alone = ["--quiet", "--offline", "--no-cache", "--no-deps", "--no-build-isolation"]
    if not target.exists():
        subprocess.run([*install, *alone, "--target", target, FIBS], check=True)
    return ["env", f"PYTHONPATH={target}"]


def server_with_fibs(tmp_path_factory, pace=0):
    command = [*with_fibs(tmp_path_factory), *DROOM]
    return Server(tmp_path_factory.mktemp("server"), command=command, pace=pace)
