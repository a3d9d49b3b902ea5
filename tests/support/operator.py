"""Whoever runs a test's server, with the key that it has left beside its database."""

import copy
import json
import time
from pathlib import Path

from tests.support import cloudflared


class Operator:
    def __init__(self, server):
        self.server = server
        self.key = json.loads(Path(f"{server.database}-server").read_text())["key"]
        self.page = f"{server.url}operator#key={self.key}"

    def ask(self, method, path=""):
        return self.server.request(method, f"api/operator{path}", token=self.key)

    def until_sharing(self, state):
        """The status that first has it. Nothing is pushed, so this asks as the page does."""
        for _ in range(600):
            if (status := self.ask("GET").json)["sharing"]["state"] == state:
                return status
            time.sleep(0.05)
        raise AssertionError(f"sharing is not {state}: {status['sharing']}")

    def through_tunnel(self):
        """The server as it is reached through its newest tunnel, once that is handed out."""
        self.until_sharing("on")
        far = copy.copy(self.server)
        far.pid, far.port, far.address, _ = cloudflared.tunnels(self.server.folder)[-1]
        return far
