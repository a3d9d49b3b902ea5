"""What each release stored must open, whole, in every later one."""

import lzma
from itertools import product

import pytest

from droom.rooms.model.descriptions import room_info
from droom.rooms.model.opening import reopen
from tests.frozen.releases import (
    RELEASES,
    SERVER_FLAGS,
    SINCE_2,
    play_to_the_end,
    read_all,
    set_age,
    thaw,
)

FIRST_GAMES = ("drumbl", "droll", "droo", "offerings", "clans", "vigil")
WITH_HISTORY = {"drumbl", "offerings", "clans", "vigil"}


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def sqlite_file(release, tmp_path):
    return thaw(release, tmp_path)


async def open_all(database):
    return [reopen(code, stored, pace=1) for code, stored in (await read_all(database)).items()]


def test_the_first_release_is_frozen():
    assert RELEASES[0].name == "1.0.0"


async def test_every_game_in_every_phase_is_played_to_its_end(release, sqlite_file):
    found = set()
    for room in await open_all(sqlite_file):
        found.add((room.game.id, room.phase))
        play_to_the_end(room)
    games = (*FIRST_GAMES, "flock", "zinger") if release in SINCE_2 else FIRST_GAMES
    assert found == set(product(games, ("lobby", "playing", "finished")))


async def test_what_only_a_crowd_has_is_among_them(tmp_path):
    for release in SINCE_2:
        plays = [room.state.play for room in await open_all(thaw(release, tmp_path))]
        droll, droo, zinger = (
            [play.match.state for play in plays if play and play.match.game_id == game]
            for game in ("droll", "droo", "zinger")
        )
        in_crews = {type(each.phase).__name__ for each in droll if each.has_crews}
        assert in_crews >= {"Drawing", "Guessing", "Scoring"}
        all_hands = [result for each in droo if each.all_hands for result in each.results]
        assert any(result.sums for result in all_hands)
        assert any(result.shares for result in all_hands)
        assert {each.phase for each in zinger} == {"writing", "heat", "final", "count"}


async def test_postgresql_holds_the_same_rooms(release, sqlite_file, postgres, postgres_url):
    postgres.sql(postgres_url, lzma.decompress((release / "postgres.sql.xz").read_bytes()).decode())
    both = [await read_all(database) for database in (postgres_url, sqlite_file)]
    for rooms in both:
        for stored in rooms.values():
            stored.sheet_ids.sort()
            stored.saved_ms = 0
    assert both[0] == both[1]


async def test_a_year_later_a_server_seats_people_by_their_tokens_and_has_their_results(
    sqlite_file, start_server
):
    set_age(sqlite_file, days=365)
    rooms = await read_all(sqlite_file)
    server = start_server(*SERVER_FLAGS, database=sqlite_file, pace=100)
    histories = set()
    for code, stored in rooms.items():
        ann, room = server.connect(code, "Ann"), reopen(code, stored, pace=1)
        assert (ann.greeting["member"], ann.room["faulted"]) == (1, False)
        assert ann.greeting["seat"] == 0 or ann.room["family_safe"] or code == "LSSN"
        is_put_away = room.phase == "finished" and not room.is_upgraded
        assert ann.greeting["phase"] == ("lobby" if is_put_away else room.phase)
        for sheet in ann.sheets.keys() & stored.sheet_ids:
            assert len(ann.sheets[sheet]) == sum(each == sheet for each, _ in stored.sheets)
        games = server.request("GET", f"api/rooms/{code}/results", token="Ann").json["games"]
        assert games or room.phase != "finished"
        for game in games:
            path = f"api/rooms/{code}/results/{game['match']}"
            assert server.request("GET", path, token="Ann").json["standings"]
            if game["history"]:
                path = f"api/rooms/{code}/history?match={game['match']}"
                assert server.request("GET", path, token="Ann").json["frames"]
                histories.add(game["game"])
        ann.close()
    assert histories == WITH_HISTORY


async def test_straight_after_a_restart_a_finished_game_is_still_on_show(sqlite_file, start_server):
    finished = [room for room in await open_all(sqlite_file) if room.phase == "finished"]
    set_age(sqlite_file, days=0)
    server = start_server(*SERVER_FLAGS, database=sqlite_file, pace=100)
    histories = set()
    for room in finished:
        ann = server.connect(room.code, "Ann")
        assert ann.greeting["standings"] == room.state.play.match.standings()
        if ann.room["history"]:
            path = f"api/rooms/{room.code}/history"
            assert server.request("GET", path, token="Ann").json["frames"]
            histories.add(ann.room["game"])
        ann.close()
    assert histories == WITH_HISTORY


async def test_a_room_from_before_owners_opens_with_its_host_as_owner_and_no_score(tmp_path):
    for code, stored in (await read_all(thaw(RELEASES[0], tmp_path))).items():
        info = room_info(reopen(code, stored, pace=1))
        assert [(each.name, each.host) for each in info.members if each.owner] == [("Ann", True)]
        assert (info.night.games, info.night.table) == (0, [])
