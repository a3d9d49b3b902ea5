"""Release 1.0.0, installed from the project's history, to measure against."""

import subprocess
import sys
import tempfile
from pathlib import Path

FIRST_RELEASE = "487ce3d"
_CHECKOUT = Path(__file__).resolve().parent.parent


def first_release() -> list[str]:
    """Its `droom` command."""
    venv = str(_CHECKOUT / ".venv" / "release-1.0.0")
    command = Path(venv, "bin", "droom")
    if not command.exists():
        uv = [sys.executable, "-m", "uv", "--quiet"]
        with tempfile.TemporaryDirectory() as source:
            for step in (
                ["git", "-C", str(_CHECKOUT), "archive", "-o", f"{source}/all.tar", FIRST_RELEASE],
                ["tar", "-xf", "all.tar"],
                [*uv, "venv", "--clear", "--python", sys.executable, venv],
                [*uv, "pip", "install", "--python", venv, "-c", "constraints.txt", ".[postgres]"],
            ):
                subprocess.run(step, cwd=source, check=True)
    return [str(command)]
