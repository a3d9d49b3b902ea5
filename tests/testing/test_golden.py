import pytest

from droom.testing import Case, check_golden
from tests.testing.toy import Buried, Toy


@pytest.fixture
def record(tmp_path, monkeypatch):
    path = tmp_path / "golden" / "toy.txt"
    monkeypatch.setenv("DROOM_WRITE_GOLDEN", "1")
    check_golden(Case(Toy(), seats=3), path)
    monkeypatch.delenv("DROOM_WRITE_GOLDEN")
    return path


class LowestWins(Toy):
    def standings(self, state):
        places = super().standings(state)
        return places and [4 - place for place in places]


class ShowsOneSeatMoreLate(Toy):
    def view_for(self, state, viewer):
        view = super().view_for(state, viewer)
        view.gossip = 1 if (viewer.seat, state.moves) == (2, 8) else None
        return view


class TellsTwice(Toy):
    def apply(self, state, seat, action, step):
        super().apply(state, seat, action, step)
        step.tell([seat], Buried(seat))


def test_an_unchanged_game_matches_its_record(record):
    check_golden(Case(Toy(), seats=3), record)
    assert "after 9 steps" in record.read_text()


@pytest.mark.parametrize("changed", [LowestWins, ShowsOneSeatMoreLate, TellsTwice])
def test_a_change_to_rules_views_or_events_fails_and_leaves_the_record(record, changed):
    before = record.read_text()
    with pytest.raises(AssertionError, match="differs"):
        check_golden(Case(changed(), seats=3), record)
    assert record.read_text() == before


def test_a_missing_record_says_how_to_make_one(record):
    with pytest.raises(AssertionError, match="run once with DROOM_WRITE_GOLDEN=1"):
        check_golden(Case(Toy(), seats=3), record.with_name("other.txt"))
