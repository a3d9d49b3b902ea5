"""A member's socket, which heals itself, and on which each command counts exactly once."""

import asyncio
import logging
import random
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Self

import aiohttp
import msgspec
from aiohttp import ClientWebSocketResponse, WSMsgType

from droom.client.address import Address
from droom.client.api import ask
from droom.client.inbox import Inbox, Message, read_message
from droom.engine import Refused
from droom.protocol import PROTOCOL
from droom.protocol.commands import Command, Hello
from droom.protocol.updates import FINAL_CLOSE, Closed, Refusal, SheetPart, Update

log = logging.getLogger(__name__)

_PASSING_TROUBLE = {"rate_limited", "server_full", "store_unavailable", "too_many_sockets"}
_FIRST_PAUSE_SECONDS = 0.05
_LONGEST_PAUSE_SECONDS = 2.0
_MOST_RESENDS = 4
_HEARTBEAT_SECONDS = 20
_LARGEST_MESSAGE_BYTES = 64 * 2**20


class Connection:
    def __init__(
        self, session: aiohttp.ClientSession, address: Address, token: str, patience_seconds: float
    ) -> None:
        self.inbox = Inbox()
        self._session = session
        self._address = address
        self._token = token
        self._patience_seconds = patience_seconds
        self._socket: ClientWebSocketResponse | None = None
        """Set from the answer to the hello until the socket is lost."""
        self._greetings = 0
        self._command_id = 0
        self._refusal: Refused | None = None
        self._failure: Exception | None = None
        self._changed = asyncio.Event()
        self._one_in_flight = asyncio.Lock()

    async def __aenter__(self) -> Self:
        self._reader = asyncio.create_task(self._read_until_failure())
        try:
            await self.until(lambda: self.inbox.latest)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._reader.cancel()
        await asyncio.wait([self._reader])
        self._fail(ConnectionError("This player's `async with` block has ended."))

    async def until(self, holds: Callable[[], object]) -> None:
        """Wait for something that the server's messages bring about, or raise why none will."""
        while not holds():
            if self._failure:
                raise self._failure
            await self._changed.wait()

    async def send(self, command_with_id: Callable[[int], Command]) -> None:
        """Return once the server has stored the command, however often it must be sent."""
        async with self._one_in_flight:
            self._command_id = max(self._command_id, self.inbox.ack) + 1
            frame = msgspec.json.encode(command_with_id(self._command_id)).decode()
            pauses = _pauses(self._patience_seconds)
            unanswered = 0
            while not self._is_acknowledged():
                if refusal := await self._send_once(frame):
                    if refusal.code not in _PASSING_TROUBLE or not (pause := next(pauses, None)):
                        raise refusal
                    await asyncio.sleep(pause)
                elif (unanswered := unanswered + 1) > _MOST_RESENDS and not self._is_acknowledged():
                    # A server drops the socket on a message that is far over its limit.
                    message = f"Sending a command of {len(frame):,} bytes breaks every connection."
                    raise ConnectionError(message)

    def _is_acknowledged(self) -> bool:
        return self.inbox.ack >= self._command_id

    async def _send_once(self, frame: str) -> Refused | None:
        await self.until(lambda: self._socket is not None or self._is_acknowledged())
        socket, self._refusal = self._socket, None
        if socket is not None and not self._is_acknowledged():
            with suppress(ConnectionError):
                await socket.send_str(frame)
            await self.until(
                lambda: self._is_acknowledged() or self._refusal or self._socket is not socket
            )
        return self._refusal

    async def _read_until_failure(self) -> None:
        try:
            await self._stay_connected()
        except Exception as error:
            self._fail(error)

    async def _stay_connected(self) -> None:
        # Until the first greeting there is no patience, so that a wrong address fails at once.
        pauses: Iterator[float] = iter(())
        while True:
            greetings = self._greetings
            try:
                await self._listen()
            except (ConnectionError, Refused) as trouble:
                if isinstance(trouble, Refused) and trouble.code not in _PASSING_TROUBLE:
                    raise
                if self._greetings > greetings:
                    log.warning("%s Reconnecting.", trouble)
                    pauses = _pauses(self._patience_seconds)
                if (pause := next(pauses, None)) is None:
                    raise
                await asyncio.sleep(pause)

    async def _listen(self) -> None:
        """Hold one socket for as long as it lasts, and raise why it ended."""
        try:
            async with self._session.ws_connect(
                f"{self._address.api}/socket",
                heartbeat=_HEARTBEAT_SECONDS,
                max_msg_size=_LARGEST_MESSAGE_BYTES,
            ) as socket:
                await socket.send_str(msgspec.json.encode(Hello(PROTOCOL, self._token)).decode())
                while (frame := await socket.receive()).type in (WSMsgType.TEXT, WSMsgType.BINARY):
                    self._take(read_message(frame.data), socket)
                    self._wake()
                if frame.data == FINAL_CLOSE:
                    raise Refused(frame.extra or "closed", "The server has sent this member away.")
        except aiohttp.WSServerHandshakeError as error:
            # aiohttp drops the body of a failed handshake, so ask the room's own route why.
            await ask(self._session, self._address.api, dict)
            message = f"{self._address.link} answered {error.status} in place of a WebSocket."
            raise ConnectionError(message) from None
        except (aiohttp.ClientError, TimeoutError) as error:
            message = f"Cannot reach {self._address.link}: {str(error) or 'no answer'}"
            raise ConnectionError(message) from error
        finally:
            self._socket = None
            self._wake()
        raise ConnectionError(f"The connection to {self._address.link} was lost.")

    def _take(self, message: Message | None, socket: ClientWebSocketResponse) -> None:
        match message:
            case Update():
                self.inbox.add_update(message)
                self._greetings += self._socket is None
                self._socket = socket
            case SheetPart():
                self.inbox.add_part(message)
            case Refusal():
                refusal = Refused(message.code, message.message, **message.details)
                if self._socket is None:
                    raise refusal
                if message.id in (None, self._command_id):
                    self._refusal = refusal
            case Closed():
                raise Refused(message.code, message.message)

    def _fail(self, error: Exception) -> None:
        self._failure = error
        self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed.clear()


def _pauses(patience_seconds: float) -> Iterator[float]:
    """Ever longer, and uneven so that a room's bots do not all come back at once."""
    give_up_at = time.monotonic() + patience_seconds
    pause = _FIRST_PAUSE_SECONDS
    while time.monotonic() < give_up_at:
        yield pause * random.uniform(0.5, 1)
        pause = min(2 * pause, _LONGEST_PAUSE_SECONDS)
