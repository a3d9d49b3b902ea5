import asyncio
from contextlib import AsyncExitStack

import pytest

from droom.store import store_for


class Watcher:
    def __init__(self):
        self.heard = asyncio.Queue()
        self.in_use = set()

    def rooms_in_use(self):
        return self.in_use

    def room_changed(self, code, version):
        self.heard.put_nowait((code, version))

    def nodes_changed(self):
        self.heard.put_nowait("nodes changed")

    def store_recovered(self):
        self.heard.put_nowait("recovered")


@pytest.fixture
async def open_store():
    """Opens a store, whose `heard` is a queue of all it told its watcher.

    Its watcher answers that the rooms in the set `in_use` are in use.
    """
    async with AsyncExitStack() as opened:

        async def open_one(database):
            store, watcher = store_for(str(database)), Watcher()
            await store.open(watcher)
            opened.push_async_callback(store.close)
            store.heard, store.in_use = watcher.heard, watcher.in_use
            return store

        yield open_one
