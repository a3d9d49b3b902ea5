"""What every route works with."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from aiohttp import web

from droom.protocol.operator import Sharing
from droom.rooms.codes import is_code
from droom.rooms.hub import Hub
from droom.rooms.model.tokens import new_token
from droom.rooms.refusals import room_not_found
from droom.rooms.runtime.live import LiveRoom
from droom.server.assets import Assets
from droom.server.callers import address_of
from droom.server.limits import LOOKUPS, Limits, Rate
from droom.server.settings import Settings
from droom.server.socket_writer import Outbox
from droom.server.tunnel import Tunnel


@dataclass
class Service:
    settings: Settings
    hub: Hub
    limits: Limits
    assets: Assets
    outbox: Outbox = field(default_factory=Outbox)
    key: str = field(default_factory=new_token)
    """It opens the page of whoever runs the server."""
    quitting: asyncio.Event = field(default_factory=asyncio.Event)
    alone_since: float | None = field(default_factory=time.monotonic)
    """None once another device has called."""
    tunnel: Tunnel = field(init=False)
    on_sharing: Callable[[Sharing, str | None], None] = lambda _status, _url: None

    def share_at(self, status: Sharing, url: str | None) -> None:
        """Put a tunnel's address into every link from now on, and tell the rooms."""
        if url != self.settings.public_url:
            self.settings = replace(self.settings, public_url=url)
            self.hub.set_address(url)
        self.on_sharing(status, url)

    def games_on(self) -> int:
        rooms = (live.room for live in self.hub.rooms.values() if live.connections.open_ids)
        return sum(room.phase == "playing" for room in rooms if room)

    def spend(self, request: web.Request, rate: Rate) -> None:
        self.limits.spend(address_of(request, self.settings), rate)

    def check_space(self, address: str) -> None:
        self.limits.check_space(self.hub.usage, self.hub.sheet_bytes)
        self.limits.check_share(self.hub.usage, address)

    async def room(self, request: web.Request) -> LiveRoom:
        """The room named in the path. Every way of trying a code comes through here."""
        code = request.match_info["code"].upper()
        if not is_code(code):
            raise room_not_found()
        address = address_of(request, self.settings)
        self.limits.spend(address, LOOKUPS)
        with self.limits.trying_code(address, code):
            return await self.hub.find(code)


SERVICE = web.AppKey("service", Service)
