"""A real `droom serve` process on loopback."""

import json
import os
import re
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from dataclasses import dataclass

from tests.support.client import Client

# scripts/test points this at the wheel, installed outside the checkout.
DROOM = os.environ.get("DROOM_TEST_COMMAND", "").split() or [sys.executable, "-m", "droom"]

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@dataclass
class Answer:
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def error(self):
        return self.json["error"]["code"]


class Server:
    def __init__(self, folder, *flags, pace=0, database=None, command=None):
        self.folder = folder
        self.database = str(database or folder / "rooms.sqlite3")
        self.port = 0
        self._log = folder / f"server-{id(self)}.log"
        self.command = [*(command or DROOM), "serve", "--host", "127.0.0.1", "--pace", str(pace)]
        self.command += ["--database", self.database, *flags]
        self.environment = None
        self._clients = []

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.disconnect_all()

    def disconnect_all(self):
        while self._clients:
            self._clients.pop().close()

    def start(self):
        """Start, or start again on the same port and database."""
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port)],
                cwd=self.folder,
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                errors="replace",
            )
        self.welcome = ""
        while "Ctrl+C" not in self.welcome:
            line = self.process.stdout.readline()
            assert line, f"the server did not start:\n{self.log}"
            self.welcome += line
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.welcome)[1])
        return self

    def kill(self, how=signal.SIGKILL):
        if self.process.poll() is None:
            self.process.send_signal(how)
            self.process.communicate(timeout=20)

    def crash_and_restart(self):
        self.kill()
        self.start()

    @property
    def log(self):
        return self._log.read_text(errors="replace")

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def request(self, method, path, body=None, *, token=None, headers=None):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = dict(headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        request = urllib.request.Request(self.url + path, data, headers, method=method)
        try:
            with _direct.open(request, timeout=30) as response:
                return Answer(response.status, dict(response.headers), response.read())
        except urllib.error.HTTPError as error:
            with error:
                return Answer(error.status, dict(error.headers), error.read())

    def create(self, game, options=None, name="Ann"):
        """A new room's code, and its host's token."""
        body = {"name": name, "game": game, "options": options or {}}
        answer = self.request("POST", "api/rooms", body)
        assert answer.status == 201, answer.body
        return answer.json["code"], answer.json["token"]

    def join(self, code, name):
        answer = self.request("POST", f"api/rooms/{code}/members", {"name": name})
        assert answer.status == 201, answer.body
        return answer.json["token"]

    def connect(self, code, token=None, **details):
        client = Client(f"ws://127.0.0.1:{self.port}/api/rooms/{code}/socket", token, **details)
        client.code = code
        self._clients.append(client)
        return client

    def party(self, game, options=None, names=("Ann", "Bo"), *, start=True):
        """Connected people in a new room, the host first."""
        code, token = self.create(game, options, names[0])
        tokens = [token, *(self.join(code, name) for name in names[1:])]
        people = [self.connect(code, token) for token in tokens]
        if start:
            version = people[0].do("start")["version"]
            for person in people:
                person.until(lambda update: update["version"] >= version)
        return people
