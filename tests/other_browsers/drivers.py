"""Debian's WebKitGTK and Firefox, each as a function that carries out a WebDriver command.

Playwright drives only builds of its own, and Selenium needs geckodriver, which Debian lacks.
"""

import json
import os
import socket
import subprocess
import urllib.error
import urllib.request
from contextlib import contextmanager
from pathlib import Path

from tests.support.programs import free_port, listening, program

PATHS = {
    "Navigate": "url",
    "Refresh": "refresh",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}


@contextmanager
def webkit(folder):
    port = free_port()
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def call(path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"http://127.0.0.1:{port}/{path}", data, method=method)
        try:
            with direct.open(request, timeout=120) as answer:
                return json.load(answer)["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(error.read().decode()) from None

    def command(name, **fields):
        if name == "TakeScreenshot":
            return call(f"{session}/screenshot")
        return call(f"{session}/{PATHS[name]}", fields)

    driver = [program("WebKitWebDriver"), "--host=127.0.0.1", f"--port={port}"]
    with listening(driver, port, env=_environment(folder), stderr=subprocess.DEVNULL):
        session = "session/" + call("session", {"capabilities": {}})["sessionId"]
        try:
            yield command
        finally:
            call(session, method="DELETE")


@contextmanager
def firefox(folder):
    """Through Marionette: the same commands, as JSON with its length in front."""
    port = free_port()
    preferences = {
        "marionette.port": port,
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "intl.accept_languages": "en",
        # With no speech library installed, a notice would slide in and move the page.
        "media.webspeech.synth.dont_notify_on_error": True,
    }
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in preferences.items())
    Path(folder, "user.js").write_text("".join(lines))
    browser = [program("firefox-esr"), "--marionette", "--no-remote", "--profile", folder]
    with (
        listening(browser, port, env=_environment(folder), stderr=subprocess.DEVNULL),
        socket.create_connection(("127.0.0.1", port), timeout=120) as connection,
        connection.makefile("rb") as answers,
    ):

        def receive():
            length = b"".join(iter(lambda: answers.read(1).strip(b":"), b""))
            return json.loads(answers.read(int(length)))

        def command(name, **fields):
            message = json.dumps([0, 0, f"WebDriver:{name}", fields]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            assert error is None, error["message"]
            return (result or {}).get("value")

        receive()
        command("NewSession")
        yield command


def _environment(folder):
    return {"HOME": str(folder), "LANG": "C.UTF-8", "NO_AT_BRIDGE": "1"} | {
        name: os.environ[name] for name in ("PATH", "DISPLAY", "XAUTHORITY") if name in os.environ
    }
