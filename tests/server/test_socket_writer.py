"""What is written arrives whole and in order, as the `websockets` library reads it."""

import asyncio
import random
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from websockets.asyncio.client import connect
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory

from droom.server import frames, socket_writer
from droom.server.socket_writer import Outbox, SocketWriter


@asynccontextmanager
async def sockets(count, compression="deflate"):
    """Pairs of a writer and the client at its far end."""
    outbox, writers, app = Outbox(), asyncio.Queue(), web.Application()

    async def accept(request):
        websocket = web.WebSocketResponse()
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


async def test_a_crowds_drawings_hold_up_no_other_socket_and_are_deflated_once(monkeypatch):
    deflated, deflate = [], frames._deflated_frame
    monkeypatch.setattr(
        frames, "_deflated_frame", lambda *given: deflated.append(given[1]) or deflate(*given)
    )
    monkeypatch.setattr(socket_writer, "_TURN_SECONDS", 0)
    drawings = [numbers(2000, seed) for seed in range(10)]
    async with sockets(6) as ((bystander, far_end), *crowd):
        for writer, _ in crowd:
            for drawing in drawings:
                writer.send_bulk(drawing)
        bystander.send(b"move")
        assert await far_end.recv() == "move"
        assert len(deflated) < len(drawings)
        for _, client in crowd:
            assert [await client.recv(decode=False) for _ in drawings] == drawings
    assert deflated == [b"move", *drawings]


def test_an_update_that_is_like_the_last_costs_little():
    deflater, view = frames.Deflater(), numbers(1000)
    sizes = [len(deflater.frame(b"%d%s" % (version, view))) for version in range(20)]
    assert sum(sizes) < 20 * len(view) / 6


def test_only_a_crowd_or_a_game_for_one_is_compressed(server):
    def is_compressed(code, **details):
        return bool(server.connect(code, **details).socket.protocol.extensions)

    table, party = server.create("drumbl")[0], server.create("droll")[0]
    assert (is_compressed(table), is_compressed(party)) == (False, True)
    for number in range(8):
        server.join(table, f"Guest {number}")
    assert is_compressed(table)
    fussy = ClientPerMessageDeflateFactory(server_no_context_takeover=True)
    assert not is_compressed(party, extensions=[fussy])


def test_a_small_frame_that_inflates_past_the_limit_closes_its_socket(server):
    client = server.connect(*server.create("droll"))
    client.send(" " * 2**20)
    assert client.closed().code == 1009
