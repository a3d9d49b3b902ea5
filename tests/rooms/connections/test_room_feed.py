import pytest

from droom.engine import find_game

GUESTS = [f"Guest {number}" for number in range(20)]


@pytest.fixture
async def crowd(world):
    """The host's phone takes patches, and the gap after the arrivals is over."""
    host, *guests = await world.party("vigil", names=GUESTS)
    host = await world.connect(host.token, patches=True)
    await world.wait(1)
    return host, guests


async def test_a_crowd_hears_of_comings_and_goings_in_bursts(world, crowd):
    host, guests = crowd
    heard = len(host.received)
    for guest in guests[:5]:
        await guest.drop()
    assert (len(host.received) - heard, host.listed("connected").count(False)) == (1, 1)
    await world.wait(0.2, step=0.1)
    assert (len(host.received) - heard, host.listed("connected").count(False)) == (2, 5)
    assert host.room == guests[-1].room


async def test_a_client_that_asks_for_nothing_new_gets_every_room_whole_and_at_once(crowd):
    _, guests = crowd
    for dropped, guest in enumerate(guests[:5], start=1):
        await guest.drop()
        members = guests[-1].update["room"]["members"]
        assert sum(not member["connected"] for member in members) == dropped


async def test_the_game_and_ones_own_answers_never_wait_for_a_burst(crowd):
    host, guests = crowd
    await guests[0].drop()
    await guests[1].drop()
    await host.do("start")
    assert (host.update["phase"], host.listed("connected").count(False)) == ("playing", 2)


async def test_a_lobby_whose_preview_fails_can_still_change_its_game(world, monkeypatch):
    monkeypatch.setattr(find_game("drumbl").lobby, "preview", lambda *_: 1 / 0)
    ann, _ = await world.party()
    await ann.do("configure", game="vigil")
    assert ann.room["game"] == "vigil"
