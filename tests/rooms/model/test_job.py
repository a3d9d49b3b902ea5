import pytest

from droom.engine import Refused, find_game
from tests.rooms.scenes import DRAW
from tests.rooms.world import by_turn


def break_method(monkeypatch, name):
    def spoil_and_fail(state, *_):
        state.hands[0].clear()
        raise ZeroDivisionError

    fail = spoil_and_fail if name not in ("view_for", "deadline") else lambda *_: 1 / 0
    monkeypatch.setattr(find_game("drumbl"), name, fail)


async def test_an_error_in_a_move_stops_only_that_command(world, monkeypatch):
    mover, _ = by_turn(await world.party(start=True))
    with monkeypatch.context() as patch:
        break_method(patch, "apply")
        refusal = await mover.attempt("act", prompt=mover.update["prompt"], action=DRAW)
    assert refusal == "server_error"
    await mover.act(DRAW)
    assert sum(mover.view["counts"]) == 15


@pytest.mark.parametrize("method", ["on_deadline", "on_roster", "view_for", "deadline"])
async def test_an_error_with_nobody_to_refuse_pauses_the_room(world, monkeypatch, method):
    ann, bo = await world.party(start=True)
    with monkeypatch.context() as patch:
        break_method(patch, method)
        await bo.drop()
        await world.wait(31)
        assert (ann.room["paused"], ann.room["faulted"]) == (True, True)
    await ann.do("pause", paused=False)
    assert not ann.room["faulted"]
    assert min(ann.view["counts"]) == 7


async def test_a_time_out_that_is_refused_pauses_the_room(world, monkeypatch):
    def refuse(*_):
        raise Refused("no", "No.")

    ann, _ = await world.party(start=True)
    monkeypatch.setattr(find_game("drumbl"), "on_deadline", refuse)
    await world.wait(31)
    assert ann.room["faulted"]
