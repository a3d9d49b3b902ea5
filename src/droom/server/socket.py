"""The room's WebSocket: the hello, and then commands."""

import asyncio
import logging
from contextlib import closing
from typing import cast

import msgspec
from aiohttp import WSMsgType, web

from droom.engine import Refused
from droom.protocol import PROTOCOL
from droom.protocol.commands import (
    Act,
    AnyCommand,
    ClientMessage,
    Hello,
    HostAct,
    Id,
    Ping,
    React,
    Start,
)
from droom.protocol.updates import Pong
from droom.rooms.connections.connection import Connection
from droom.rooms.runtime.live import LiveRoom
from droom.server import limits
from droom.server.callers import address_of, check_origin
from droom.server.decoding import decode
from droom.server.service import SERVICE, Service
from droom.server.socket_writer import NEVER_WAIT, SocketWriter

log = logging.getLogger(__name__)

routes = web.RouteTableDef()


class _Identified(msgspec.Struct):
    id: Id


_MESSAGE: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)
_IDENTIFIED = msgspec.json.Decoder(_Identified)
_WITH_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_SIGNS_OF_LIFE = (*_WITH_DATA, WSMsgType.PING, WSMsgType.PONG)
_ONE_TABLE = 8
_PONG = msgspec.json.encode(Pong())


@routes.get("/api/rooms/{code}/socket")
async def room_socket(request: web.Request) -> web.StreamResponse:
    service = request.app[SERVICE]
    check_origin(request, service.settings)
    live = await service.room(request)
    websocket = web.WebSocketResponse(
        timeout=limits.GOODBYE_SECONDS,
        heartbeat=limits.HEARTBEAT_SECONDS,
        compress=request.query.get("compress") != "0" and _is_worth_deflating(live),
        writer_limit=NEVER_WAIT,
        # Otherwise pongs would be swallowed, and the room must hear them.
        autoping=False,
        decode_text=False,
        # Up to twice the limit a frame is read, so that it can be refused in words.
        max_msg_size=2 * limits.FRAME_BYTES,
    )
    if not websocket.can_prepare(request).ok or request.transport is None:
        message = "This is a WebSocket. A proxy must pass on the Upgrade and Connection headers."
        raise Refused("upgrade_required", message)
    transport, address = request.transport, address_of(request, service.settings)
    await websocket.prepare(request)
    writer = SocketWriter(websocket, transport, service.outbox)
    connection = live.connect(writer)
    try:
        # Limits are applied after the upgrade, since a page cannot read why an upgrade failed.
        with service.limits.socket_of(address), closing(connection):
            await _SocketReader(websocket, writer, connection, service, address).read_until_closed()
    except Refused as refusal:
        connection.reject(refusal)
    except Exception:
        # Left to the middleware, this would be answered in HTTP, in the middle of the frames.
        log.exception("A socket of room %s failed", live.code)
        writer.close(None)
    finally:
        await writer.finish()
    return websocket


def _is_worth_deflating(live: LiveRoom) -> bool:
    """It costs a socket some 300 kB, so it is for a crowd, or a game that may draw one."""
    room = live.room
    return room is not None and max(len(room.members), room.game.max_seats) > _ONE_TABLE


class _SocketReader:
    def __init__(
        self,
        websocket: web.WebSocketResponse,
        writer: SocketWriter,
        connection: Connection,
        service: Service,
        address: str,
    ) -> None:
        self._websocket = websocket
        self._writer = writer
        self._connection = connection
        self._service = service
        self._address = address
        self._messages = service.limits.bucket(limits.MESSAGES)
        self._reactions = service.limits.bucket(limits.REACTIONS)
        self._rearrangements = service.limits.bucket(limits.REARRANGEMENTS)
        self._flooded = 0

    async def read_until_closed(self) -> None:
        """Raises `Refused` if the first message is no hello."""
        await self._greet()
        while (data := await self._receive()) is not None:
            try:
                self._handle(data)
            except Refused as refusal:
                self._connection.refuse(_id_in(data), refusal)
                if self._flooded > limits.REFUSALS_BEFORE_CLOSING:
                    self._writer.close(None)
                    return

    async def _greet(self) -> None:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                data = await self._receive()
        except TimeoutError:
            raise Refused("too_slow", "The hello took too long to arrive.") from None
        hello = None if data is None else decode(data, _MESSAGE)
        if not isinstance(hello, Hello):
            raise Refused("hello_expected", "The first message must be a hello.")
        if hello.protocol != PROTOCOL:
            raise Refused("bad_protocol", f"This server speaks protocol {PROTOCOL}.")
        self._connection.greet(hello)

    async def _receive(self) -> bytes | None:
        while (frame := await self._websocket.receive()).type in _SIGNS_OF_LIFE:
            self._connection.heard()
            if frame.type in _WITH_DATA:
                return cast(bytes, frame.data)
            if frame.type is WSMsgType.PING:
                self._writer.send(bytes(frame.data), WSMsgType.PONG)
        return None

    def _handle(self, data: bytes) -> None:
        if self._messages and not self._messages.take():
            self._flooded += 1
            raise Refused("rate_limited", "Too many messages. Slow down.")
        if len(data) > limits.FRAME_BYTES:
            kb = limits.FRAME_BYTES // 1024
            raise Refused("too_big", f"That is over {kb} kB.", kb=kb)
        message = decode(data, _MESSAGE)
        if isinstance(message, Ping):
            self._writer.send(_PONG)
        elif isinstance(message, Hello):
            raise Refused("bad_message", "A socket says hello only once.")
        else:
            self._check_limits(message)
            self._connection.command(message)

    def _check_limits(self, command: AnyCommand) -> None:
        if isinstance(command, Act | HostAct):
            self._service.limits.check_share(self._service.hub.usage, self._address, is_move=True)
        elif isinstance(command, React):
            if self._reactions and not self._reactions.take():
                raise Refused("too_many_reactions", "Wait a moment before reacting again.")
        elif self._rearrangements and not self._rearrangements.take():
            raise Refused("rate_limited", "Too many changes to the room. Slow down.")
        elif isinstance(command, Start):
            self._service.check_space(self._address)


def _id_in(data: bytes) -> int | None:
    try:
        return decode(data, _IDENTIFIED).id
    except Refused:
        return None
