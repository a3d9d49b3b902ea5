"""A game hears of a dropped person only if they stay away. Droo's first vote shows it."""

from droom.rooms.model.room import GRACE_MS, RETURN_MS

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
    await world.stop()
    await world.start()
    voter, _ = [await world.connect(person.token) for person in voters]
    await world.wait(GRACE_MS / 1000 + RETURN - 1)
    assert voter.view["phase"] == "voting"
    await world.wait(2)
    assert voter.view["phase"] == "drawing"
