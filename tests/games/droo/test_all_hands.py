"""Everyone plays: in one game where it seats them, and else at tables that end together."""

from fractions import Fraction
from random import Random
from types import SimpleNamespace

import pytest

from droom.engine import SCREEN, Party, find_game, options_for, places_by
from droom.engine.clock import Timing
from droom.games.droo import Droo
from droom.games.droo.actions import Move
from droom.games.droo.events import LastCall
from droom.games.droo.length import timed_offers
from droom.testing import registered
from tests.games.droo.evening import PLAIN, Evening, Scribble, Toy, toy
from tests.games.droo.test_host import rank_by_seat
from tests.games.droo.test_tables import finish, playing, seats_at

pytestmark = pytest.mark.usefixtures("toys")


def scored(teams, scores, game="a"):
    evening = playing(len(scores), teams, game, games=[game, *PLAIN], all_hands=True)
    for seat, score in enumerate(scores):
        evening.claim(seat, score)
    evening.skip_to("scoring")
    return evening.public.results[0]


def test_a_game_that_seats_everybody_is_played_once_with_the_teams_in_turn():
    evening = playing(8, 3, all_hands=True)
    (table,) = evening.state.phase.tables.all
    assert sorted(table.seats) == list(range(8))
    assert table.teams[:3] == table.teams[3:6]
    assert evening.view(SCREEN).table.seats == table.seats


def test_one_star_does_not_beat_a_steady_team():
    result = scored(2, [9, 5, 0, 4, 1, 3])
    assert (result.shares, result.points, result.best) == ((33.3, 66.7), (4, 5), (0,))


def test_teams_rank_by_their_mean_share_of_opponents_beaten():
    rng = Random(1)
    for _ in range(20):
        teams = rng.randint(2, 5)
        scores = [rng.randrange(4) for _ in range(rng.randint(teams + 1, 13))]
        shares = []
        for team in range(teams):
            others = [score for seat, score in enumerate(scores) if seat % teams != team]
            duels = [2 * (a > b) + (a == b) for a in scores[team::teams] for b in others]
            shares.append(Fraction(sum(duels), 2 * len(duels)))
        result = scored(teams, scores)
        assert list(result.places) == places_by(shares)
        assert list(result.shares) == [round(100.0 * share, 1) for share in shares]


def test_a_game_that_names_only_a_winner_scores_only_their_team():
    assert scored(3, [1, 2, 3, 9, 4, 5], "crown").points == (5, 0, 0)


def test_two_teams_with_all_hands_can_have_a_tiebreaker_that_needs_more_than_two():
    def ballot(**options):
        evening = Evening(6, 2, games=["a", "b", "crowd_crown"], **options)
        return [choice.offer.game for choice in evening.public.ballot.games]

    assert (ballot(), ballot(all_hands=True)) == (["a", "b"], ["a", "b", "crowd_crown"])


@pytest.fixture
def open_game():
    """Its claims are public as they are made, and it ranks a position."""

    def view_for(self, state, viewer):
        view = Toy.view_for(self, state, viewer)
        view.claimed = [score or False for score in state.scores]
        return view

    shown = {"view_for": view_for, "scores_shown": lambda self, view: view.claimed}
    with (
        registered(toy("open", **shown)),
        registered(toy("open_duel", max_seats=2, finish_now=rank_by_seat, **shown)),
    ):
        yield lambda game, seats: playing(seats, 2, game, games=["a", game], all_hands=True)


def test_every_screen_shows_how_one_game_stands(open_game):
    evening = open_game("open", 4)
    assert evening.public.standing.shares == (50, 50)
    evening.claim(1, 3)
    for viewer in (SCREEN, 0, 1):
        standing = evening.view(viewer).standing
        assert (standing.places, standing.shares) == ((2, 1), (25, 75))
    evening.act(0, Move(Scribble()))
    assert evening.last_step.affected == {0}


def test_the_standing_counts_every_table_but_reaches_all_only_every_few_seconds(open_game):
    evening = open_game("open_duel", 8)
    evening.now_ms += 4000
    evening.claim(seats_at(evening, 3)[1], 1)
    assert (evening.public.standing.sums, evening.last_step.affected) == ((19, 20), None)
    evening.claim(seats_at(evening, 2)[1], 1)
    assert evening.last_step.affected == set(seats_at(evening, 2))
    evening.now_ms += 4000
    evening.claim(seats_at(evening, 1)[1], 1)
    assert evening.public.standing.sums == (17, 20)


