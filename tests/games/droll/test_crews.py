"""Several people to a die, and teams."""

from collections import Counter

import pytest

from droom.engine import SCREEN, Party, Seat, options_when_held
from droom.games.droll import Droll
from droom.games.droll.actions import CallFoul, Copy, Decide, Fill, Guess, Stroke
from droom.words.theme import Theme
from tests.games.droll.table import THEMES, Table, drawing, party
from tests.games.droll.test_party import rolls_of


def crews_of(table):
    return table.view(SCREEN).crews


def first_die(table):
    """The crew of the die that is scored first, and the seats that may guess it."""
    seats = range(len(table.roster))
    die = table.skip_to("guessing").view(None).dice[0]
    return die.crew, [seat for seat in seats if table.view(seat).dice[0].may_guess]


@pytest.mark.parametrize(
    ("people", "teams", "sizes", "seconds"),
    [
        (40, 0, {}, 120),
        (41, 0, {6: 6, 5: 1}, 60),
        (100, 0, {6: 15, 5: 2}, 60),
        (12, 3, {}, 120),
        (13, 2, {3: 1, 2: 5}, 75),
        (24, 4, {2: 12}, 75),
        (30, 5, {3: 10}, 60),
        (60, 5, {6: 10}, 45),
        (100, 5, {5: 20}, 60),
        (20, 20, {}, 120),
    ],
)
def test_the_smallest_crews_that_give_twelve_dice_have_a_clock_for_their_faces(
    people, teams, sizes, seconds
):
    table = drawing(people, teams=teams)
    crews = crews_of(table)
    assert (Counter(map(len, crews)), table.ms_left) == (sizes, seconds * 1000)
    for crew in crews:
        faces = [table.view(seat).faces for seat in crew]
        assert (sum(faces), max(faces) - min(faces) <= 1) == (6, True)
        assert len({table.roster[seat].team for seat in crew}) == 1
    assert table.match.awaited() == [*range(people)]


@pytest.mark.parametrize(("chosen", "ms"), [(60, 35_000), (300, 75_000), (20, 20_000), (0, None)])
def test_the_host_s_clock_is_shared_out_too(chosen, ms):
    assert Table(42, options={"draw_seconds": chosen}).ms_left == ms


def test_a_crew_is_given_its_theme_and_nobody_else_is():
    table = Table(42)
    assert table.phase == "drawing"
    themes = [{tuple(table.view(seat).card) for seat in crew} for crew in crews_of(table)]
    assert [len(each) for each in themes] == [1] * 7
    assert len(set.union(*themes)) == 7
    assert not any(theme in table.sent(SCREEN) for [[theme]] in themes)


def test_a_list_with_a_theme_for_each_crew_is_enough():
    own = [Theme(text) for text in THEMES[:10]]
    table = Table(60, teams=5, uploads={"droll": own})
    assert sorted(table.view(crew[0]).card[0] for crew in crews_of(table)) == sorted(THEMES[:10])


def test_the_absent_are_spread_over_the_crews():
    table = Table(42, options={"turns": 2})
    for seat in range(7):
        table.drop(seat)
    table.time_out()
    assert [sum(seat < 7 for seat in crew) for crew in crews_of(table)] == [1] * 7


def test_an_artist_has_only_their_own_faces():
    table = drawing(30, teams=5)
    table.act(0, Stroke(0, [1, 1]))
    assert table.refusal(0, Stroke(2, [1, 1])) == table.refusal(0, Copy(0, 2)) == "bad_face"
    table.act(0, Fill([[[2, 2]]] * 6))
    assert table.faces(0) == [[[1, 1]], [[2, 2]], [], [], [], []]


def test_nobody_sees_a_crew_mate_s_face_before_the_roll():
    table = drawing(42)
    ann, bo, *_ = crews_of(table)[0]
    table.act(ann, Stroke(0, [ann, 900]))
    assert (table.marks(ann), table.marks(bo)) == ([0], [])


def test_the_reveal_and_the_gallery_say_who_drew_each_face():
    table = party(42).skip_to("scoring")
    die, showing, sheets = table.view(None).dice[0], table.showing, table.seen_by(None)
    assert sheets[die.faces] + sheets[showing.bottom] == [[[by, 0]] for by in showing.artists]
    assert sorted(showing.artists) == sorted(die.crew)
    [gallery] = table.skip_to("finished").seen_by(None).values()
    for exhibit in gallery:
        assert exhibit["faces"] == [[[by, 0]] for by in exhibit["artists"]]
    assert (len(gallery), table.strays()) == (7, set())


@pytest.mark.parametrize(("people", "teams", "barred"), [(42, 0, 6), (60, 2, 6), (60, 5, 12)])
def test_nobody_guesses_their_own_crew_nor_among_three_teams_their_own_team(people, teams, barred):
    table = party(people, teams=teams)
    crew, guessers = first_die(table)
    outsiders = set(range(people)).difference(guessers)
    assert (len(outsiders), outsiders >= set(crew)) == (barred, True)
    assert {table.refusal(seat, Guess(crew[0], "?")) for seat in outsiders} == {"bad_die"}


