import pytest

from droom.engine import Refused
from droom.rooms.model import access, results
from tests.rooms.scenes import has, refusal_of, win


async def test_a_stranger_is_removed_and_locked_out(world):
    ann, stranger = await world.party()
    await ann.do("remove", member=stranger.id)
    await ann.do("lock")
    assert (stranger.closed, ann.listed("name")) == ("removed", ["Ann"])
    for attempt, code in [
        (world.connect(stranger.token), "bad_token"),
        (world.join("Me again"), "room_locked"),
        (world.connect(), "room_locked"),
    ]:
        with pytest.raises(Refused) as refusal:
            await attempt
        assert refusal.value.code == code
    assert (await world.connect(ann.token)).room["locked"]


async def test_a_screen_that_was_watching_comes_back_to_a_locked_room_after_a_restart(world):
    ann, _ = await world.party(start=True)
    screen = await world.connect()
    await ann.do("lock")
    await world.restart()
    screen = await world.connect(watch_token=screen.update["watch_token"])
    assert (screen.room["locked"], screen.id, screen.view["hand"]) == (True, None, [])
    assert await screen.attempt("lock", locked=False) == "not_member"


async def test_a_watcher_who_was_not_inside_when_the_room_was_locked_stays_out(world):
    ann, bo = await world.party()
    watcher = await world.connect()
    assert "watch_token" not in watcher.update
    await ann.do("lock")
    outdated = watcher.update["watch_token"]
    await watcher.drop()
    await ann.do("lock", locked=False)
    await ann.do("lock")
    for wrong in (outdated, bo.token, "", "é"):
        with pytest.raises(Refused) as refusal:
            await world.connect(watch_token=wrong)
        assert refusal.value.code == "room_locked"
    assert not any("watch_token" in message for message in bo.received)


async def test_no_token_is_stored(world):
    ann, _ = await world.party(start=True)
    stored = await world.stored()
    assert ann.token.encode() not in stored.counters + stored.state


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_room_that_is_not_in_use_names_and_admits_nobody(world, restarts):
    ann, bo = await world.party()
    await win(world, ann, bo)
    if restarts:
        await world.restart()
    else:
        await ann.drop()
        await bo.drop()
    await world.wait(3500, step=500)
    assert has("Ann", await world.summary())
    await world.wait(200, step=100)
    summary = await world.summary()
    assert not any([summary["in_use"], has("Ann", summary), has("Bo", summary)])
    for attempt in (world.join("Cy"), world.connect(), world.claim(ann.id)):
        assert await refusal_of(attempt) == "room_not_in_use"
    await world.connect(bo.token)
    assert (await world.join("Cy")).listed("name") == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("claims", [False, True])
async def test_someone_who_only_watches_does_not_keep_a_room_open(world, claims):
    (ann,) = await world.party(names=["Ann"])
    watcher = await (world.claim(ann.id) if claims else world.connect())
    await ann.drop()
    await world.wait(3500, step=100)
    assert not watcher.closed
    await world.wait(200, step=20)
    assert watcher.closed == "room_not_in_use"


async def test_results_need_a_token_or_the_key_which_can_be_ended(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    key = await world.run(access.results_key)

    async def refusals(token):
        reads = (world.results, world.final_position, world.frames)
        return {await refusal_of(read(token=token)) for read in reads}

    assert await refusals(bo.token) == await refusals(key) == {None}
    assert await refusals(world.code) == {"bad_token"}
    assert await refusal_of(world.run(lambda r: results.results(r, None, None))) == "bad_token"
    await world.run(access.end_results_link)
    assert await refusals(key) == {"bad_token"}
    assert await refusals(await world.run(access.results_key)) == {None}
    await ann.do("remove", member=bo.id)
    assert await refusals(bo.token) == {"bad_token"}
