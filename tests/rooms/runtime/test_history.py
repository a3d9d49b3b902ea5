import pytest

from droom.engine import Refused
from droom.rooms import limits
from droom.rooms.runtime import history
from tests.rooms.world import by_turn
from tests.support.drumbl import simple_move


async def play_a_race(people):
    await people[0].do("start")
    hands = [[person.view["hand"] for person in people]]
    while people[0].update["phase"] == "playing":
        mover = by_turn(people)[0]
        await mover.act(simple_move(mover.view))
        hands.append([person.view["hand"] for person in people])
    return hands


async def test_a_finished_game_is_shown_move_by_move_face_up(world, monkeypatch):
    monkeypatch.setattr(history, "_PAGE_ROWS", 5)
    people = await world.party(options={"mode": "race", "hand_size": 3})
    await play_a_race(people)
    hands = await play_a_race(people)
    assert people[0].room["history"]
    assert [frame["view"]["hands"] for frame in await world.frames()] == hands


async def test_there_is_no_history_while_the_game_is_live(world):
    ann, _ = await world.party(start=True)
    assert not ann.room["history"]
    with pytest.raises(Refused, match="only once"):
        await world.frames(ann.token)


async def test_an_earlier_game_keeps_its_history_when_the_host_moves_on(world):
    people = await world.party(options={"mode": "race", "hand_size": 3})
    first, second = await play_a_race(people), await play_a_race(people)
    await people[0].do("start")
    for match, hands in ((1, first), (2, second)):
        assert [frame["view"]["hands"] for frame in await world.frames(match=match)] == hands
    with pytest.raises(Refused, match="only once"):
        await world.frames(match=3)


async def test_the_log_forgets_the_oldest_games_past_its_limit(world, monkeypatch):
    people = await world.party(options={"mode": "race", "hand_size": 3})
    await play_a_race(people)
    monkeypatch.setattr(limits, "LOGGED_STEPS", len(await play_a_race(people)) + 1)
    await people[0].do("start")
    assert [game["history"] for game in (await world.results())["games"]] == [False, True]
    rows = await world.hub.store.read_log(world.code, 0, 10**6, 10**6)
    assert len(rows) == limits.LOGGED_STEPS
