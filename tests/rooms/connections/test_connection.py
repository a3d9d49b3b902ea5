async def test_a_reload_returns_to_the_same_seat_and_hand(world):
    ann, bo = await world.party(start=True)
    await bo.drop()
    assert ann.listed("connected") == [True, False]
    again = await world.connect(bo.token)
    assert (again.view, ann.listed("connected")) == (bo.view, [True, True])


async def test_a_phone_that_sleeps_through_the_start_wakes_at_the_table(world):
    ann, bo = await world.party()
    await bo.drop()
    await ann.do("start")
    assert len((await world.connect(bo.token)).view["hand"]) == 7


async def test_the_newest_socket_wins(world):
    ann, old = await world.party(start=True)
    new = await world.connect(old.token)
    assert (old.closed, old.received[-1]["code"]) == ("replaced", "replaced")
    await old.drop()
    assert (new.closed, ann.listed("connected")) == (False, [True, True])
