import msgspec
import pytest

from droom.rooms.model import results

PLAYERS = ["Ann", "Bo", "Cy", "Rude"]


async def at_the_gallery(world):
    """A finished game of Droll in which everyone has drawn."""
    people = await world.party("droll", names=PLAYERS, start=True)
    stroke = {"type": "stroke", "face": 0, "points": [1, 2, 3, 4]}
    for action in ({"type": "choose", "theme": 0}, stroke, {"type": "ready", "ready": True}):
        for person in people:
            await person.act(action)
    await people[0].do("finish")
    return people


async def artists(world):
    position = await world.run(lambda room: results.final_position(room, None, 1, 0))
    (gallery,) = position.sheets.values()
    return [msgspec.json.decode(exhibit)["owner"] for exhibit in gallery]


@pytest.mark.parametrize("has_moved_on", [False, True])
async def test_removing_someone_leaves_the_others_dice_in_the_gallery(world, has_moved_on):
    ann, bo, _, rude = await at_the_gallery(world)
    if has_moved_on:
        await ann.do("end")
    await ann.do("remove", member=rude.id)
    assert await artists(world) == [0, 1, 2]
    if not has_moved_on:
        sheets = [m for m in bo.received if m.get("id") == bo.view["gallery"]]
        assert [exhibit["owner"] for exhibit in sheets[-1]["entries"]] == [0, 1, 2]


async def test_removing_someone_again_changes_nothing(world):
    ann, *_, rude = await at_the_gallery(world)
    await ann.do("remove", member=rude.id)
    before = await world.stored()
    await ann.do("remove", member=rude.id)
    after = await world.stored()
    assert (after.state, after.sheets) == (before.state, before.sheets)
