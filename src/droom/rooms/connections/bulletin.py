"""How a room is described to its connections now, and when they next hear of that."""

from msgspec import Raw

from droom.protocol.updates import Phase, RoomInfo
from droom.rooms.connections.room_description import RoomDescription
from droom.rooms.model import descriptions
from droom.rooms.model.room import Room
from droom.rooms.model.state import encode

_CROWD = 12
_HUSH_MS_A_CONNECTION = 5


class Bulletin:
    """In a crowd, news of the room alone goes out in bursts, with a hush between them.

    Otherwise each of a hundred phones would hear of each of the others, one update at a time.
    """

    def __init__(self) -> None:
        self.descriptions: dict[int | None, RoomDescription] = {}
        """Everyone's under None, and by member those of the people who see more."""
        self.is_hushed = False
        self.hush_ends_ms = 0
        self.is_held_back = False
        """Whether some connection waits for the hush to end."""
        self.error: Exception | None = None
        """What the game raised in the last `refresh`."""
        self._described: tuple[Phase, str | None] | None = None

    def refresh(
        self, room: Room, rearranged: bool, address: str | None, store_ms: int, connections: int
    ) -> bool:
        """Returns whether any connection may have something to hear."""
        self.error, self.is_hushed = None, store_ms < self.hush_ends_ms
        if rearranged := rearranged or self._described != (room.phase, address):
            self._describe(room, address)
        if self.is_hushed or not (rearranged or self.is_held_back):
            return rearranged
        self.is_held_back = False
        if connections > _CROWD:
            self.hush_ends_ms = store_ms + _HUSH_MS_A_CONNECTION * connections
        return True

    def _describe(self, room: Room, address: str | None) -> None:
        self._described = (room.phase, address)
        info = descriptions.room_info(room)
        info.address = address
        try:
            descriptions.add_games_advice(room, info)
            info.preview = Raw(encode(info.preview))
        except Exception as error:
            self.error, info.preview = error, None
        infos: dict[int | None, RoomInfo] = {None: info}
        for member in room.members:
            if descriptions.sees_waiting_names(room, member):
                infos[member] = descriptions.with_waiting_names(room, info, member)
        # One that says the same stays the same object, which is how a connection knows it.
        earlier = {each.encoded: each for each in self.descriptions.values()}
        fresh = {member: RoomDescription(each) for member, each in infos.items()}
        self.descriptions = {m: earlier.setdefault(d.encoded, d) for m, d in fresh.items()}
