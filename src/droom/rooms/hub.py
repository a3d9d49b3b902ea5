"""All the rooms of one process."""

import asyncio
import logging
from collections.abc import AsyncIterator, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial

from droom.engine import Refused
from droom.protocol.http import NewRoom
from droom.rooms.codes import new_code
from droom.rooms.model import opening
from droom.rooms.refusals import room_not_found, store_unavailable
from droom.rooms.runtime import expiry
from droom.rooms.runtime.committer import Committer
from droom.rooms.runtime.live import LiveRoom, Status
from droom.rooms.runtime.process import Process
from droom.rooms.runtime.stalls import StallWatch
from droom.rooms.runtime.turns import Turns
from droom.store import Store, Usage, opener_of

log = logging.getLogger(__name__)

SWEEP_SECONDS = 30
_CODE_TRIES = 50


class Hub:
    def __init__(self, store: Store, *, pace: float, keep_days: float | None) -> None:
        self.store = store
        self.committer = Committer(store)
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="droom")
        self.turns = Turns()
        self.rooms: dict[str, LiveRoom] = {}
        self.usage = Usage(0, 0)
        self.sheet_bytes = 0
        """Of the rooms in memory. Like `usage`, it is as of the last sweep."""
        self.is_stopping = False
        stalls = StallWatch(self._stalled)
        keep_ms = partial(expiry.keep_ms, keep_days)
        self._process = Process(store, self.committer, stalls, self._threads, pace, keep_ms)
        self._used_since_sweep: set[str] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.store.open(self)
        loops = (self.committer.run(), self._process.stalls.run(), self._keep_house())
        tasks = [asyncio.create_task(loop) for loop in loops]
        try:
            self.usage = await self.store.usage()
            yield
        finally:
            self.stop()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self._threads.shutdown(wait=False, cancel_futures=True)
            await self.store.close()

    def stop(self) -> None:
        """Send every socket off to reconnect. All that they were shown is stored already."""
        self.is_stopping = True
        for live in self.rooms.values():
            live.close(store_unavailable())

    async def create(self, asked: NewRoom, token: str, address: str = "") -> str:
        """Open a room with its owner in it, and return its code."""
        store, pace = self.store, self._process.pace
        async with self.turns.take():
            room = opening.open_room(asked, token, pace, store.now_ms(), store.calendar_ms())
        for _ in range(_CODE_TRIES):
            room.code = new_code()
            write = room.unsaved()
            assert write is not None
            if await store.create(write, opener_of(address)):
                self.usage.rooms += 1
                log.info("Room %s opened for %s", room.code, asked.game)
                return room.code
        raise Refused("server_full", "This server has no space for another room.")

    async def delete(self, code: str) -> None:
        """Other processes hear of it from the store."""
        await self.store.delete(code)
        self._forget(code, "deleted")

    def _forget(self, code: str, because: str) -> None:
        log.info("Room %s %s", code, because)
        if live := self.rooms.pop(code, None):
            live.close(room_not_found(), for_good=True)

    async def find(self, code: str) -> LiveRoom:
        """The live room, read from the store if need be."""
        if self.is_stopping:
            raise store_unavailable()
        live = self.rooms.get(code)
        if live is None or live.status is Status.CLOSED:
            live = self.rooms[code] = LiveRoom(code, self._process)
        self._used_since_sweep.add(code)
        if live.room is None:
            try:
                await live.read(lambda _: None)
            finally:
                if live.status is Status.CLOSED and self.rooms.get(code) is live:
                    del self.rooms[code]
        return live

    def set_address(self, url: str | None) -> None:
        """Tell every room the address at which the server is shared."""
        self._process.address = url
        for live in self.rooms.values():
            live.check_presence()

    def _stalled(self, seconds: float) -> None:
        began_ms = self.store.now_ms() - round(seconds * 1000)
        for live in self.rooms.values():
            live.note_stall(began_ms)

    def room_changed(self, code: str, version: int) -> None:
        if live := self.rooms.get(code):
            live.note_version(version)

    def rooms_in_use(self) -> Collection[str]:
        return [code for code, live in self.rooms.items() if live.connections.open_ids]

    def nodes_changed(self) -> None:
        for live in self.rooms.values():
            if live.room is not None:
                live.check_presence()

    def store_recovered(self) -> None:
        for live in self.rooms.values():
            live.note_outage()

    async def sweep(self) -> None:
        """Let idle rooms leave memory, and expired ones the store."""
        used, self._used_since_sweep = self._used_since_sweep, set()
        for code, live in list(self.rooms.items()):
            if code not in used and live.is_unused:
                self.rooms.pop(code).close(store_unavailable())
            elif live.has_only_watchers:
                live.check_presence()
        rooms = (live.room for live in self.rooms.values() if live.room)
        self.sheet_bytes = sum(room.sheets.total_bytes for room in rooms)
        async for code in expiry.delete_expired(self._process):
            self._forget(code, "expired")
        self.usage = await self.store.usage()

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            try:
                await self.sweep()
            except Exception as error:
                log.warning("Old rooms could not be cleared away this time: %r", error)
