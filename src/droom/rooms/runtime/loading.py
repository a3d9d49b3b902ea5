"""Making a room of what the store holds, without holding up the others."""

import asyncio

from droom.rooms.model.opening import reopen
from droom.rooms.model.room import Room
from droom.store import Stored

_MANY_ENTRIES = 200


async def load_room(code: str, stored: Stored, pace: float, earlier: Room | None = None) -> Room:
    """One with a long past is made in a thread, unless it shares that past with `earlier`."""
    if earlier is None and len(stored.sheets) > _MANY_ENTRIES:
        return await asyncio.to_thread(reopen, code, stored, pace)
    return reopen(code, stored, pace, earlier)
