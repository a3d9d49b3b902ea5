import pytest

from droom.engine import Refused
from droom.rooms import limits
from droom.rooms.model import membership
from droom.rooms.model.tokens import new_token
from tests.rooms.scenes import NAMES, draw, guess, guess_of, has, line_of, refusal_of, scores, win
from tests.rooms.world import by_turn


async def test_a_player_removed_on_their_turn_does_not_hold_up_the_table(world):
    people = await world.party(names=["Ann", "Bo", "Cy"], start=True)
    mover, host, _ = by_turn(people)
    await people[0].do("make_host", member=host.id)
    await host.do("remove", member=mover.id)
    assert host.view["turn"] == (mover.update["seat"] + 1) % 3


async def test_a_full_room_makes_space_by_forgetting_a_watcher_who_is_away(world, monkeypatch):
    monkeypatch.setattr(limits, "MEMBERS", 3)
    await world.party(start=True)
    watcher = await world.join("Cy")
    with pytest.raises(Refused, match="full"):
        await world.run(lambda room: membership.join(room, "Di", "token"))
    await watcher.drop()
    assert (await world.join("Di")).listed("name") == ["Ann", "Bo", "Di"]


async def test_the_host_renames_anyone_and_a_guest_only_themselves(world):
    ann, bo = await world.party()
    await ann.do("rename", member=bo.id, name="Bob")
    assert await bo.attempt("rename", member=ann.id, name="Nan") == "not_host"
    assert bo.listed("name") == ["Ann", "Bob"]


async def test_removing_someone_again_changes_nothing(world):
    ann, _, rude = await world.party(names=NAMES[:3], start=True)
    await ann.do("remove", member=rude.id)
    before = await world.stored()
    assert await ann.attempt("remove", member=rude.id) == "no_such_member"
    assert await world.stored() == before


async def test_a_full_room_keeps_an_absent_regular_however_many_join(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    await ann.do("end")
    await bo.drop()

    def flood(room):
        for number in range(limits.MEMBERS + 10):
            membership.join(room, f"Guest {number}", new_token(), watch=True)

    await world.run(flood)
    assert (await world.connect(bo.token)).id == bo.id
    assert scores(ann)[0] == ("Bo", 10, 1)


async def test_someone_who_left_comes_back_as_themselves(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    await bo.do("leave")
    await ann.do("end")
    assert await refusal_of(world.connect(bo.token)) == "left"
    assert await world.run(lambda room: membership.rejoin(room, bo.token))
    back = await world.connect(bo.token)
    assert (back.id, back.listed("name"), scores(back)[0]) == (bo.id, ["Ann", "Bo"], ("Bo", 10, 1))


@pytest.mark.parametrize("game", ["drumbl", "vigil"])
async def test_coming_back_does_not_undo_a_forfeit(world, game):
    people = await world.party(game, names=NAMES[:3], start=True)
    await people[1].do("leave")
    await world.run(lambda room: membership.rejoin(room, people[1].token))
    back = await world.connect(people[1].token)
    await world.wait(40)
    await people[0].do("finish")
    assert (back.update["standings"][1], back.room["faulted"]) == (3, False)


@pytest.mark.parametrize("when", ["playing", "finished", "lobby", "after leaving"])
async def test_removal_erases_all_that_someone_typed_and_drew(world, when):
    ann, *others, rude = people = await world.party("droll", names=[*NAMES[:3], "Rude"], start=True)
    await draw(people)
    await guess(people)
    theirs = ["Rude", line_of(rude), guess_of(rude)]
    assert all(has(each, ann.received) for each in theirs)
    if when != "playing":
        await ann.do("finish")
    if when == "after leaving":
        await rude.do("leave")
    if when in ("lobby", "after leaving"):
        await ann.do("end")
    ann.received.clear()
    await ann.do("remove", member=rude.id)
    if when == "playing":
        await world.wait(60)
        await ann.do("finish")
    gallery, fresh = await world.final_position(), await world.connect()
    everywhere = [ann.received, ann.sheets_on_show, fresh.received, gallery, await world.results()]
    rows = (await world.all_rows()).replace(",", ", ")
    assert [each for each in theirs if has(each, everywhere, rows)] == []
    assert all(has(line_of(other), gallery) and has(line_of(other), rows) for other in others)
