"""People who share a seat, and people with no device."""

import pytest

from droom.engine import Party, Seat, options_for
from droom.games.droo import Droo
from droom.games.droo.actions import Report, VotePlayer
from droom.games.droo.options import DrooOptions
from tests.games.droo.evening import Evening

pytestmark = pytest.mark.usefixtures("toys")

BOX = [{"name": "Darts"}, {"name": "Skittles"}]


def preview(roster, **options):
    return Droo.lobby.preview(DrooOptions(**options), roster, Party(len(roster)))


def family():
    """Nine people with six phones. In the order of their coming, all pairs would be in one team."""
    return [Seat(n + 1, partners=(n + 11,) if n % 2 == 0 else ()) for n in range(6)]


def test_seats_are_shared_out_evenly_and_so_are_the_people_in_them():
    for teams, heads in [(2, [5, 4]), (3, [3, 3, 3])]:
        formed = preview(family(), teams=teams).teams
        assert [len(team.seats) for team in formed] == [6 // teams] * teams
        assert [sum(len(family()[s].people) for s in team.seats) for team in formed] == heads


def test_the_host_may_even_out_people_instead_of_seats():
    roster = [Seat(1, partners=(5, 6)), Seat(2), Seat(3), Seat(4)]
    assert preview(roster, teams=2, placed={1: 0, 2: 1, 3: 1, 4: 1}).problem is None


def test_every_team_gets_a_device_before_any_gets_two():
    roster = [Seat(n + 1, no_device=n % 2 == 1) for n in range(4)]
    assert [team.seats for team in preview(roster, teams=2).teams] == [(0, 1), (2, 3)]


def test_partners_count_towards_all_hands():
    assert not options_for(Droo(), {}, Party(6)).all_hands
    assert options_for(Droo(), {}, Party(6, partners=3)).all_hands


def with_a_pair():
    evening = Evening(2, 2, games=["a"], table_games=BOX, rounds=3)
    evening.reseat(0, Seat(1, partners=(7,), host=True))
    return evening


def test_a_table_game_names_one_of_a_pair_and_the_other_is_then_the_fresher(refusal):
    evening = with_a_pair()
    evening.pick("table:0")
    assert [(p.seat, p.member) for p in evening.view(0).ballot.players] == [(0, 1), (0, 7)]
    assert refusal(evening.act, 0, VotePlayer(0, 2)) == "not_on_ballot"
    evening.act(0, VotePlayer(0, 7))
    assert (evening.public.contest.players, evening.public.contest.singled_out) == (
        (0, 1),
        ((0, 7),),
    )
    evening.skip_to("reporting")
    evening.host_act(Report([[0], [1]]))
    evening.pick("table:1")
    assert [player.played for player in evening.view(0).ballot.players] == [0, 1]
    evening.skip_to("reporting")
    assert evening.public.contest.singled_out == ((0, 1),)


def test_on_screen_a_pair_plays_as_one():
    evening = with_a_pair()
    evening.pick("a")
    assert (evening.phase, evening.public.contest.singled_out) == ("gathering", ())


def test_those_with_no_device_spread_over_their_team_mates_seats_three_at_most():
    evening = Evening(14, 2, all_hands=True)
    evening.add_by_name(4, 6, 8, 10, 12)
    evening.pick("a")
    evening.skip_to("playing")
    assert evening.public.table.sharing == {4: 0, 6: 2, 8: 0, 10: 2}
    (table,) = evening.state.phase.tables.all
    people = {each.people for each in table.roster(evening.roster) if each.partners}
    assert people == {(1, 5, 9), (3, 7, 11)}
