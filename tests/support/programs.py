"""Finding and running what a test needs of the system."""

import os
import pty
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress

import pytest


def missing(reason):
    """Skip a test for want of a system program, except in CI, where that is a failure."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return found or missing(f"{name} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def certify(folder, user=None):
    """Write `server.key` and a self-signed `server.crt` for 127.0.0.1, and return the latter."""
    arguments = (
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
        " -addext subjectAltName=IP:127.0.0.1 -keyout server.key -out server.crt"
    )
    command = [program("openssl"), *arguments.split()]
    subprocess.run(command, cwd=folder, user=user, check=True, capture_output=True)
    return folder / "server.crt"


@contextmanager
def listening(command, port, **details):
    """Run a program until the block ends, which begins once it listens on this loopback port."""
    with subprocess.Popen(command, **details) as process:
        try:
            while not is_listening(port):
                with suppress(subprocess.TimeoutExpired):
                    raise AssertionError(f"{command[0]} ended with status {process.wait(0.02)}")
            yield process
        finally:
            process.terminate()


def is_listening(port, host="127.0.0.1"):
    with suppress(OSError), socket.create_connection((host, port)):
        return True
    return False


class Terminal:
    """A program in a terminal of its own, or else with a pipe in its place."""

    def __init__(self, command, folder, environment, is_terminal=True):
        near, far = pty.openpty() if is_terminal else os.pipe()
        streams = {"stdin": far if is_terminal else None, "stdout": far, "stderr": far}
        self.process = subprocess.Popen(command, cwd=folder, env=environment, **streams)
        os.close(far)
        self._screen = os.fdopen(near, encoding="utf-8", errors="replace")

    def until(self, words="the end"):
        said = ""
        with suppress(OSError):
            while words not in said and (line := self._screen.readline()):
                said += line
        return said

    def close(self):
        self.process.terminate()
        self.process.wait()
        self._screen.close()
