"""A finished game, read back from the log without running its rules."""

from collections.abc import Iterator

import msgspec
from msgspec import Raw, Struct

from droom.protocol.http import Frame, History
from droom.rooms.model.archive import WHOLE_MATCH
from droom.rooms.model.results import HistorySpan
from droom.store import Store

_PAGE_ROWS = 400
_NULL = Raw(b"null")


class _Step(Struct):
    """A `LoggedStep`, with all that is only passed on left encoded."""

    match: int
    told: list[tuple[Raw, list[int | None] | None]] = []
    revealed: Raw = _NULL
    part_frames: list[tuple[int, Raw, list[Raw]]] = []


class _Entry(Struct):
    steps: list[_Step] = []


_ENTRY = msgspec.json.Decoder(_Entry)


async def read_history(store: Store, code: str, span: HistorySpan, after: int) -> History:
    rows = await store.read_log(code, max(after, span.after), span.until, _PAGE_ROWS)
    steps = (step for _, entry in rows for step in _ENTRY.decode(entry).steps)
    frames = [frame for step in steps if step.match == span.match for frame in _frames(step, span)]
    return History(frames, rows[-1][0] if len(rows) == _PAGE_ROWS else None)


def _frames(step: _Step, span: HistorySpan) -> Iterator[Frame]:
    if span.part != WHOLE_MATCH:
        yield from (Frame(view, told) for part, view, told in step.part_frames if part == span.part)
    elif step.revealed is not _NULL:
        public = [event for event, viewers in step.told if viewers is None or None in viewers]
        yield Frame(step.revealed, public)
