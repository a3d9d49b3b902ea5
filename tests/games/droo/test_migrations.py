"""`format_1.json` is an all-hands round as 1.0.0 stored it, with what each viewer saw.

One table is cleared, and one has a bot for a short team. There are a latecomer, someone who has
chosen a table to watch, and a game with an extra seat of its own.
"""

import json
from pathlib import Path

import msgspec
import pytest

from droom.engine import Match
from droom.testing import registered
from tests.games.droo.evening import toy

STORED = json.loads((Path(__file__).parent / "format_1.json").read_text())


@pytest.fixture
def match():
    with registered(toy("helped", extra_seats=lambda self, state: [-1])):
        yield msgspec.json.decode(json.dumps(STORED["match"]), type=Match)


def test_everyone_is_at_the_table_where_they_were(match):
    for viewer, table in STORED["tables"]:
        assert json.loads(msgspec.json.encode(match.view(viewer).table)) == table


def test_the_same_seats_are_awaited_and_bots_keep_theirs(match):
    assert match.awaited() == STORED["awaited"]
    assert match.game.extra_seats(match.state) == STORED["extra_seats"]


def test_names_are_cleaned(match):
    view = match.view(None)
    assert [team.name for team in view.teams] == ["Darts", "darts 2"]
    assert view.results[0].contest.offer.title == "Crown"