def test_a_game_that_shows_no_scores_gives_no_standing_away():
    evening = playing(4, 2, all_hands=True)
    evening.claim(1, 3)
    assert evening.public.standing is None


@pytest.mark.parametrize("scores", [{0: 1, 1: 2}, [None, 3], [1, 2, 3]])
def test_scores_of_another_shape_are_no_standing(scores):
    with registered(
        toy("odd", view_for=lambda self, state, viewer: SimpleNamespace(scores=scores))
    ):
        assert playing(2, 2, "odd", games=["a", "odd"]).public.standing is None


def test_drumbl_stands_by_places_earned_and_then_by_the_fewest_cards():
    evening = playing(3, 3, "drumbl", games=["drumbl", *PLAIN])
    view = evening.public.table.view
    view.finishers, view.counts = [2], [4, 2, 0]
    assert places_by(find_game("drumbl").scores_shown(view)) == [3, 2, 1]


def test_once_two_thirds_of_the_tables_have_finished_the_rest_have_a_minute(open_game, monkeypatch):
    monkeypatch.setattr(Toy, "deadline", lambda self, state, roster: None)
    evening = open_game("open_duel", 12)
    for number in range(3):
        finish(evening, number, 1, 0)
    assert not evening.public.last_call
    finish(evening, 3, 1, 0)
    assert LastCall(60) in evening.events(seats_at(evening, 5)[0])
    called_ms = evening.now_ms
    evening.claim(seats_at(evening, 4)[1], 9)
    evening.claim(seats_at(evening, 5)[1], 9)
    while None in evening.public.table_winners:
        evening.time_out()
    assert evening.now_ms == called_ms + 60_000
    evening.skip_to("scoring")
    assert evening.public.results[0].sums == (4 * 5 + 2 * 4, 4 * 4 + 2 * 5)


def test_with_clocks_off_no_table_is_hurried(open_game):
    evening = open_game("open_duel", 6)
    evening.timing = Timing("off")
    finish(evening, 0, 1, 0)
    finish(evening, 1, 1, 0)
    assert not evening.public.last_call


def defaults(seats, **chosen):
    return options_for(Droo(), chosen, Party(seats))


@pytest.fixture
def crowd_games(monkeypatch):
    games = [find_game(each) for each in ("drumbl", "offerings", "clans", "vigil")]
    monkeypatch.setattr("droom.games.droo.offers.screen_games", lambda: games)


@pytest.mark.usefixtures("crowd_games")
@pytest.mark.parametrize(
    ("seats", "chosen", "games"),
    [
        (12, {}, None),
        (13, {"teams": 2}, ("offerings", "vigil")),
        (13, {"teams": 3}, ("offerings", "clans", "vigil")),
        (13, {"teams": 3, "table_games": [{"name": "Darts"}]}, ("offerings", "vigil")),
        (13, {"teams": 2, "games": ["drumbl"]}, ("drumbl",)),
    ],
)
def test_above_twelve_seats_games_with_turns_only_make_up_the_number(seats, chosen, games):
    assert defaults(seats, **chosen).games == games


def test_above_twelve_seats_a_game_has_no_variant_over_ten_minutes_but_its_shortest():
    def variants(seats, **chosen):
        options = defaults(seats, games=["drumbl"], teams=5, **chosen)
        return {offer.variant: offer.minutes for offer in timed_offers(options, 5, seats)}

    assert "classic" in variants(12)
    assert "classic" in variants(60, short_games=False)
    assert max(variants(13, all_hands=False).values()) <= 10
    assert list(variants(60)) == ["sprint"]


@pytest.mark.parametrize(("seats", "seated"), [(12, 8), (15, 15)])
def test_a_crowd_plays_along_in_a_tiebreak_that_ranks_only_the_level_teams(seats, seated):
    evening = Evening(seats, 3, all_hands=True, rounds=1)
    evening.round("a", 1, 1, 0)
    evening.skip_to("playing")
    assert len(evening.public.table.seats) == seated
    evening.finish_tables(1, 2, 9)
    assert evening.public.results[1].places == (2, 1, None)
    evening.time_out()
    assert evening.match.standings()[:3] == [2, 1, 3]
