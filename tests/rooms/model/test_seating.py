from droom.engine import find_game
from droom.rooms.model import descriptions, membership
from tests.rooms.scenes import NAMES, unseated
from tests.rooms.world import by_turn


async def test_a_bot_stands_in_for_an_absent_player_until_they_return(world):
    people = await world.party(start=True)
    away, host = by_turn(people)
    await people[0].do("make_host", member=host.id)
    assert await host.attempt("stand_in", member=away.id) == "not_absent"
    await away.drop()
    await host.do("stand_in", member=away.id, level="easy")
    await world.wait(15)
    assert host.update["prompt"] is not None
    back = await world.connect(away.token)
    assert (back.listed("stand_in"), back.update["ack"]) == ([None, None], away.update["ack"])


async def test_the_host_takes_a_seat_back_from_its_stand_in(world):
    ann, bo = await world.party(start=True)
    await bo.drop()
    await ann.do("stand_in", member=bo.id)
    assert ann.listed("stand_in") == [None, "normal"]
    await ann.do("stand_in", member=bo.id, level=None)
    assert ann.listed("stand_in") == [None, None]


async def test_anyone_sits_out_or_down_and_the_host_does_it_for_others(world):
    ann, bo, cy = await world.party(names=NAMES[:3])
    await ann.do("sit_out", out=True)
    assert await bo.attempt("sit_out", member=cy.id) == "not_host"
    await ann.do("sit_out", member=cy.id)
    assert (unseated(ann), ann.room["next_out"]) == (["Ann", "Cy"], [])
    await cy.do("sit_out", out=False)
    await ann.do("start")
    assert unseated(ann) == ["Ann"]
    assert await bo.attempt("sit_out") == "game_in_progress"


async def test_one_can_join_as_a_watcher(world):
    ann, _ = await world.party()
    await world.run(lambda room: membership.join(room, "Cy", "token", watch=True))
    assert unseated(ann) == ["Cy"]


async def test_a_rematch_keeps_a_stand_in(world):
    ann, bo = await world.party(start=True)
    await bo.drop()
    await ann.do("stand_in", member=bo.id, level="easy")
    await ann.do("finish")
    await ann.do("start")
    assert ann.listed("stand_in") == [None, "easy"]


async def test_the_offer_is_a_way_for_everyone_to_play(world):
    ann, *_ = await world.party("clans", names=NAMES[:5])
    assert ann.room["offer"] is None
    await world.join("Flo")
    assert ann.room["offer"]["game"] == "droo"
    await ann.do("configure", **ann.room["offer"])
    await ann.do("start")
    assert (unseated(ann), ann.room["offer"]) == ([], None)


async def test_the_offer_leaves_the_hosts_own_tournament_as_it_was(world):
    prepared = {"table_games": [{"name": "Darts", "note": "Best of three"}], "placed": {"1": 1}}
    ann, *_ = await world.party("droo", prepared, NAMES[:6])
    own = ann.room["options"]
    await ann.do("configure", game="clans")
    await ann.do("configure", **ann.room["offer"])
    await ann.do("configure", options={"rounds": 2, "repeats": True})
    await world.stop()
    await world.start()
    ann = await world.connect(ann.token)
    options = ann.room["options"]
    assert (options["games"], options["table_games"], options["rounds"]) == (["clans"], [], 2)
    await ann.do("configure", game="droo")
    assert ann.room["options"] == own | {"repeats": True}


async def test_those_who_have_left_a_tournament_use_up_no_seat(world, monkeypatch):
    monkeypatch.setattr(type(find_game("droo")), "max_seats", 6)
    *_, leaver = await world.party("droo", {"teams": 2}, NAMES[:6], start=True)
    assert not (await world.run(descriptions.summary)).seat_free
    await leaver.do("leave")
    assert (await world.join("Gus")).update["seat"] == 6


async def test_a_finished_game_with_seats_to_spare_says_so(world):
    ann, _ = await world.party(start=True)
    assert not (await world.run(descriptions.summary)).seat_free
    await ann.do("finish")
    assert (await world.run(descriptions.summary)).seat_free
