"""A phone's signal, which can die without closing anything."""

import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Signal(ThreadingTCPServer):
    """A loopback relay to a server. While `is_up` is clear, it holds back all that is sent."""

    daemon_threads = True

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Call)
        self.far_port, self.port = server.port, self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self.is_up = threading.Event()
        self.is_up.set()
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *_):
        self.is_up.set()
        self.shutdown()
        self.server_close()


class _Call(BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.far_port)) as far:
            threading.Thread(target=self._carry, args=[far, self.request], daemon=True).start()
            self._carry(self.request, far)

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(65536):
                self.server.is_up.wait()
                target.sendall(data)
            self.server.is_up.wait()
            target.shutdown(socket.SHUT_WR)