def test_team_mates_with_dice_of_their_own_cannot_guess_each_other_either():
    assert first_die(party(6, teams=3)) == ([0], [1, 2, 4, 5])


@pytest.mark.parametrize("seed", range(3))
def test_each_roll_mixes_the_teams(seed):
    views = rolls_of(party(100, teams=5, seed=seed))
    assert [sorted(die.owner % 5 for die in view.dice) for view in views] == [[*range(5)]] * 4


def test_a_right_guess_earns_each_artist_a_point_and_its_guesser_as_many():
    table = party(60, teams=5)
    crew, (ann, bo, cy, *_) = first_die(table)
    for seat, text in ((ann, THEMES[crew[0]]), (bo, THEMES[crew[0]]), (cy, "wrong")):
        table.act(seat, Guess(crew[0], text))
    points = table.skip_to("scoring").showing.points
    assert {seat: n for seat, n in enumerate(points) if n} == {ann: 6, bo: 6} | dict.fromkeys(
        crew, 2
    )


def test_a_foul_costs_the_whole_crew_and_none_of_it_votes():
    table = drawing(42)
    crew = next(crew for crew in crews_of(table) if 0 in crew)
    table.act(crew[1], Stroke(0, [1, 1]))
    _, (ann, *others) = first_die(table)
    table.act(ann, Guess(crew[0], THEMES[crew[0]]))
    table.skip_to("scoring").act(ann, CallFoul())
    assert table.showing.vote.undecided == others
    assert table.host_refusal(Decide(crew[0], None, yes=False)) == "table_decides"
    for seat in others[:18]:
        table.act(seat, {"type": "vote", "agree": True})
    assert (table.showing.foul, sum(table.showing.points)) == ("upheld", 6)


def test_a_removed_artist_takes_only_their_own_face():
    table = party(42)
    (ann, *others), _ = first_die(table)
    table.leave(ann, removed=True)
    assert table.skip_to("scoring").showing.owner == ann
    [gallery] = table.skip_to("finished").seen_by(None).values()
    assert sorted(face[0][0] for face in gallery[0]["faces"] if face) == sorted(others)


def test_the_die_of_a_crew_that_was_all_removed_is_passed_over():
    table = party(13, teams=2)
    crew, _ = first_die(table)
    for seat in crew:
        table.leave(seat, removed=True)
    assert table.skip_to("scoring").showing.owner not in crew


def test_a_family_safe_host_passes_or_blanks_each_face_and_an_edit_voids_only_its_own():
    table = drawing(42, family_safe=True)
    ann, bo, cy, *_ = crews_of(table)[0]
    for seat in (ann, bo):
        table.act(seat, Fill([[[seat, 900]]]))
    table.allow()
    table.act(bo, Stroke(0, [666, 666]))
    table.act(cy, Fill([[[cy, 900]]]))
    table.time_out()
    by_bo, by_cy = table.waiting()
    table.allow([by_cy])
    assert table.phase == "reviewing"
    table.blank(by_bo)
    [[exhibit]] = table.skip_to("finished").seen_by(None).values()
    assert sorted(face[0][0] for face in exhibit["faces"] if face) == sorted([ann, cy])


def test_a_latecomer_guesses_from_the_next_roll_and_joins_a_crew_next_turn():
    table = party(41, turns=2)
    table.reseat(41, Seat(42))
    assert table.match.prompt(41) is None
    assert 41 in first_die(table)[1]
    assert 41 in table.skip_to("drawing").view(41).crews[0]


def test_bots_draw_their_share_and_guess_only_what_they_may():
    table = Table(0, 15, teams=3)
    table.play_to_end()
    [gallery] = table.seen_by(None).values()
    for exhibit in gallery:
        guessers = {answer["guesser"] for answer in exhibit["answers"]}
        assert guessers == {seat for seat in range(15) if seat % 3 != exhibit["owner"] % 3}
        assert all(exhibit["faces"])


def test_a_hall_watches_a_roll_s_reveals_for_under_ninety_seconds():
    table = party(72).skip_to("guessing")
    for seat in range(72):
        for die in table.view(seat).dice:
            if die.may_guess:
                table.act(seat, Guess(die.owner, THEMES[seat] + " too"))
    start_ms = table.skip_to("scoring").now_ms
    assert len(table.view(None).dice) == 6
    assert table.skip_to("guessing").now_ms - start_ms < 90_000


@pytest.mark.parametrize(("people", "variant", "most"), [(60, 0, 8), (100, -1, 10)])
def test_a_tournament_s_hall_has_a_short_game(people, variant, most):
    game = Droll()
    given = game.variants[variant].options
    table = party(people, teams=5, options=given).skip_to("finished")
    minutes = game.estimate_minutes(options_when_held(game, given, people, Party()), people)
    assert minutes == pytest.approx(table.now_ms / 60_000, rel=0.15)
    assert max(minutes, table.now_ms / 60_000) < most


@pytest.mark.parametrize(("people", "needed"), [(4, 32), (12, 48), (60, 10)])
def test_the_lobby_knows_how_long_a_list_must_be(people, needed):
    options = options_when_held(Droll(), {}, people, Party())
    assert Droll.lobby.items_needed(options, people) == needed
