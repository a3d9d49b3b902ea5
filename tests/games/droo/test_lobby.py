from math import ceil

import pytest

from droom.engine import Party, Refused, Seat, find_game, options_for, read_options
from droom.games.droo import Droo
from droom.games.droo.options import DrooOptions
from droom.testing import registered
from tests.games.droo.evening import Evening, toy

pytestmark = pytest.mark.usefixtures("toys")

BUILT_IN = ["drumbl", "droll", "offerings", "clans", "vigil"]


def preview(seats, bots=(), family_safe=False, **options):
    roster = [Seat(seat + 1, bot="normal" if seat in bots else None) for seat in range(seats)]
    return Droo.lobby.preview(read_options(DrooOptions, options), roster, Party(seats, family_safe))


def seats_of(plan):
    return [list(team.seats) for team in plan.teams]


def test_where_the_number_does_not_divide_sizes_differ_by_one():
    assert seats_of(preview(7, teams=3)) == [[0, 3, 6], [1, 4], [2, 5]]


def test_people_are_spread_before_bots():
    assert seats_of(preview(4, bots=[1, 3], teams=2)) == [[0, 1], [2, 3]]


def test_placed_members_stay_and_the_rest_even_things_out():
    assert seats_of(preview(4, teams=2, placed={"1": 1, "2": 1})) == [[2, 3], [0, 1]]


def test_a_member_placed_in_a_team_that_has_gone_is_spread_again():
    assert seats_of(preview(2, teams=2, placed={"1": 4, "99": 0})) == [[0], [1]]


def test_teams_even_themselves_out_when_placed_members_have_left():
    placed = {"1": 0, "2": 0, "3": 0, "4": 1, "5": 1, "6": 1}
    assert seats_of(preview(4, teams=2, placed=placed)) == [[0, 1], [2, 3]]


@pytest.mark.parametrize("seats", range(2, 101))
def test_the_defaults_work_for_every_number_of_players(seats):
    assert preview(seats, games=BUILT_IN).problem is None


def test_the_default_number_of_teams_follows_the_players_and_the_games():
    counts = [len(preview(seats, games=BUILT_IN).teams) for seats in (2, 3, 4, 6, 12, 20, 100)]
    assert counts == [2, 3, 2, 3, 4, 5, 5]
    assert len(preview(100, games=["a", "b", "c"]).teams) == 3


def test_teams_keep_their_names_and_no_two_share_a_banner():
    teams = preview(3, teams=3, team_names=[" Owls "], banners=[1]).teams
    assert [(team.name, team.banner) for team in teams] == [("Owls", 1), ("", 0), ("", 2)]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        (["\u202eDarts", "two\nlines"], ["Darts", "two lines"]),
        (["\u200b", "\u3164"], ["", ""]),
        (["Owls", "owls\u200b"], ["Owls", "owls 2"]),
        (["x" * 24] * 2, ["x" * 24, "x" * 22 + " 2"]),
        (["👩‍👩‍👧", "می‌خواهم"], ["👩‍👩‍👧", "می‌خواهم"]),
    ],
)
def test_no_team_name_is_invisible_turned_round_or_taken(typed, names):
    assert [team.name for team in preview(2, team_names=typed).teams] == names


def test_a_table_games_name_is_cleaned():
    (listing,) = preview(2, table_games=[{"name": " \u202eDarts"}]).table_games
    assert listing.offer.title == "Darts"


def test_with_repeats_one_game_is_enough():
    assert preview(20, games=["a"], repeats=True).problem is None
    assert len(preview(20, games=["a"], repeats=True).teams) == 5
    assert preview(3, teams=3, games=["duel"], repeats=True).problem == "too_few_games"


def test_a_variant_seats_as_many_as_its_options_allow():
    with registered(toy("bench", seat_range=lambda self, options: (2, 2 * options.length))):
        evening = Evening(5, 5, games=["bench"], rounds=1)
        evening.skip_to("playing")
        assert evening.public.contest.offer.variant == "long"


@pytest.mark.parametrize("game", BUILT_IN)
def test_any_number_of_people_can_all_play_one_game(game):
    held = find_game(game)
    for people in range(held.max_seats + 1, 101):
        options = Droo.holder.options_to_hold(game, Party(people))
        plan = preview(people, **options)
        tables = max(len(team.seats) for team in plan.teams)
        assert (plan.problem, tables) == (None, ceil(people / held.max_seats))
        assert options["all_hands"]
        assert tables * len(plan.teams) - people < tables


def test_the_offer_overrides_what_an_earlier_tournament_left():
    earlier = {
        "placed": {seat + 1: seat % 2 for seat in range(12)},
        "table_games": [{"name": "Go"}],
    }
    offered = Droo.holder.options_to_hold("drumbl", Party(12))
    assert preview(12, **earlier | offered) == preview(12, **offered)


def test_droo_does_not_offer_to_hold_itself():
    assert Droo.holder.options_to_hold("droo", Party(120)) is None


