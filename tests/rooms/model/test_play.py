from droom.engine import find_game, sheets
from droom.rooms import limits
from tests.rooms.scenes import DRAW
from tests.rooms.world import by_turn


async def test_a_watcher_sees_no_hand_and_cannot_move(world):
    await world.party(start=True)
    cy = await world.join("Cy")
    assert not cy.view["hand"]
    assert await cy.attempt("act", prompt=1, action=DRAW) == "not_seated"


async def test_a_tap_from_the_last_game_is_stale_in_the_next(world):
    people = await world.party(start=True)
    old_prompt = by_turn(people)[0].update["prompt"]
    await people[0].do("end")
    await people[0].do("start")
    late = by_turn(people)[0].attempt("act", prompt=old_prompt, action={"type": "draw"})
    assert await late == "stale_prompt"


async def test_the_rooms_luck_moves_on_also_across_a_restart(world):
    ann, _ = await world.party(start=True)
    first = ann.view["hand"]
    await world.restart()
    ann = await world.connect(ann.token)
    await ann.do("end")
    await ann.do("start")
    assert ann.view["hand"] != first


async def test_a_game_that_never_asks_for_space_is_stopped_all_the_same(world, monkeypatch):
    def scribble(_state, _seat, _action, step):
        step.sheets.append("a", "x" * 60)

    monkeypatch.setattr(limits, "SHEET_BYTES", 100)
    monkeypatch.setattr(sheets, "INK_BYTES", 50)
    monkeypatch.setattr(find_game("drumbl"), "apply", scribble)
    mover, _ = by_turn(await world.party(start=True))
    await mover.act(DRAW)
    assert (
        await mover.attempt("act", prompt=mover.update["prompt"], action=DRAW) == "room_data_full"
    )
    await world.wait(31)
    assert (sum(mover.view["counts"]), mover.room["faulted"]) == (15, False)


async def test_a_room_that_is_full_of_ink_refuses_only_more_ink(world, monkeypatch):
    monkeypatch.setattr(sheets, "INK_BYTES", 20_000)
    options = {"turns": 2, "draw_seconds": 30, "guess_seconds": 30}
    people = await world.party("droll", options, ("Ann", "Bo", "Cy"), start=True)
    for person in people:
        await person.act({"type": "choose", "theme": 0})
    line = {"type": "stroke", "face": 0, "points": [n * 37 % 1000 for n in range(1000)]}
    refusals = [
        await person.attempt("act", prompt=person.update["prompt"], action=line)
        for person in people * 3
    ]
    assert (refusals[0], refusals[-1]) == (None, "room_data_full")
    for person in people:
        await person.act({"type": "ready"})
    await world.wait(300, step=5)
    assert (people[0].update["phase"], people[0].room["faulted"]) == ("finished", False)
    await people[0].do("start")
