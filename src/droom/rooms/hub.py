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
from droom.rooms.model import membership
from droom.rooms.model.job import Job
from droom.rooms.model.room import Room
from droom.rooms.refusals import room_not_found, store_unavailable
from droom.rooms.runtime.committer import Committer
from droom.rooms.runtime.live import LiveRoom, Status
from droom.rooms.runtime.process import Process
from droom.rooms.runtime.stalls import StallWatch
from droom.store import Store, Usage

log = logging.getLogger(__name__)

SWEEP_SECONDS = 30
KEEP_DAYS = 7
KEEP_LASTING_DAYS = 60
"""For a room in which two or more people have finished a game."""
_DAY_MS = 86_400_000
_EXPIRED_AT_ONCE = 20
_CODE_TRIES = 50


class Hub:
    def __init__(self, store: Store, *, pace: float, keep_days: float | None) -> None:
        self.store = store
        self.committer = Committer(store)
        self.threads = ThreadPoolExecutor(2, thread_name_prefix="droom")
        self.rooms: dict[str, LiveRoom] = {}
        self.usage = Usage(0, 0)
        self.sheet_bytes = 0
        """Of the rooms in memory. Like `usage`, it is as of the last sweep."""
        self.is_stopping = False
        stalls = StallWatch(self._stalled)
        self._process = Process(store, self.committer, stalls, self.threads, pace)
        self._keep_ms = round((KEEP_DAYS if keep_days is None else keep_days) * _DAY_MS)
        self._keep_lasting_ms = KEEP_LASTING_DAYS * _DAY_MS if keep_days is None else 0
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
            self.threads.shutdown(wait=False, cancel_futures=True)
            await self.store.close()

    def stop(self) -> None:
        """Send every socket off to reconnect. All that they were shown is stored already."""
        self.is_stopping = True
        for live in self.rooms.values():
            live.close(store_unavailable())

    async def create(self, asked: NewRoom, token: str) -> str:
        """Open a room with its owner in it, and return its code."""
        room = Room.new(asked.game, asked.options, self._process.pace)
        join = partial(membership.join, name=asked.name, token=token, watch=asked.watch)
        Job(join).run(room, self.store.now_ms())
        for level in asked.bots:
            Job(partial(membership.add_bot, level=level)).run(room, self.store.now_ms())
        write = room.unsaved()
        assert write is not None
        assert write.state is not None
        for _ in range(_CODE_TRIES):
            code = new_code()
            if await self.store.create(code, write.counters, write.state):
                self.usage.rooms += 1
                log.info("Room %s opened for %s", code, asked.game)
                return code
        raise Refused("server_full", "This server has no space for another room.")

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
        return [code for code, live in self.rooms.items() if live.presence.open_ids]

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
        rooms = (live.room for live in self.rooms.values() if live.room)
        self.sheet_bytes = sum(room.sheets.total_bytes for room in rooms)
        while expired := await self.store.expire(
            self._keep_ms, _EXPIRED_AT_ONCE, self._keep_lasting_ms
        ):
            log.info("Expired: %s", " ".join(expired))
            for code in self.rooms.keys() & expired:
                self.rooms.pop(code).close(room_not_found(), for_good=True)
            await asyncio.sleep(0)
        self.usage = await self.store.usage()

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            try:
                await self.sweep()
            except Exception as error:
                log.warning("Old rooms could not be cleared away this time: %r", error)
