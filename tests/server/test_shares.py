"""One address may hold only its share of the server."""

from ipaddress import ip_network

import aiohttp
import pytest

from droom.engine import Refused
from droom.server import limits
from droom.server.app import serving
from droom.server.settings import Settings
from droom.store import Usage, opener_of

GREEDY, OTHER = "192.0.2.1", "192.0.2.2"


@pytest.mark.parametrize(("limit", "value"), [("ADDRESS_ROOMS", 1), ("ADDRESS_BYTES", 100)])
async def test_a_share_holds_across_restarts_and_for_that_address_only(
    tmp_path, monkeypatch, limit, value
):
    monkeypatch.setattr(limits, limit, value)
    database, proxies = tmp_path / "rooms.sqlite3", (ip_network("127.0.0.1"),)

    async def start_and_open_room(address, **details):
        settings = Settings(str(database), "127.0.0.1", 0, trusted_proxies=proxies, **details)
        async with serving(settings) as service, aiohttp.ClientSession() as session:
            answer = await session.post(
                f"http://127.0.0.1:{service.settings.port}/api/rooms",
                json={"name": "Ann", "game": "drumbl"},
                headers={"X-Forwarded-For": address},
            )
            return await answer.json()

    assert "token" in await start_and_open_room(GREEDY)
    assert "its share" in (await start_and_open_room(GREEDY))["error"]["message"]
    assert "token" in await start_and_open_room(OTHER)
    assert "token" in await start_and_open_room(GREEDY, rate_limits=False)
    assert GREEDY.encode() not in database.read_bytes()


def test_games_under_way_go_on_until_twice_the_share():
    def move(shares):
        held = (limits.ADDRESS_ROOMS, int(shares * limits.ADDRESS_BYTES))
        usage = Usage(*held, {opener_of(GREEDY): held})
        limits.Limits(rates=True).check_share(usage, GREEDY, is_move=True)

    move(1.9)
    with pytest.raises(Refused, match="its share"):
        move(2)
