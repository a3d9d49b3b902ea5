"""The `room` of an update: encoded once, and sent whole or as the changes since the last."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw

from droom.protocol.updates import Patch, RoomInfo
from droom.rooms.model.state import encode


class Shared:
    """A description that many connections are sent."""

    def __init__(self, info: RoomInfo) -> None:
        self.encoded = encode(info)
        self.sheets = [item.sheet for item in info.review if item.sheet]
        """The drawings that wait for the host."""
        self._last_patch: tuple[bytes, list[Raw]] | None = None

    @cached_property
    def _plain(self) -> Any:
        return msgspec.json.decode(self.encoded)

    def patch_from(self, earlier: "Shared") -> list[Raw]:
        """Nearly all connections had the same one before, so the last answer is kept."""
        if earlier is self:
            return []
        if self._last_patch is None or self._last_patch[0] is not earlier.encoded:
            patch = _changes(earlier._plain, self._plain, [])
            self._last_patch = (earlier.encoded, [Raw(encode(each)) for each in patch])
        return self._last_patch[1]


class OwnEntry(NamedTuple):
    """The one member whom a connection sees otherwise than the rest do: itself."""

    position: int
    public: bytes
    private: bytes

    def patch(self, entry: bytes) -> Patch:
        return Patch(["members", self.position], Raw(entry))


class RoomDescription(NamedTuple):
    shared: Shared
    own: OwnEntry | None = None

    def whole(self) -> Raw:
        encoded, own = self.shared.encoded, self.own
        return Raw(encoded.replace(own.public, own.private, 1) if own else encoded)

    def patch_from(self, earlier: "RoomDescription") -> list[Patch | Raw]:
        undone = [earlier.own.patch(earlier.own.public)] if earlier.own else []
        redone = [self.own.patch(self.own.private)] if self.own else []
        return [*undone, *self.shared.patch_from(earlier.shared), *redone]


def _changes(old: Any, new: Any, path: list[str | int]) -> Iterator[Patch]:
    if old == new and type(old) is type(new):
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        keys: Any = new
    elif isinstance(old, list) and isinstance(new, list) and len(old) <= len(new):
        old, keys = dict(enumerate(old)), range(len(new))
    else:
        yield Patch(path, new)
        return
    inner = [
        patch
        for key in keys
        for patch in (
            _changes(old[key], new[key], [*path, key])
            if key in old
            else [Patch([*path, key], new[key])]
        )
    ]
    # Where much has moved, such as a list whose order has changed, the whole is shorter.
    is_shorter = len(inner) == 1 or not path or len(encode(inner)) < len(encode(new))
    yield from inner if is_shorter else [Patch(path, new)]
