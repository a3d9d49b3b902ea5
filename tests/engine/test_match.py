import msgspec
import pytest

from droom.engine import Match, Refused, find_game, places_by
from droom.testing import Playout, registered


class NextRelease(type(find_game("vigil"))):
    state_format = 3

    def migrate(self, state, from_format):
        return state["wrapped"] if from_format == 1 else state["twice"]


def test_a_stored_state_is_migrated_one_format_at_a_time():
    match = Playout(find_game("vigil"), [None, None]).match
    stored = {"game_id": "vigil", "format": 1, "state": {"wrapped": {"twice": match.state}}}
    with registered(NextRelease()):
        migrated = msgspec.json.decode(msgspec.json.encode(stored), type=Match)
    assert (migrated.format, migrated.state) == (3, match.state)


def test_a_state_from_a_newer_release_is_refused():
    with pytest.raises(Refused, match="newer release"):
        Match("vigil", find_game("vigil").state_format + 1, {})


def test_level_results_share_the_better_place():
    assert places_by([9, 4, 9, 1]) == [1, 3, 1, 4]
