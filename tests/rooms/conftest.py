from random import Random
from types import SimpleNamespace

import pytest

from droom.rooms.model import opening
from droom.rooms.runtime import bot_moves, stalls
from tests.rooms.world import World


@pytest.fixture
async def world(tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "secrets", SimpleNamespace(token_bytes=Random(1).randbytes))
    monkeypatch.setattr(bot_moves, "_rng", Random(1))
    # Tests move the clock in leaps.
    monkeypatch.setattr(stalls, "STALL_SECONDS", float("inf"))
    world = World(tmp_path / "rooms.sqlite3")
    await world.start()
    yield world
    await world.stop()
