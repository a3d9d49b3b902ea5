"""How long rooms are kept, and deleting those whose time is up."""

import asyncio
from collections.abc import AsyncIterator

from droom.rooms.runtime.loading import load_room
from droom.rooms.runtime.process import Process
from droom.store import Stored

KEEP_DAYS = 7
KEEP_LASTING_DAYS = 400
_DAY_MS = 86_400_000
_AT_ONCE = 100


def keep_ms(given_days: float | None, is_lasting: bool) -> int:
    usual_days = KEEP_LASTING_DAYS if is_lasting else KEEP_DAYS
    return round((usual_days if given_days is None else given_days) * _DAY_MS)


async def delete_expired(process: Process) -> AsyncIterator[str]:
    """Yields each code. A room is read first, since one may be lasting and not marked so."""
    store, now_ms = process.store, process.store.calendar_ms()
    before_ms, lasting_before_ms = now_ms - process.keep_ms(False), now_ms - process.keep_ms(True)
    while codes := await store.idle_rooms(before_ms, lasting_before_ms, _AT_ONCE):
        for code in codes:
            await asyncio.sleep(0)
            stored = await store.load(code)
            if stored is None or stored.saved_ms >= before_ms:
                continue
            has_time_left = stored.saved_ms >= lasting_before_ms
            if has_time_left and await _may_be_lasting(code, stored, process):
                await store.mark_lasting(code)
            elif await store.delete(code, stored.version):
                yield code


async def _may_be_lasting(code: str, stored: Stored, process: Process) -> bool:
    try:
        return (await load_room(code, stored, process.pace)).is_lasting
    except Exception:
        # Its game may only be uninstalled for a while.
        return True
