from droom.rooms.model.room import GRACE_MS, RETURN_MS
from tests.rooms.scenes import has_timed_out
from tests.rooms.world import by_turn

RETURN = RETURN_MS / 1000


async def half_voted(world):
    """Two teams of two, in each of which one has voted."""
    people = await world.party("droo", {"teams": 2}, ["Ann", "Bo", "Cy", "Di"], start=True)
    voters = list({person.view["team"]: person for person in people}.values())
    for voter in voters:
        await voter.act({"type": "vote_game", "game": "vigil"})
    return voters, [person for person in people if person not in voters]


async def test_a_reload_settles_no_vote(world):
    (voter, _), silent = await half_voted(world)
    before = voter.view
    for person in silent:
        await person.drop()
    assert sorted(voter.listed("connected")) == [False, False, True, True]
    await world.wait(RETURN - 1)
    returned = [await world.connect(person.token) for person in silent]
    await world.wait(2 * RETURN)
    assert voter.view == before
    assert all(person.update["awaited"] for person in returned)


async def test_a_vote_goes_on_without_those_who_stay_away(world):
    (voter, _), (first, second) = await half_voted(world)
    await first.drop()
    await world.wait(2)
    await second.drop()
    await world.wait(RETURN - 1)
    assert voter.view["phase"] == "voting"
    await world.wait(1.5)
    assert voter.view["phase"] == "drawing"


async def test_nobody_waits_for_someone_who_has_left(world):
    (voter, _), silent = await half_voted(world)
    for person in silent:
        await person.do("leave")
    assert voter.view["phase"] == "drawing"


async def test_the_first_ones_back_after_a_restart_do_not_decide_for_the_rest(world):
    voters, _ = await half_voted(world)
    await world.restart()
    voter, _ = [await world.connect(person.token) for person in voters]
    await world.wait(GRACE_MS / 1000 + RETURN - 1)
    assert voter.view["phase"] == "voting"
    await world.wait(2)
    assert voter.view["phase"] == "drawing"


async def test_the_game_moves_for_a_player_after_thirty_seconds(world):
    ann, _ = await world.party(start=True)
    assert (ann.update["ms_left"], ann.update["ms_total"]) == (30_000, 30_000)
    await world.wait(29.5)
    assert not has_timed_out(ann)
    await world.wait(1)
    assert (sum(ann.view["counts"]), ann.update["ms_left"]) == (15, 30_000)


async def test_the_clock_runs_for_a_dropped_player(world):
    mover, other = by_turn(await world.party(start=True))
    await mover.drop()
    await world.wait(31)
    assert has_timed_out(other)


async def test_with_the_clock_off_a_dropped_player_gets_the_default_from_when_they_dropped(world):
    mover, other = by_turn(await world.party(options={"turn_seconds": 0}, start=True))
    await world.wait(500, step=50)
    await mover.drop()
    await world.wait(RETURN_MS / 1000)
    assert (has_timed_out(other), other.update["ms_left"]) == (False, 30_000 - RETURN_MS)
    await world.wait(31 - RETURN_MS / 1000)
    assert has_timed_out(other)


async def test_a_host_with_no_seat_keeps_the_clock_going_for_people_with_no_device(world):
    (ann,) = await world.party("droo", {"table_games": [{"name": "Darts"}], "games": []}, ["Ann"])
    await ann.do("configure", options={"rounds": 1})
    await ann.do("sit_out")
    for name in ("Bo", "Cy"):
        await ann.do("add_person", name=name)
    await ann.do("start")
    assert ann.update["ticking"]


async def test_a_host_with_no_seat_keeps_the_clock_going_for_stand_ins(world):
    ann, *players = await world.party(names=["Ann", "Bo", "Cy"])
    await ann.do("sit_out")
    await ann.do("start")
    for player in players:
        await player.drop()
        await ann.do("stand_in", member=player.id)
    assert ann.update["ticking"]
