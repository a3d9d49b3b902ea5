"""The checkout as someone downloads it, and what it installs on each system."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
AWKWARD_NAME = "Zoë's Ápps (1)"
"""The second byte of Á in UTF-8 is no letter at all in Windows' western code page."""


def download(parent):
    folder = parent / AWKWARD_NAME
    for name in ("src", "scripts"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for path in filter(Path.is_file, ROOT.iterdir()):
        shutil.copy(path, folder)
    return folder


def resolve_pins(platform, python):
    """Each `name==version` that serving needs there. Fails if one would need a compiler."""
    uv = [sys.executable, "-m", "uv", "pip", "compile", "--python", sys.executable]
    wheels = ["pyproject.toml", "--constraints", "constraints.txt", "--only-binary", ":all:"]
    target = ["--python-platform", platform, "--python-version", python]
    done = subprocess.run(
        [*uv, *wheels, *target, "--quiet", "--no-annotate", "--no-header"],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.split()
