import pytest

from droom.rooms.model.room import GRACE_MS
from tests.rooms.scenes import DRAW, GRACE, has_timed_out
from tests.rooms.world import by_turn, settle


async def test_no_clock_runs_out_while_all_are_silent_and_the_time_is_given_back(world):
    people = mover, other = by_turn(await world.party(start=True))
    await world.wait(12)
    for person in people:
        person.connection.heard()
        person.has_signal = False
    await world.wait(100)
    assert not has_timed_out(other)
    mover.has_signal = True
    mover.connection.heard()
    await settle()
    assert (mover.update["ms_left"], mover.update["ms_held"]) == (18_000, GRACE_MS)
    await world.wait(18 + GRACE - 1)
    assert not has_timed_out(other)
    await world.wait(2)
    assert has_timed_out(other)


async def test_a_move_that_was_made_in_time_counts_when_the_signal_is_back(world):
    people = mover, _ = by_turn(await world.party(start=True))
    for person in people:
        person.has_signal = False
    await world.wait(45)
    await mover.act(DRAW)
    assert len(mover.view["hand"]) == 8


@pytest.mark.parametrize("is_noticed", [False, True])
async def test_the_time_is_given_back_on_a_new_socket_too(world, is_noticed):
    (ann,) = await world.party("vigil", names=["Ann"], bots=["easy"], start=True)
    await world.wait(3)
    await ann.do("react", reaction="hurry")
    prompt, ms_left = ann.update["prompt"], ann.update["ms_left"]
    ann.has_signal = False
    await world.wait(60)
    if is_noticed:
        await ann.drop()
    back = await world.connect(ann.token)
    assert (back.update["prompt"], back.update["ms_left"]) == (prompt, ms_left)


async def test_one_who_answers_keeps_the_clock_going_but_a_watcher_does_not(world):
    mover, other = by_turn(await world.party(start=True))
    screen = await world.connect(screen=True)
    mover.has_signal = False
    await world.wait(31)
    assert sum(screen.view["counts"]) == 15
    other.has_signal = False
    await world.wait(90)
    screen.connection.heard()
    await settle()
    assert sum(screen.view["counts"]) == 15
