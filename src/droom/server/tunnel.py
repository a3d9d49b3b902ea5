"""Sharing the server through a Cloudflare quick tunnel: its address only while that works."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec.structs import replace

from droom.protocol.operator import Sharing
from droom.server import cloudflared

HOLD_SECONDS = 15.0
"""A new name takes some seconds to resolve, and a router can remember a miss for half an hour.

For the same reason, nothing here looks the name up.
"""
CONNECT_SECONDS = 20.0
"""With no connection, before the host is told."""
GIVE_UP_SECONDS = 120.0
"""With no connection, before starting afresh. cloudflared itself would try for ever."""
OUTAGE_SECONDS = 600.0
"""The same, once there is an address that friends would lose."""
RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 60.0

_BLOCKED = Sharing("blocked")


class Tunnel:
    """`listen` gives the URL at which the server takes the tunnel's requests.

    `changed` gets each new status, and the address while friends can use it.
    """

    def __init__(
        self,
        listen: Callable[[], Awaitable[str]],
        changed: Callable[[Sharing, str | None], None],
    ) -> None:
        self._listen = listen
        self._changed = changed
        self._status = Sharing("off")
        self._switching = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._held_until: float | None = None
        """Set once this run of cloudflared has had a connection."""

    @property
    def status(self) -> Sharing:
        left = (self._held_until or 0) - time.monotonic()
        is_waiting = self._status.state == "waiting"
        return replace(self._status, seconds=max(1, math.ceil(left)) if is_waiting else 0)

    async def turn(self, on: bool) -> None:
        async with self._switching:
            if on and self._task is None:
                self._task = asyncio.create_task(self._keep_open(await self._listen()))
                self._set(Sharing("connecting"))
            elif self._task and not on:
                self._task.cancel()
                await asyncio.wait([self._task])
                self._task = None
                self._set(Sharing("off"))

    async def _keep_open(self, origin: str) -> None:
        protocol, pause = "auto", RETRY_SECONDS
        while True:
            began = time.monotonic()
            ending = await self._run(origin, protocol)
            # `auto` is slow to fall back from QUIC, and on some networks never does.
            if ending == _BLOCKED:
                protocol = "http2" if protocol == "auto" else "auto"
            if time.monotonic() - began > LONGEST_RETRY_SECONDS:
                pause = RETRY_SECONDS
            if ending == _BLOCKED and protocol == "http2":
                continue
            self._set(ending)
            await asyncio.sleep(LONGEST_RETRY_SECONDS if ending.state == "refused" else pause)
            pause = min(2 * pause, LONGEST_RETRY_SECONDS)

    async def _run(self, origin: str, protocol: str) -> Sharing:
        """One run of cloudflared, and how things stand after it."""
        program = cloudflared.find()
        if program is None:
            return Sharing("missing", cloudflared.install_command())
        self._held_until, address, last_words = None, "", ""
        self._later(CONNECT_SECONDS, _BLOCKED)
        with suppress(TimeoutError):
            async with (
                cloudflared.running(program, origin, protocol) as lines,
                asyncio.timeout(GIVE_UP_SECONDS) as patience,
            ):
                async for last_words in lines:
                    sign, text = cloudflared.read_sign(last_words)
                    if sign == "address":
                        address = f"{text}/"
                    elif sign == "registered" and address:
                        patience.reschedule(None)
                        self._connected(address)
                    elif sign == "lost" and patience.when() is None:
                        patience.reschedule(asyncio.get_running_loop().time() + OUTAGE_SECONDS)
                        self._set(Sharing("connecting"))
                        self._later(CONNECT_SECONDS, _BLOCKED)
                    elif ending := self._ending(sign, protocol):
                        return ending
                had_connected = self._held_until is not None
                return Sharing("connecting") if had_connected else _failed(last_words)
        return _BLOCKED

    def _ending(self, sign: str, protocol: str) -> Sharing | None:
        if self._held_until is not None:
            # Cloudflare forgets the tunnel of a laptop that slept, and cloudflared goes on asking.
            # Before the first connection, it only means that the news has not spread yet.
            return Sharing("connecting") if sign == "unknown" else None
        if sign == "no_quic" and protocol == "auto":
            return _BLOCKED
        return Sharing("refused") if sign == "refused" else None

    def _connected(self, address: str) -> None:
        self._held_until = self._held_until or time.monotonic() + HOLD_SECONDS
        if (left := self._held_until - time.monotonic()) > 0:
            self._set(Sharing("waiting"))
            self._later(left, Sharing("on"), address)
        else:
            self._set(Sharing("on"), address)

    def _later(self, seconds: float, status: Sharing, address: str | None = None) -> None:
        """Unless something else happens first."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._set, status, address)

    def _set(self, status: Sharing, address: str | None = None) -> None:
        if self._timer:
            self._timer.cancel()
        if status != self._status:
            self._status = status
            self._changed(self.status, address)


def _failed(last_words: str) -> Sharing:
    return Sharing("failed", "".join(filter(str.isprintable, last_words[:300])))
