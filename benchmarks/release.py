"""Release 1.0.0, installed from the project's history, to measure against."""

import subprocess
import sys
from pathlib import Path

FIRST_RELEASE = "487ce3d"
_CHECKOUT = Path(__file__).parent.parent


def first_release() -> list[str]:
    """Its `droom` command."""
    folder = _CHECKOUT / ".venv" / "release-1.0.0"
    command = folder / "venv" / "bin" / "droom"
    if not command.exists():
        folder.mkdir(exist_ok=True)
        uv = [sys.executable, "-m", "uv", "--quiet"]
        for step in (
            [
                "git",
                "-C",
                str(_CHECKOUT),
                "archive",
                "-o",
                str(folder / "source.tar"),
                FIRST_RELEASE,
            ],
            ["tar", "-xf", "source.tar"],
            [*uv, "venv", "--clear", "--python", sys.executable, "venv"],
            [*uv, "pip", "install", "--python", "venv", "-c", "constraints.txt", ".[postgres]"],
        ):
            subprocess.run(step, cwd=folder, check=True)
    return [str(command)]
