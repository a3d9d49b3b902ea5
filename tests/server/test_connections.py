"""Listening, and callers that misbehave below the level of the protocol."""

import asyncio
import socket
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web

from droom.cli.event_loop import accept_patiently, new_event_loop
from droom.rooms.runtime.turns import Turns
from droom.server import limits, listening
from droom.server.large_answers import answer_in_turns
from droom.server.service import SERVICE
from droom.server.socket_writer import Outbox, SocketWriter
from tests.support.programs import is_listening

UPGRADE = (
    "Host: here\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this system has no IPv6")
@pytest.mark.parametrize("host", [None, "::"])
def test_every_interface_means_both_families_on_one_port(monkeypatch, host):
    monkeypatch.setattr(listening, "_BOTH_FAMILIES", ("127.0.0.1", "::1"))
    with ExitStack() as stack:
        sockets = [stack.enter_context(each) for each in listening.listen(host, 0)]
        port = sockets[0].getsockname()[1]
        assert is_listening(port, "127.0.0.1")
        assert [each.getsockname()[1] for each in sockets] == [port] * len(sockets)


async def test_a_failed_accept_is_tried_again_until_the_listener_closes():
    outcomes = [ConnectionResetError(), OSError(22, "no longer available"), "a caller", OSError()]

    async def accept(_listener):
        if isinstance(outcome := outcomes.pop(0), OSError):
            raise outcome
        return outcome

    with socket.socket() as listener:
        assert await accept_patiently(accept, listener) == "a caller"
    with pytest.raises(OSError, match=r"^$"):
        await accept_patiently(accept, listener)


def deaf_caller(port, request):
    caller = socket.socket()
    caller.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    caller.connect(("127.0.0.1", port))
    caller.sendall(request.encode())
    return caller


async def until_dropped(handler, request):
    """Serve one caller who never reads, and return once the server has let go of them."""
    app, handled = web.Application(), asyncio.Event()

    async def handle(request):
        handled.set()
        return await handler(request)

    app.router.add_get("/", handle)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    (listener,) = listening.listen("127.0.0.1", 0)
    await web.SockSite(runner, listener).start()
    try:
        with deaf_caller(listener.getsockname()[1], request):
            await handled.wait()
            async with asyncio.timeout(20):
                while runner.server.connections:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
    finally:
        await runner.cleanup()


@pytest.mark.parametrize("loop", [new_event_loop, asyncio.new_event_loop])
def test_a_socket_that_stops_reading_is_let_go_after_its_missed_pong(loop):
    async def talk(request):
        websocket = web.WebSocketResponse(heartbeat=0.1)
        await websocket.prepare(request)
        writer = SocketWriter(websocket, request.transport, Outbox())
        writer.send_bulk(b"x" * 8 * 2**20)
        assert (await websocket.receive()).type is aiohttp.WSMsgType.ERROR
        await writer.finish()
        return websocket

    with asyncio.Runner(loop_factory=loop) as runner:
        runner.run(until_dropped(talk, f"GET / HTTP/1.1\r\n{UPGRADE}\r\n"))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this limit")
async def test_an_answer_that_is_never_read_is_let_go(monkeypatch):
    monkeypatch.setattr(limits, "STALLED_SECONDS", 1)

    async def answer(_request):
        return web.Response(body=b"x" * 8 * 2**20)

    await until_dropped(answer, "GET / HTTP/1.1\r\nHost: here\r\n\r\n")


async def test_a_large_answer_that_is_never_read_is_let_go_on_every_system(monkeypatch):
    async def answer(request):
        monkeypatch.setattr(limits, "STALLED_SECONDS", 0.1)
        service = SimpleNamespace(hub=SimpleNamespace(turns=Turns()))
        monkeypatch.setitem(request.app._state, SERVICE, service)
        return await answer_in_turns(request, [b"x" * 8 * 2**20])

    await until_dropped(answer, "GET / HTTP/1.1\r\nHost: here\r\n\r\n")


@pytest.mark.parametrize(
    "request_text",
    [
        "GET / HTTP/1.1\r\nHost: here\r\nCookie: secret\0\r\n\r\n",
        "GET / HTTP/1.1\r\nHost: here\r\nCookie: " + "secret" * 2000 + "\r\n\r\n",
        "POST /api/rooms HTTP/1.1\r\nHost: here\r\nTransfer-Encoding: chunked\r\n\r\nsecret\r\n",
        f"GET /api/rooms/CODE/socket HTTP/1.1\r\n{UPGRADE}Sec-WebSocket-Protocol: secret\r\n\r\n",
    ],
    ids=["a bad header", "a long header", "a bad body", "an unknown protocol"],
)
def test_a_malformed_request_leaves_neither_its_address_nor_its_bytes_in_the_log(
    server, request_text
):
    code, _ = server.create("drumbl")
    with deaf_caller(server.port, request_text.replace("CODE", code)) as caller:
        assert caller.recv(5) == b"HTTP/"
    assert "127.0.0.1" not in server.log
    assert "secret" not in server.log
