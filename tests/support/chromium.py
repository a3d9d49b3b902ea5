"""Starting a Chromium that reaches loopback and nothing else."""

import os
import shutil

LAN_HOST = "party.test"
"""Loopback under another name: unlike localhost, not a secure context, just as on a LAN."""

# The headless shell comes first: it opens a device in a fraction of the time.
NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def launch_options():
    """For Playwright, which falls back on a Chromium of its own."""
    installed = next(filter(None, map(shutil.which, NAMES)), None)
    return {"executable_path": os.environ.get("DROOM_TEST_CHROMIUM") or installed, "args": FLAGS}
