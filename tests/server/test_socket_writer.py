"""What is written arrives whole and in order, as the `websockets` library reads it."""

import asyncio
import random
from contextlib import asynccontextmanager

import pytest
from aiohttp import WSMsgType, web
from aiohttp.test_utils import TestServer
from websockets.asyncio.client import connect

from droom.server.socket_writer import NEVER_WAIT, Outbox, SocketWriter


@asynccontextmanager
async def sockets(count, compression="deflate"):
    """Pairs of a writer and the client at its far end."""
    outbox, writers, app = Outbox(), asyncio.Queue(), web.Application()

    async def accept(request):
        websocket = web.WebSocketResponse(writer_limit=NEVER_WAIT)
        await websocket.prepare(request)
        writers.put_nowait(SocketWriter(websocket, request.transport, outbox))
        await websocket.receive()
        return websocket

    app.router.add_get("/", accept)
    async with TestServer(app, host="127.0.0.1") as server:
        url, pairs = f"ws://127.0.0.1:{server.port}/", []
        for _ in range(count):
            client = await connect(url, compression=compression, proxy=None, max_queue=None)
            pairs.append((await writers.get(), client))
        yield pairs
        await asyncio.gather(*(client.close() for _, client in pairs))


def numbers(count, seed=0):
    return str(random.Random(seed).choices(range(1000), k=count)).encode()


@pytest.mark.parametrize("compression", ["deflate", None])
async def test_updates_and_drawings_of_any_size_arrive_in_order_before_the_goodbye(compression):
    rng = random.Random(1)
    sent = [numbers(rng.choice([0, 20, 300, 2000, 20_000]), rng.randrange(2)) for _ in range(120)]
    async with sockets(2, compression) as pairs:
        for message in sent:
            for writer, _ in pairs:
                rng.choice([writer.send, writer.send_bulk])(message)
            if rng.random() < 0.3:
                await asyncio.sleep(0)
        for writer, client in pairs:
            writer.send_bulk(numbers(2000))
            writer.close(None)
            assert [each.encode() async for each in client] == [*sent, numbers(2000)]


async def test_a_crowds_drawings_hold_up_no_other_socket():
    drawings, arrived = [numbers(2000, seed) for seed in range(40)], []

    async def read(client, count):
        for _ in range(count):
            arrived.append(await client.recv(decode=False))

    async with sockets(4) as ((bystander, far_end), *crowd):
        for writer, _ in crowd:
            for drawing in drawings:
                writer.send_bulk(drawing)
        reading = asyncio.gather(*(read(client, len(drawings)) for _, client in crowd))
        await asyncio.sleep(0)
        bystander.send(b"move")
        await asyncio.gather(reading, read(far_end, 1))
    assert arrived.index(b"move") < len(drawings)


@pytest.mark.parametrize("kind", [WSMsgType.TEXT, WSMsgType.PONG])
async def test_a_socket_that_reads_nothing_is_dropped_and_holds_up_no_other(kind):
    async with sockets(2, None) as ((deaf, deaf_end), (other, far_end)):
        deaf_end.transport.pause_reading()
        for _ in range(100_000):
            deaf.send(b"x" * 125, kind)
        other.send(b"move")
        assert await far_end.recv() == "move"
        deaf_end.transport.resume_reading()
        await deaf_end.wait_closed()
        assert deaf_end.close_code == 1006


def test_a_ping_is_answered(server):
    assert server.connect(*server.create("drumbl")).socket.ping(b"anyone?").wait(30)


def test_only_a_crowd_or_a_game_for_one_is_compressed(server):
    def is_compressed(code, **details):
        return bool(server.connect(code, **details).socket.protocol.extensions)

    table, party = server.create("drumbl")[0], server.create("droll")[0]
    assert (is_compressed(table), is_compressed(party)) == (False, True)
    for number in range(8):
        server.join(table, f"Guest {number}")
    assert is_compressed(table)


def test_a_small_frame_that_inflates_past_the_limit_closes_its_socket(server):
    client = server.connect(*server.create("droll"))
    client.send(" " * 2**20)
    assert client.closed().code == 1009
