"""What each release stored must open, whole, in every later one."""

import lzma
from itertools import islice, product
from pathlib import Path
from random import Random

import pytest

from droom.rooms.hub import Hub
from droom.rooms.model import lobby
from droom.rooms.model.descriptions import room_info
from droom.rooms.model.job import Job
from droom.rooms.model.opening import reopen
from droom.rooms.model.state import encode
from droom.store import store_for
from tests.rooms.world import whole_position, whole_results
from tests.support.offline import take_a_turn

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/rooms.sqlite3.xz"))
GAMES = ("drumbl", "droll", "droo", "offerings", "clans", "vigil")


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def sqlite_file(release, tmp_path):
    path = tmp_path / "frozen.sqlite3"
    path.write_bytes(lzma.decompress((release / "rooms.sqlite3.xz").read_bytes()))
    return path


async def read_all(database):
    store = store_for(str(database))
    await store.open(Hub(store, pace=1, keep_days=1))
    codes = map("".join, product("BCDFGHJKLM", repeat=4))
    rooms = {code: await store.load(code) for code in islice(codes, (await store.usage()).rooms)}
    await store.close()
    return rooms


def test_the_first_release_is_frozen():
    assert RELEASES[0].name == "1.0.0"


async def test_every_game_in_every_phase_is_played_to_its_end(sqlite_file):
    found = set()
    for code, stored in (await read_all(sqlite_file)).items():
        room, rng = reopen(code, stored, pace=1), Random(code)
        found.add((room.game.id, room.phase))
        assert encode(room_info(room))
        if room.phase == "lobby":
            Job(lobby.start).run(room, 0)
        while room.phase == "playing":
            take_a_turn(room, rng)
        standings = room.state.play.match.standings()
        assert len(standings) == len(room.roster) >= 3
        for game in whole_results(room, "Ann").games:
            position = whole_position(room, "Ann", game.match)
            assert position["standings"] == standings
    assert found == set(product(GAMES, ("lobby", "playing", "finished")))


async def test_postgresql_holds_the_same_rooms(release, sqlite_file, postgres, postgres_url):
    postgres.sql(postgres_url, lzma.decompress((release / "postgres.sql.xz").read_bytes()).decode())
    both = [await read_all(database) for database in (postgres_url, sqlite_file)]
    for rooms in both:
        for stored in rooms.values():
            stored.sheet_ids.sort()
            stored.saved_ms = 0
    assert both[0] == both[1]


async def test_a_server_seats_people_by_their_old_tokens_and_shows_history(
    sqlite_file, start_server
):
    rooms = await read_all(sqlite_file)
    server = start_server(
        "--keep-days", "36500", "--no-rate-limits", database=sqlite_file, pace=100
    )
    histories = set()
    for code, stored in rooms.items():
        ann = server.connect(code, "Ann")
        assert (ann.greeting["member"], ann.room["faulted"]) == (1, False)
        assert ann.greeting["seat"] == 0 or ann.room["family_safe"]
        if ann.room["history"]:
            assert server.request("GET", f"api/rooms/{code}/history", token="Ann").json["frames"]
            histories.add(ann.room["game"])
        for sheet in ann.sheets.keys() & stored.sheet_ids:
            assert len(ann.sheets[sheet]) == sum(each == sheet for each, _ in stored.sheets)
        ann.close()
    assert histories == {"drumbl", "offerings", "clans", "vigil"}


async def test_a_room_from_before_owners_opens_with_its_host_as_owner_and_no_score(tmp_path):
    path = tmp_path / "first.sqlite3"
    path.write_bytes(lzma.decompress((RELEASES[0] / "rooms.sqlite3.xz").read_bytes()))
    for code, stored in (await read_all(path)).items():
        info = room_info(reopen(code, stored, pace=1))
        assert [(each.name, each.host) for each in info.members if each.owner] == [("Ann", True)]
        assert (info.night.games, info.night.table) == (0, [])
