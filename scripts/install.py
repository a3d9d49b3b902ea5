"""Install the checkout into `.venv`, unless that was done and nothing has changed since.

python scripts/install.py [EXTRAS | --check]

Every launcher and script installs through this, so it uses only the standard library. `--check`
only asks, by the exit status, whether this Python will do.
"""

import hashlib
import os
import re
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST, NEWEST = (3, 11), (3, 15)

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PACKAGE = re.compile(r"(?:Collecting |Processing .*[/\\](?=.*\.whl))([\w-]+?)(?:-\d|[^\w-])")


def is_suitable() -> bool:
    """Only for these Pythons does constraints.txt name packages that need no compiler."""
    is_usual = sys.implementation.name == "cpython" and sys.maxsize > 2**32
    is_free_threaded = sysconfig.get_config_var("Py_GIL_DISABLED")
    return OLDEST <= sys.version_info[:2] <= NEWEST and is_usual and not is_free_threaded


def install(extras: str) -> None:
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(os.fsencode(ROOT) + pins).hexdigest()
    stamp = VENV / f"installed{extras}"
    with (ROOT / ".venv-lock").open("w") as lock:
        wait_for_turn(lock.fileno())
        if not has_pip():
            create_environment()
        elif stamp.exists() and stamp.read_text(errors="replace") == wanted:
            return
        print("Installing Droom. This needs the internet, and happens only once.", flush=True)
        run_pip(extras)
        make_path_relative()
        stamp.write_text(wanted)


def wait_for_turn(lock: int) -> None:
    """A second double click must not clear away what the first is installing."""
    if sys.platform == "win32":
        import msvcrt

        while True:
            try:
                msvcrt.locking(lock, msvcrt.LK_LOCK, 1)
                return
            except OSError:
                print("Droom is being installed in another window ...", flush=True)
    else:
        import fcntl

        fcntl.flock(lock, fcntl.LOCK_EX)


def has_pip() -> bool:
    """Not if making the environment was cut short, or its Python has been uninstalled."""
    try:
        return subprocess.run([PYTHON, "-c", "import pip"], capture_output=True).returncode == 0
    except OSError:
        return False


def create_environment() -> None:
    print("Getting ready ...", flush=True)
    if subprocess.run([sys.executable, "-m", "venv", "--clear", VENV]).returncode:
        advice = " On Debian or Ubuntu: apt install python3-venv" * (sys.platform == "linux")
        sys.exit(f"Python could not create an environment in {VENV}.{advice}")


def run_pip(extras: str) -> None:
    """pip's own account is kept for a failure."""
    flags = ["--disable-pip-version-check", "--constraint", "constraints.txt"]
    said = []
    with subprocess.Popen(
        [PYTHON, "-X", "utf8", "-u", "-m", "pip", "install", *flags, "--editable", f".{extras}"],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as pip:
        for line in pip.stdout or ():
            said.append(line)
            if found := PACKAGE.match(line):
                print(f"  Fetching {found[1]} ...", flush=True)
            elif line.startswith("Installing collected"):
                print("  Unpacking ...", flush=True)
    if pip.returncode:
        advice = "Check the internet connection, and try again."
        sys.exit(f"{''.join(said[-15:])}\nDroom could not be installed. {advice}")


def make_path_relative() -> None:
    """Windows' Python 3.11 reads this file in its code page, and would lose a path with accents."""
    pattern = "Lib" if sys.platform == "win32" else "lib/python*"
    for file in VENV.glob(f"{pattern}/site-packages/*droom.pth"):
        file.write_text(os.path.relpath(ROOT / "src", file.parent))


def main(argument: str = "") -> None:
    if argument == "--check":
        sys.exit(not is_suitable())
    try:
        install(argument)
    except OSError as error:
        advice = "Move the folder to one of your own, such as Documents."
        sys.exit(f"Droom cannot be installed in {ROOT}: {error.strerror}. {advice}")
    except KeyboardInterrupt:
        sys.exit("Stopped. The next start goes on from here.")


if __name__ == "__main__":
    main(*sys.argv[1:])
