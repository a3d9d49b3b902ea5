import json

import pytest

from droom.engine import Game, Refused, find_game
from droom.rooms import limits
from droom.rooms.model import lobby, results
from droom.rooms.model.night import points_by_seat


def table(phone):
    return [
        (score["name"], score["points"], score["wins"]) for score in phone.room["night"]["table"]
    ]


async def win(world, host, winner):
    """Play a race that ends at once, with the seats after the winner's in order."""

    def deal(room):
        hands, first = room.state.match.state.hands, room.seat_of[winner.id]
        for offset in range(len(hands)):
            del hands[(first + offset) % len(hands)][offset + 1 :]

    await host.do("configure", options={"mode": "race"})
    await host.do("start")
    await world.run(deal)
    await host.do("finish")


@pytest.mark.parametrize(
    ("standings", "teams", "earned"),
    [
        ([1, 2, 3, 4, 5], None, [10, 8, 5, 3, 0]),
        ([1, 1], None, [5, 5]),
        ([1, 1, 3], None, [8, 8, 0]),
        ([2, 1, 2, 2, 3, 3], [0, 1, 0, 0, 2, None], [5, 10, 5, 5, 0, 0]),
    ],
)
def test_a_game_gives_ten_times_the_share_of_opponents_beaten(standings, teams, earned):
    assert points_by_seat(standings, teams) == earned


async def test_the_table_adds_up_games_and_leaves_out_bots(world):
    ann, bo = await world.party()
    await ann.do("add_bot")
    await win(world, ann, bo)
    assert ann.room["night"]["gained"] == {"1": 0, "2": 10}
    await win(world, ann, ann)
    assert table(bo) == [("Bo", 15, 1), ("Ann", 10, 1)]
    assert [game["match"] for game in (await world.results())["games"]] == [1, 2]


async def test_a_game_that_is_given_up_or_cannot_be_ranked_scores_nothing(world, monkeypatch):
    ann, _ = await world.party(start=True)
    await ann.do("end")
    monkeypatch.setattr(type(find_game("drumbl")), "finish_now", Game.finish_now)
    await ann.do("start")
    await ann.do("finish")
    assert (ann.update["phase"], table(ann)) == ("lobby", [])


async def test_a_paused_game_can_be_finished(world):
    ann, bo = await world.party(start=True)
    await ann.do("pause")
    assert await bo.attempt("finish") == "not_host"
    await ann.do("finish")
    assert (bo.update["phase"], bo.room["paused"], len(table(bo))) == ("finished", False, 2)


async def test_a_struck_game_does_not_count_until_it_is_put_back(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    await ann.do("strike", match=1)
    await bo.drop()
    assert table(ann) == []
    await ann.do("strike", match=1, struck=False)
    assert table(ann) == [("Bo", 10, 1), ("Ann", 0, 0)]
    assert await ann.attempt("strike", match=9) == "no_result"


async def test_earlier_nights_stay_with_a_total_also_across_a_restart(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    for _ in range(2):
        await ann.do("new_night")
    assert table(ann) == []
    await win(world, ann, bo)
    await world.stop()
    await world.start()
    tonight, first = await world.results(), await world.results(night=1)
    assert [night["number"] for night in tonight["nights"]] == [1, 2]
    assert [each[0]["points"] for each in (first["table"], tonight["table"], tonight["total"])] == [
        10,
        10,
        20,
    ]


async def test_someone_who_left_stays_in_the_table_under_their_last_name(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    await bo.do("rename", name="Bob")
    await bo.do("leave")
    await ann.do("end")
    assert table(ann) == [("Bob", 10, 1), ("Ann", 0, 0)]


@pytest.mark.parametrize("has_left", [False, True])
async def test_someone_who_is_removed_is_in_no_result(world, has_left):
    ann, rude = await world.party(names=["Ann", "Rude"])
    await win(world, ann, rude)
    if has_left:
        await rude.do("leave")
        await ann.do("end")
    await ann.do("remove", member=rude.id)
    stored = await world.stored()
    assert "Rude" not in json.dumps([ann.room, await world.results()]) + repr(stored)
    assert table(ann) == [("Ann", 0, 0)]


async def test_many_games_leave_the_row_and_the_updates_as_small_as_ten_do(world, monkeypatch):
    monkeypatch.setattr(limits, "RECORDED_GAMES", 150)
    ann, bo = await world.party()
    sizes = {}
    for games in range(1, 201):
        await win(world, ann, bo)
        if games in (10, 200):
            await ann.do("end")
            stored = await world.stored()
            sizes[games] = (len(stored.counters + stored.state), len(json.dumps(ann.room)))
    # Only counts have more digits.
    assert all(many - few < 20 for few, many in zip(sizes[10], sizes[200], strict=True))
    games = (await world.results())["games"]
    assert [game["kept"] for game in games] == [False] * 130 + [True] * limits.KEPT_GAMES
    assert len(stored.sheet_ids) == limits.KEPT_GAMES + 1
    assert await world.frames(match=181)
    with pytest.raises(Refused, match="no such game"):
        await world.run(lambda room: results.final_position(room, None, 180, 0))


async def test_a_locked_rooms_results_are_for_its_members(world):
    ann, _ = await world.party()
    await ann.do("lock")
    assert (await world.results(token=ann.token))["host"]
    with pytest.raises(Refused, match="locked"):
        await world.results()


async def test_a_room_where_two_have_played_is_there_for_sixty_days(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    for person in (ann, bo):
        await person.drop()
    await world.wait(59 * 86_400, step=10**7)
    assert await world.stored()
    await world.wait(2 * 86_400, step=10**7)
    assert await world.stored() is None


async def test_each_games_options_and_upload_come_back_when_asked_for(world):
    (ann,) = await world.party("droll", {"turns": 2}, ["Ann"])
    await world.run(lambda room: lobby.set_upload(room, "droll", ["otter", "camel"]))
    for restore, expected in ((True, (2, 2)), (False, (4, None))):
        await ann.do("configure", game="drumbl")
        assert (ann.room["upload"], ann.room["uploads"]) == (None, {"droll": 2})
        await ann.do("add_bot")
        await ann.do("start")
        await ann.do("finish")
        await ann.do("configure", game="droll", restore=restore)
        assert (ann.room["options"]["turns"], ann.room["upload"]) == expected
        assert len(await world.run(lambda room: lobby.read_upload(room, "droll"))) == 2 * restore
