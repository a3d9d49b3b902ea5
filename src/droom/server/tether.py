"""A program that runs the command in its arguments for as long as its own input stays open.

The system closes that input when the server ends, however it ends. So even a server that is
killed leaves no tunnel behind.
"""

import os
import subprocess
import sys
import threading

_GOODBYE_SECONDS = 1


def main(command: list[str]) -> None:
    try:
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}")

    def end_with_input() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.terminate()
        try:
            child.wait(_GOODBYE_SECONDS)
        except subprocess.TimeoutExpired:
            child.kill()

    threading.Thread(target=end_with_input, daemon=True).start()
    child.wait()


if __name__ == "__main__":
    main(sys.argv[1:])
