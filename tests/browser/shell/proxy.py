"""A reverse proxy that serves Droom under a sub-path, and has been set up without upgrades."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PREFIX = "/games/"
NOT_PASSED_ON = {"connection", "upgrade", "content-length", "date", "server"}


@contextmanager
def proxy_without_upgrade(server):
    """Yields the proxied home page's URL."""

    class Relay(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))) or None
            path = self.path.removeprefix(PREFIX)
            answer = server.request(self.command, path, body, headers=passed_on(self.headers))
            self.send_response(answer.status if self.path.startswith(PREFIX) else 404)
            for name, value in passed_on(answer.headers).items():
                self.send_header(name, value)
            self.send_header("Content-Length", len(answer.body))
            self.end_headers()
            self.wfile.write(answer.body)

        def do_POST(self):
            self.do_GET()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Relay) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}{PREFIX}"
        finally:
            proxy.shutdown()


def passed_on(headers):
    return {name: value for name, value in headers.items() if name.lower() not in NOT_PASSED_ON}
