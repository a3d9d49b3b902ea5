"""A plain socket client that keeps everything it is sent."""

import json
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE_SECONDS = 30


class Client:
    def __init__(self, url, token=None, *, hello=True, max_queue=None, **details):
        self.token = token
        self.received = []
        self.update = None
        self.room = None
        self.sheets = {}
        self.socket = connect(
            url,
            legacy=True,
            proxy=None,
            max_queue=max_queue,
            max_size=None,
            ping_interval=None,
            **details,
        )
        if hello:
            self.send({"type": "hello", "protocol": 1} | ({"token": token} if token else {}))
            self.greeting = self.next("update", "refused")

    @property
    def view(self):
        return self.update["view"]

    def send(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def receive(self, timeout=PATIENCE_SECONDS):
        message = json.loads(self.socket.recv(timeout))
        self.received.append(message)
        if message["type"] == "update":
            self.update = message
            self.room = message.get("room", self.room)
        elif message["type"] == "sheet":
            self.sheets.setdefault(message["id"], [])[message["start"] :] = message["entries"]
        return message

    def next(self, *types):
        while (message := self.receive())["type"] not in types:
            pass
        return message

    def until(self, holds):
        """The first update, the present one included, of which `holds` is true."""
        while self.update is None or not holds(self.update):
            self.next("update")
        return self.update

    def catch_up(self):
        """Read all that the server had sent before now."""
        self.send({"type": "ping"})
        self.next("pong")
        return self.update

    def attempt(self, command, **fields):
        """Send a command, and return the update that acknowledges it, or its refusal."""
        command_id = self.update["ack"] + 1
        self.send({"type": command, "id": command_id, **fields})
        while True:
            message = self.next("update", "refused", "closed")
            if message["type"] != "update" or message["ack"] >= command_id:
                return message

    def do(self, command, **fields):
        answer = self.attempt(command, **fields)
        assert answer["type"] == "update", answer
        return answer

    def act(self, action):
        return self.do("act", prompt=self.update["prompt"], action=action)

    def closed(self):
        """Read to the end, and return the server's close frame."""
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd

    def close(self):
        with suppress(OSError):
            self.socket.close_timeout = 0.2
            self.socket.close()
