import gzip
import json
from http.client import HTTPConnection

from droom.server.large_answers import _slices


def test_slices_are_small_and_add_up():
    pieces = [b"a", b"b" * 200_000, b"", b"c" * 65_535, b"d"]
    slices = list(_slices(pieces))
    assert b"".join(slices) == b"".join(pieces)
    assert max(map(len, slices)) <= 2 * 65_536


def test_results_read_the_same_packed_or_not_and_a_head_request_gets_no_body(server):
    code, token = server.create("drumbl")
    connection, bodies = HTTPConnection("127.0.0.1", server.port), []
    for method, encoding in (("HEAD", "gzip"), ("GET", "gzip"), ("GET", "identity")):
        headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": encoding}
        connection.request(method, f"/api/rooms/{code}/results", headers=headers)
        bodies.append(connection.getresponse().read())
    connection.close()
    assert (bodies[0], gzip.decompress(bodies[1])) == (b"", bodies[2])
    assert json.loads(bodies[2])["games"] == []
