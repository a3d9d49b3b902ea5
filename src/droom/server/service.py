"""What every route works with."""

from dataclasses import dataclass

from aiohttp import web

from droom.engine import Refused
from droom.rooms.codes import is_code
from droom.rooms.hub import Hub
from droom.rooms.job import room_not_found
from droom.rooms.live import LiveRoom
from droom.server.assets import Assets
from droom.server.callers import address_of
from droom.server.limits import Limits, Rate
from droom.server.settings import Settings


@dataclass
class Service:
    settings: Settings
    hub: Hub
    limits: Limits
    assets: Assets

    def spend(self, request: web.Request, rate: Rate, what: str) -> None:
        self.limits.spend(address_of(request, self.settings), rate, what)

    async def room(self, request: web.Request) -> LiveRoom:
        """The room named in the path. Every way of trying a code comes through here."""
        code = request.match_info["code"].upper()
        if not is_code(code):
            raise room_not_found()
        address = address_of(request, self.settings)
        self.limits.check_code(address, code)
        try:
            live = await self.hub.find(code)
        except Refused as refusal:
            if refusal.code == "room_not_found":
                self.limits.note_code(address, code, right=False)
            raise
        self.limits.note_code(address, code, right=True)
        return live


SERVICE = web.AppKey("service", Service)
