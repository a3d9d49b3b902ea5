"""Finding what a test needs of the system."""

import os
import socket

import pytest


def missing(reason):
    """Skip a test for want of a system program, except in CI, where that is a failure."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
