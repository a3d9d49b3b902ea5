import json

import pytest

from droom.engine import Refused
from droom.rooms import limits
from tests.rooms.scenes import win


async def test_many_games_leave_the_row_and_the_updates_as_small_as_ten_do(world, monkeypatch):
    monkeypatch.setattr(limits, "RECORDED_GAMES", 150)
    ann, bo = await world.party()
    sizes = {}
    for games in range(1, 201):
        await win(world, ann, bo)
        if games in (10, 200):
            await ann.do("end")
            stored = await world.stored()
            sizes[games] = (len(stored.counters + stored.state), len(json.dumps(ann.room)))
    # Only counts have more digits.
    assert all(many - few < 20 for few, many in zip(sizes[10], sizes[200], strict=True))
    games = (await world.results())["games"]
    assert [game["kept"] for game in games] == [False] * 130 + [True] * limits.KEPT_GAMES
    assert len(stored.sheet_ids) == limits.KEPT_GAMES + 1
    assert await world.frames(match=181)
    with pytest.raises(Refused, match="no such game"):
        await world.final_position(180)