@pytest.mark.parametrize(
    ("party", "offered"),
    [
        (Party(4), {"a", "droll", "vague"}),
        (Party(4, family_safe=True), {"a"}),
        (Party(4, family_safe=True, host_plays=False), {"a", "droll"}),
    ],
)
def test_a_family_safe_room_offers_what_its_host_can_check(party, offered):
    with registered(toy("vague", user_content="unknown")):
        games = Droo.holder.games(options_for(Droo(), {}, party))
    assert set(games) & {"a", "droll", "vague"} == offered


def test_a_family_safe_room_cannot_choose_a_game_that_does_not_say_what_it_shows(refusal):
    with registered(toy("vague", user_content="unknown")):
        listed = preview(2, family_safe=True, games=["a", "b"]).games
        assert "vague" not in [listing.offer.game for listing in listed]
        assert Droo.holder.options_to_hold("vague", Party(200, family_safe=True)) is None
        assert refusal(Evening, 2, 2, games=["a", "vague"], family_safe=True) == "not_family_safe"


@pytest.mark.parametrize(
    ("players", "chosen", "all_hands"),
    [(6, {}, False), (7, {}, True), (7, {"teams": 4}, False), (7, {"all_hands": False}, False)],
)
def test_all_hands_is_suggested_where_a_team_has_more_than_two(players, chosen, all_hands):
    assert options_for(Droo(), chosen, Party(players)).all_hands is all_hands


def test_named_teams_and_table_games_are_worth_keeping():
    made = [
        {"teams": 2, "team_names": [""]},
        {"team_names": ["Owls"]},
        {"table_games": [{"name": "Go"}]},
    ]
    prepared = [Droo.lobby.is_prepared(read_options(DrooOptions, each)) for each in made]
    assert prepared == [False, True, True]


def test_the_length_follows_the_rounds_and_the_teams():
    def minutes(seats, **options):
        given = {"games": ["steady"], "teams": 2, "repeats": True, **options}
        return Droo().estimate_minutes(read_options(DrooOptions, given), seats)

    with registered(toy("steady", estimate_minutes=lambda self, options, seats: 5 * seats)):
        assert (minutes(20, rounds=1), minutes(20, rounds=3)) == pytest.approx((11.7, 34.1))
        assert minutes(20, rounds=1, all_hands=True) == pytest.approx(101.7)
        ballot = Evening(3, 3, games=["a", "b", "steady"]).public.ballot
    assert ballot.games[-1].offer.minutes == 15


def test_only_games_that_seat_every_team_count_and_variants_are_one_game():
    options = {"games": ["a", "duel", "quartet"], "table_games": [{"name": "Big", "min_seats": 4}]}
    plan = preview(3, teams=3, **options)
    assert (plan.usable, plan.problem) == (2, "too_few_games")
    with pytest.raises(Refused, match="1 missing") as refused:
        Evening(3, 3, **options)
    assert refused.value.details == {"count": 1}


def test_a_table_game_or_fewer_rounds_make_up_for_a_missing_game():
    assert preview(3, teams=3, games=["a", "b"], rounds=2).problem is None
    assert preview(3, teams=3, games=["a", "b"], table_games=[{"name": "Darts"}]).problem is None


def test_with_table_games_any_number_of_teams_works():
    games = [{"name": f"Game {number}"} for number in range(100)]
    assert preview(100, teams=100, games=[], table_games=games).problem is None


def test_droo_is_not_on_offer():
    assert "droo" not in [listing.offer.game for listing in preview(2).games]


def test_the_stonehenge_titles_are_ready_and_say_whether_they_fit():
    fits = {title.game.name: title.fits for title in preview(5, teams=5).ready_titles}
    assert len(fits) == 12
    assert [name for name in fits if not fits[name]] == [
        "Battle of the Gods",
        "The High Council",
        "Crossing Stonehenge",
    ]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"teams": 5}, "too_many_teams"),
        ({"placed": {"1": 0, "2": 0, "3": 0}}, "uneven_teams"),
        ({"games": ["a", "b", "droo"]}, "game_not_offered"),
        ({"games": ["chess"]}, "game_not_offered"),
        (
            {"teams": 3, "rounds": 1, "games": [], "table_games": [{"name": "X", "min_seats": 3}]},
            "no_tiebreaker",
        ),
        ({"teams": 1}, "bad_options"),
        ({"rounds": 0}, "bad_options"),
        ({"banners": [3, 3]}, "bad_options"),
        ({"team_names": ["x" * 25]}, "bad_options"),
        ({"placed": {str(member): 0 for member in range(101)}}, "bad_options"),
        ({"table_games": [{"name": " "}]}, "bad_options"),
        ({"table_games": [{"name": "\u200b\u3164"}]}, "bad_options"),
        ({"table_games": [{"name": "Darts"}, {"name": "Dar\u200bts"}]}, "table_game_twice"),
        ({"table_games": [{"name": "X", "min_seats": 3, "max_seats": 2}]}, "bad_options"),
        ({"table_games": [{"name": "Darts"}, {"name": "darts "}]}, "table_game_twice"),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(options, code, refusal):
    assert refusal(Evening, 4, **{"teams": 2, **options}) == code
