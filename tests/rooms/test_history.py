import pytest

from droom.engine import Refused
from droom.rooms.runtime import history
from tests.rooms.world import by_turn
from tests.support.drumbl import simple_move


async def frames(world, token=None):
    live, found, after = await world.hub.find(world.code), [], 0
    while after is not None:
        page = await history.read_history(live, world.hub.store, token, after)
        found, after = found + page.frames, page.next
    return found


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
    people = await world.party(options={"mode": "race"})
    await play_a_race(people)
    hands = await play_a_race(people)
    assert people[0].room["history"]
    assert [frame.view["hands"] for frame in await frames(world)] == hands


async def test_there_is_no_history_while_the_game_is_live(world):
    ann, _ = await world.party(start=True)
    assert not ann.room["history"]
    with pytest.raises(Refused, match="only once"):
        await frames(world, ann.token)


async def test_a_locked_rooms_history_is_for_its_members(world):
    ann, bo = await world.party(options={"mode": "race"}, start=True)
    await ann.do("lock")
    await bo.do("leave")
    assert await frames(world, ann.token)
    with pytest.raises(Refused, match="locked"):
        await frames(world)
