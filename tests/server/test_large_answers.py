import gzip
import json
import socket
from http.client import HTTPConnection

from droom.server.large_answers import _slices


def test_slices_are_small_and_add_up():
    pieces = [b"a", b"b" * 200_000, b"", b"c" * 65_535, b"d"]
    slices = list(_slices(pieces))
    assert b"".join(slices) == b"".join(pieces)
    assert max(map(len, slices)) <= 2 * 65_536


def test_results_read_the_same_packed_or_not(server):
    code, token = server.create("drumbl")
    connection, bodies = HTTPConnection("127.0.0.1", server.port), []
    for encoding in ("gzip", "identity"):
        headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": encoding}
        connection.request("GET", f"/api/rooms/{code}/results", headers=headers)
        bodies.append(connection.getresponse().read())
    connection.close()
    assert gzip.decompress(bodies[0]) == bodies[1]
    assert json.loads(bodies[1])["games"] == []


def test_a_head_request_gets_no_body(server):
    """Read from the bare socket, since a client throws away what comes with the headers."""
    code, token = server.create("drumbl")
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(
            f"HEAD /api/rooms/{code}/results HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n"
            f"Authorization: Bearer {token}\r\nAccept-Encoding: gzip\r\n\r\n".encode()
        )
        with connection.makefile("rb") as answer:
            headers, _, body = answer.read().partition(b"\r\n\r\n")
    assert (headers.split()[1], body) == (b"200", b"")
