import json

import pytest

from droom.engine import Game, find_game, installed_games
from droom.rooms.model.night import points_by_seat
from tests.rooms.scenes import DRAW, NAMES, finish, scores, win
from tests.rooms.world import by_turn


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
    assert scores(bo) == [("Bo", 15, 1), ("Ann", 10, 1)]
    assert [game["match"] for game in (await world.results())["games"]] == [1, 2]


async def test_a_game_that_is_given_up_or_cannot_be_ranked_scores_nothing(world, monkeypatch):
    ann, _ = await world.party(start=True)
    await ann.do("end")
    monkeypatch.setattr(type(find_game("drumbl")), "finish_now", Game.finish_now)
    await ann.do("start")
    await ann.do("finish")
    assert (ann.update["phase"], scores(ann)) == ("lobby", [])


async def test_a_paused_game_can_be_finished(world):
    ann, bo = people = await world.party(start=True)
    await by_turn(people)[0].act(DRAW)
    await ann.do("pause")
    assert await bo.attempt("finish") == "not_host"
    await ann.do("finish")
    assert (bo.update["phase"], bo.room["paused"], len(scores(bo))) == ("finished", False, 2)


async def test_a_struck_game_does_not_count_until_it_is_put_back(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    await ann.do("strike", match=1)
    await bo.drop()
    assert scores(ann) == []
    await ann.do("strike", match=1, struck=False)
    assert scores(ann) == [("Bo", 10, 1), ("Ann", 0, 0)]
    assert await ann.attempt("strike", match=9) == "no_result"


async def test_earlier_nights_stay_with_a_total_also_across_a_restart(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    for _ in range(2):
        await ann.do("new_night")
    assert scores(ann) == []
    await win(world, ann, bo)
    await world.restart()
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
    assert scores(ann) == [("Bob", 10, 1), ("Ann", 0, 0)]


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
    assert scores(ann) == [("Ann", 0, 0)]


@pytest.mark.parametrize("game", installed_games())
async def test_a_game_in_which_no_person_has_moved_is_not_scored(world, game):
    ann, *_ = await world.party(game, names=NAMES[:3], bots=["normal"], start=True)
    await world.wait(10)
    await ann.do("finish")
    assert (scores(ann), (await world.results())["games"]) == ([], [])
    assert ann.update["phase"] == "lobby" or not ann.room["scored"]


async def test_someone_who_was_away_from_start_to_end_is_not_listed(world):
    ann, bo, late, away = await world.party(names=NAMES[:4])
    await late.drop()
    await away.drop()
    await ann.do("start")
    await (await world.connect(late.token)).drop()
    while by_turn([ann, bo])[0].update["prompt"] is None:
        await world.wait(5, step=5)
    await finish([ann, bo])
    await world.connect(away.token)
    assert sorted(name for name, *_ in scores(ann)) == ["Ann", "Bo", "Cy"]
    (game,) = (await world.results())["games"]
    assert [player["absent"] for player in game["players"]] == [False, False, False, True]
