"""A page that is used as a person would: by what things are called, with a mouse and keys."""

import os
import time
from base64 import b64decode
from pathlib import Path

PATIENCE_SECONDS = 40
SCRIPT = Path(__file__).with_name("page.js").read_text()


class Page:
    def __init__(self, name, command):
        self._name = name
        self._command = command
        command("SetWindowRect", width=450, height=900)

    def open(self, url):
        self._command("Navigate", url=url)
        self._ask("listen")

    def reload(self):
        assert self.faults == []
        self._command("Refresh")
        self._ask("listen")

    @property
    def faults(self):
        return self._ask("faults")

    def find(self, role, label):
        """The box of the first thing in sight with this role and a label like this."""
        return self._until("find", role, label)

    def press(self, role, label):
        self.drag(role, label, [(0.5, 0.5)])

    def drag(self, role, label, shares):
        x, y, width, height = self.find(role, label)
        first, *rest = (
            {"type": "pointerMove", "x": round(x + across * width), "y": round(y + down * height)}
            for across, down in shares
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._perform("pointer", [first, down, *rest, up])

    def write(self, label, text):
        """Type it over what a field holds, and press Enter."""
        self.press("textbox", label)
        self._until("selectText", label)
        keys, kinds = text + "\ue007", ("keyDown", "keyUp")
        self._perform("key", [{"type": kind, "value": key} for key in keys for kind in kinds])

    def wait_until_accepted(self, action):
        """Until the server has acknowledged a move of this type from the page."""
        self._until("accepted", action)

    def lines_in(self, role, label):
        self.find(role, label)
        return self._ask("lines", role, label)

    def save_picture(self, name):
        if folder := os.environ.get("DROOM_SCREENSHOTS"):
            picture = b64decode(self._command("TakeScreenshot", full=False))
            Path(folder, f"{self._name}-{name}.png").write_bytes(picture)

    def _perform(self, device, actions):
        self._command(
            "PerformActions", actions=[{"type": device, "id": device, "actions": actions}]
        )

    def _ask(self, question, *details):
        script = f"{SCRIPT}\nreturn questions.{question}(...arguments);"
        return self._command("ExecuteScript", script=script, args=details)

    def _until(self, question, *details):
        """An answer counts once it is given twice, since a control may be sliding into place."""
        until, before = time.monotonic() + PATIENCE_SECONDS, None
        while not (answer := self._ask(question, *details)) or answer != before:
            if time.monotonic() > until:
                self.save_picture("failure")
                raise AssertionError(f"{question} {details}: {self._ask('offers')} {self.faults}")
            before = answer
            time.sleep(0.15)
        return answer
