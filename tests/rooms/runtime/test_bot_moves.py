from droom.engine import find_game
from droom.rooms.runtime.live import Status


async def test_a_bot_takes_a_moment_to_move(world):
    (ann,) = await world.party(names=["Ann"])
    await ann.do("add_bot")
    await ann.do("start")
    while ann.update["prompt"] is not None:
        await ann.act({"type": "keep" if ann.view["can_keep"] else "draw"})
    version = ann.update["version"]
    await world.wait(0.2, step=0.1)
    assert ann.update["version"] == version
    await world.wait(5)
    assert ann.update["version"] > version


async def test_a_bot_moves_even_if_its_moment_fell_between_a_pause_and_a_resume(world):
    (ann,) = await world.party(options={"turn_seconds": 0}, names=["Ann"])
    await ann.do("add_bot")
    await ann.do("start")
    while ann.update["prompt"] is not None:
        await ann.act({"type": "keep" if ann.view["can_keep"] else "draw"})
    live, waiting = await world.hub.find(world.code), ann.view
    live.status = Status.AT_THE_STORE
    ann.submit("pause", id=100)
    await world.wait(5)
    ann.submit("pause", id=101, paused=False)
    live.status = Status.IDLE
    world.hub.committer.wake(live)
    await world.wait(5)
    assert ann.view != waiting


async def test_a_bot_that_keeps_making_illegal_moves_pauses_the_room(world, monkeypatch):
    bot = find_game("drumbl").bots["normal"]
    monkeypatch.setattr(bot, "choose", lambda *_: {"type": "dance"})
    (ann,) = await world.party(names=["Ann"])
    await ann.do("add_bot")
    await ann.do("start")
    await world.wait(55)
    assert ann.room["faulted"]
    await ann.do("end")
    assert (ann.update["phase"], ann.room["paused"]) == ("lobby", False)
