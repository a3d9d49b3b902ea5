"""The stored rooms, as whoever runs the server sees them. Nothing here writes or opens one."""

import asyncio
from collections.abc import AsyncIterator, Sequence

from droom.engine import Sheets
from droom.protocol.operator import ListedRoom
from droom.rooms.model import access
from droom.rooms.model.formats import read_counters, read_state
from droom.rooms.model.room import Room
from droom.rooms.refusals import room_not_found, room_unreadable
from droom.store import Store, Stored

_AT_ONCE = 200


async def listed_rooms(store: Store, codes: Sequence[str]) -> AsyncIterator[ListedRoom]:
    """In the order given. Only a few are in memory at a time, and live rooms get turns between."""
    for start in range(0, len(codes), _AT_ONCE):
        batch = codes[start : start + _AT_ONCE]
        found = await store.peek(batch)
        for code in filter(found.__contains__, batch):
            yield _listed(code, found[code])
            await asyncio.sleep(0)


def _listed(code: str, stored: Stored) -> ListedRoom:
    try:
        format_ = read_counters(stored.counters).format
        state = read_state(stored.state, format_, Sheets(), stored.saved_ms)
    except Exception:
        return ListedRoom(code, stored.saved_ms, None, [])
    people = sorted(state.people, key=lambda person: person.id != state.owner)
    names = [person.public_name for person in people if person.belongs]
    return ListedRoom(code, stored.saved_ms, state.game, names)


async def owner_path(store: Store, code: str) -> str:
    """What follows the home page's address in the owner's link."""
    stored = (await store.peek([code])).get(code)
    if stored is None:
        raise room_not_found()
    try:
        return f"{code}#owner={access.owner_key(Room(code, stored, pace=1))}"
    except Exception as error:
        raise room_unreadable(error) from None
