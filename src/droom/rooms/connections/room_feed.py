"""How a room is described to its connections now, and when they next hear of that."""

from typing import Protocol

from msgspec import Raw

from droom.protocol.updates import Phase, RoomInfo
from droom.rooms.connections.room_description import OwnEntry, RoomDescription, Shared
from droom.rooms.model import descriptions
from droom.rooms.model.room import Room
from droom.rooms.model.state import encode

_CROWD = 12
_GAP_MS_A_CONNECTION = 5
_DAY_MS = 86_400_000


class Hosting(Protocol):
    """What the server adds to a room's description."""

    address: str | None

    def keep_ms(self, is_lasting: bool, /) -> int: ...


class RoomFeed:
    """In a crowd, changes to the room alone go out in bursts, with a gap between them.

    Otherwise each of a hundred phones would hear of each of the others, one update at a time.
    """

    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting
        self._descriptions: dict[int | None, RoomDescription] = {}
        """Everyone's under None, and by member those of the people who see more."""
        self._described: tuple[Phase, str | None] | None = None
        self.is_in_gap = False
        self.gap_ends_ms = 0
        self.is_held_back = False
        """Whether some connection waits for the gap to end."""
        self.error: Exception | None = None
        """What the game raised in the last `refresh`."""

    def description_for(self, member: int | None) -> RoomDescription:
        return self._descriptions.get(member) or self._descriptions[None]

    def refresh(self, room: Room, rearranged: bool, store_ms: int, connections: int) -> bool:
        """Returns whether any connection may have something to hear."""
        self.error, self.is_in_gap = None, store_ms < self.gap_ends_ms
        if rearranged := rearranged or self._described != (room.phase, self._hosting.address):
            self._describe(room)
        if self.is_in_gap or not (rearranged or self.is_held_back):
            return rearranged
        self.is_held_back = False
        if connections > _CROWD:
            self.gap_ends_ms = store_ms + _GAP_MS_A_CONNECTION * connections
        return True

    def _describe(self, room: Room) -> None:
        address, keep_ms = self._hosting.address, self._hosting.keep_ms(room.is_lasting)
        self._described = (room.phase, address)
        info = descriptions.room_info(room)
        info.address = address
        info.kept_until_ms = (room.saved_ms + keep_ms) // _DAY_MS * _DAY_MS
        try:
            descriptions.add_games_advice(room, info)
            info.preview = Raw(encode(info.preview))
        except Exception as error:
            self.error, info.preview = error, None
        shared = self._share(info, None)
        fresh: dict[int | None, RoomDescription] = {None: RoomDescription(shared)}
        own = descriptions.with_own_names(room, info)
        for position, member in enumerate(info.members):
            if member.id in own:
                entry = OwnEntry(position, encode(member), encode(own[member.id]))
                fresh[member.id] = RoomDescription(shared, entry)
        if owners := descriptions.owners_info(room, info):
            fresh[room.state.owner] = RoomDescription(self._share(owners, room.state.owner))
        self._descriptions = fresh

    def _share(self, info: RoomInfo, member: int | None) -> Shared:
        """One that says the same stays the same object, which is how a connection knows it."""
        shared, earlier = Shared(info), self._descriptions.get(member)
        return earlier.shared if earlier and earlier.shared.encoded == shared.encoded else shared
