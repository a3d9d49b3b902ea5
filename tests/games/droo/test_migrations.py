"""`format_1.json` is an all-hands round as 1.0.0 stored it, with what each viewer saw.

One table is cleared, and one has a bot for a short team. There are a latecomer and someone who has
chosen a table to watch.
"""

import json
from pathlib import Path

import msgspec
import pytest

from droom.engine import WATCHER, Match, Viewer
from droom.testing import registered
from tests.games.droo.evening import Evening, toy

STORED = json.loads((Path(__file__).parent / "format_1.json").read_text())


@pytest.fixture
def match():
    with registered(toy("helped")):
        yield msgspec.json.decode(json.dumps(STORED["match"]), type=Match)


def test_everyone_is_at_the_table_where_they_were(match):
    for viewer, table in STORED["tables"]:
        if viewer not in (-2000, -3000):  # Only a holder has seats outside its roster now.
            seen = json.loads(msgspec.json.encode(match.view(Viewer.at(viewer)).table))
            assert seen == table | {"sharing": {}}


def test_the_same_seats_are_awaited_and_bots_keep_theirs(match):
    assert match.awaited() == STORED["awaited"]
    assert match.extra_seats() == [-2002]


def test_a_table_plays_on_where_a_bot_played_for_someone_with_no_device():
    stored = json.loads((Path(__file__).parent / "format_2.json").read_text())
    evening = Evening(4, 2, games=None)
    evening.add_by_name(1)
    evening.match = msgspec.convert(stored, Match)
    evening.add_by_name(1)
    table = evening.public.table
    assert sorted(zip(table.teams, table.seats, strict=True)) == [(0, 0), (1, -1)]
    while evening.phase == "playing":
        evening.advance()
    assert evening.moves > 0
    assert all(evening.points)


def test_names_are_cleaned(match):
    view = match.view(WATCHER)
    assert [team.name for team in view.teams] == ["Darts", "darts 2"]
    assert view.results[0].contest.offer.title == "Crown"
