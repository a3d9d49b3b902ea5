"""Release 1.1.0, installed from the project's history, to measure against."""

import subprocess
import sys
import tempfile
from pathlib import Path

LAST_RELEASE = "44b49c4"
_CHECKOUT = Path(__file__).resolve().parent.parent


def last_release() -> list[str]:
    """Its `droom` command."""
    venv = str(_CHECKOUT / ".venv" / "release-1.1.0")
    command = Path(venv, "bin", "droom")
    if not command.exists():
        uv = [sys.executable, "-m", "uv", "--quiet"]
        with tempfile.TemporaryDirectory() as source:
            for step in (
                ["git", "-C", str(_CHECKOUT), "archive", "-o", f"{source}/all.tar", LAST_RELEASE],
                ["tar", "-xf", "all.tar"],
                [*uv, "venv", "--clear", "--python", sys.executable, venv],
                [*uv, "pip", "install", "--python", venv, "-c", "constraints.txt", ".[postgres]"],
            ):
                subprocess.run(step, cwd=source, check=True)
    return [str(command)]
