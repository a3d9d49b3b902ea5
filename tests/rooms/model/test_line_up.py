from collections import Counter

from tests.rooms.scenes import NAMES, unseated


async def test_someone_who_comes_mid_game_watches_and_plays_the_rematch(world):
    ann, bo = await world.party(start=True)
    cy = await world.join("Cy")
    assert cy.update["seat"] is None
    await bo.do("leave")
    await ann.do("start")
    assert (cy.update["seat"], len(cy.view["hand"])) == (1, 7)


async def test_at_a_smaller_table_bots_make_way_and_then_the_latest_people(world):
    ann, *_ = await world.party("vigil", names=NAMES[:6], bots=["easy"])
    await ann.do("configure", game="clans")
    assert (ann.listed("name"), ann.listed("seat")) == (NAMES[:6], [0, 1, 2, 3, 4, None])


async def test_people_take_turns_to_sit_out_and_know_it_beforehand(world):
    ann, *_ = await world.party("clans", names=NAMES)
    sat_out = Counter()
    for _ in range(7):
        foretold = sorted(NAMES[member - 1] for member in ann.room["next_out"])
        await ann.do("start")
        assert unseated(ann) == foretold
        sat_out.update(foretold)
        assert max(sat_out.values()) - min(sat_out[name] for name in NAMES) <= 1
        await ann.do("finish")
    assert set(sat_out.values()) == {2}


async def test_people_who_are_here_are_seated_before_bots_and_the_absent(world):
    ann, bo, _ = await world.party("clans", names=NAMES[:3])
    for _ in range(2):
        await ann.do("add_bot")
    for name in NAMES[3:6]:
        await world.join(name)
    await bo.drop()
    await ann.do("start")
    assert (unseated(ann), ann.listed("name")) == (["Bo"], NAMES[:6])


async def test_someone_who_watched_a_game_plays_the_next(world):
    ann, *_ = await world.party("clans", names=NAMES[:5], start=True)
    await world.join("Flo")
    await ann.do("finish")
    await ann.do("start")
    assert unseated(ann) == ["Ed"]


async def test_the_sixth_friend_plays(world):
    ann, *_ = await world.party(names=NAMES[:6], start=True)
    assert len(ann.view["counts"]) == 6


async def test_someone_with_no_seat_takes_the_next_that_is_free(world):
    *seated, flo = await world.party("clans", names=NAMES[:6])
    assert flo.listed("seat") == [0, 1, 2, 3, 4, None]
    await seated[1].do("leave")
    assert flo.update["seat"] == 4


async def test_a_bot_gives_way_to_a_guest(world):
    await world.party("clans", names=NAMES[:3], bots=["easy", "hard"])
    assert (await world.summary())["seat_free"]
    di = await world.join("Di")
    assert (di.update["seat"] is not None, di.listed("bot").count(None)) == (True, 4)
    assert [bot for bot in di.listed("bot") if bot] == ["easy"]


async def test_someone_with_no_device_sits_out_all_but_a_tournament(world):
    ann, _ = await world.party()
    await ann.do("add_person", name="Gran")
    assert (unseated(ann), ann.member("Gran")["bot"]) == (["Gran"], None)
    await ann.do("configure", game="droo")
    assert unseated(ann) == []


async def test_options_follow_the_people_but_for_those_that_the_host_chose(world):
    ann, bo = await world.party("droll", {"draw_seconds": 60})
    assert ann.room["options"]["turns"] == 4
    guests = [await world.join(f"Guest {number}") for number in range(7)]
    assert (ann.room["options"]["turns"], bo.room["options"]) == (2, ann.room["options"])
    assert await world.run(lambda room: room.state.choices) == {"droll": {"draw_seconds": 60}}
    await ann.do("configure", options={"turns": 2})
    for guest in guests:
        await guest.do("leave")
    await world.restart()
    options = (await world.connect(ann.token)).room["options"]
    assert (options["turns"], options["draw_seconds"]) == (2, 60)
