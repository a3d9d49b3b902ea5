from collections import Counter

from droom.engine import find_game
from droom.rooms.model import descriptions, membership

SEVEN = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]


def unseated(phone):
    return [member["name"] for member in phone.room["members"] if member["seat"] is None]


async def test_people_take_turns_to_sit_out_and_know_it_beforehand(world):
    ann, *_ = await world.party(names=SEVEN)
    sat_out = Counter()
    for _ in range(7):
        foretold = sorted(SEVEN[member - 1] for member in ann.room["next_out"])
        await ann.do("start", rotate=True)
        assert unseated(ann) == foretold
        sat_out.update(foretold)
        assert max(sat_out.values()) - min(sat_out[name] for name in SEVEN) <= 1
        await ann.do("finish")
    assert set(sat_out.values()) == {2}


async def test_without_rotate_the_seats_stay_as_they_are(world):
    ann, *_ = await world.party(names=SEVEN)
    for _ in range(2):
        await ann.do("start")
        assert unseated(ann) == ["Flo", "Gus"]
        await ann.do("end")


async def test_people_who_are_here_are_seated_before_bots_and_the_absent(world):
    ann, bo, _ = await world.party(names=SEVEN[:3])
    for _ in range(2):
        await ann.do("add_bot")
    for name in SEVEN[3:6]:
        await world.join(name)
    await bo.drop()
    await ann.do("start", rotate=True)
    assert (unseated(ann), ann.listed("name")) == (["Bo"], SEVEN[:6])


async def test_someone_who_watched_a_game_plays_the_next(world):
    ann, *_ = await world.party(names=SEVEN[:5], start=True)
    await world.join("Flo")
    await ann.do("finish")
    await ann.do("start", rotate=True)
    assert unseated(ann) == ["Ed"]


async def test_anyone_sits_out_or_down_and_the_host_does_it_for_others(world):
    ann, bo, cy = await world.party(names=SEVEN[:3])
    await ann.do("sit_out", out=True)
    assert await bo.attempt("sit_out", member=cy.id) == "not_host"
    await ann.do("sit_out", member=cy.id)
    assert (unseated(ann), ann.room["next_out"]) == (["Ann", "Cy"], [])
    await cy.do("sit_out", out=False)
    await ann.do("start", rotate=True)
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
    await ann.do("start", rotate=True)
    assert ann.listed("stand_in") == [None, "easy"]


async def test_the_offer_is_a_way_for_everyone_to_play(world):
    ann, *_ = await world.party(names=SEVEN[:5])
    assert ann.room["offer"] is None
    for game, arrivals, offered in (
        ("drumbl", 1, "drumbl"),
        ("droll", 3, "droll"),
        ("clans", 0, "droo"),
    ):
        await ann.do("configure", game=game)
        for _ in range(arrivals):
            await world.join("Guest")
        assert ann.room["offer"]["game"] == offered
        await ann.do("configure", restore=True, **ann.room["offer"])
        await ann.do("start", rotate=True)
        assert (unseated(ann), ann.room["offer"]) == ([], None)
        await ann.do("end")


async def test_those_who_have_left_a_tournament_use_up_no_seat(world, monkeypatch):
    monkeypatch.setattr(type(find_game("droo")), "max_seats", 6)
    *_, leaver = await world.party("droo", {"teams": 2}, SEVEN[:6], start=True)
    assert not (await world.run(descriptions.summary)).seat_free
    await leaver.do("leave")
    assert (await world.join("Gus")).update["seat"] == 6


async def test_a_finished_game_with_seats_to_spare_says_so(world):
    ann, _ = await world.party(start=True)
    assert not (await world.run(descriptions.summary)).seat_free
    await ann.do("finish")
    assert (await world.run(descriptions.summary)).seat_free
