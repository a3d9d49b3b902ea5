import pytest
from msgspec.json import encode
from msgspec.structs import replace

from droom.engine import Viewer
from droom.games.droo.actions import Move, Watch
from droom.games.droo.events import Happened
from droom.testing import Playout, registered
from droom.words.theme import Theme
from tests.games.droo.evening import PLAIN, Claimed, Evening, Scribble, Toy, Whisper, toy

pytestmark = pytest.mark.usefixtures("toys")

THEMES = [Theme(f"Pirate {number}") for number in range(60)]


def playing(seats, teams, game="a", **options):
    evening = Evening(seats, teams, **options)
    evening.pick(game)
    evening.skip_to("playing")
    return evening


def side_by_side(seats, teams):
    return playing(seats, teams, "small", games=["small", *PLAIN], all_hands=True)


def seats_at(evening, number):
    """By team."""
    table = evening.state.phase.tables.all[number]
    return [seat for _, seat in sorted(zip(table.teams, table.seats, strict=True))]


def finish(evening, number, *scores):
    for seat, score in zip(seats_at(evening, number), scores, strict=True):
        evening.claim(seat, score)


def test_the_bench_watches_as_a_spectator_and_hears_no_secret():
    evening = playing(4, 2)
    player = evening.public.contest.players[0]
    mate, inner = 2 - player, evening.view(player).table.seat
    evening.claim(player, 7)
    assert evening.events(player) == [Happened(0, Whisper(7)), Happened(0, Claimed(inner))]
    assert evening.events(mate) == evening.events(None) == [Happened(0, Claimed(inner))]
    assert evening.view(mate).table == evening.public.table
    assert evening.match.prompt(mate) is None


def test_a_refusal_at_the_table_is_the_games_own(refusal):
    evening = playing(2, 2)
    assert refusal(evening.claim, 0, -1) == "negative"
    assert refusal(evening.act, 0, {"type": "move", "action": None}) == "bad_action"


def test_a_prompt_from_one_round_is_stale_in_the_next():
    evening = playing(2, 2)
    prompt = evening.match.prompt(0)
    evening.finish_tables(1, 0)
    evening.pick("b")
    evening.skip_to("playing")
    assert evening.match.prompt(0) != prompt


def test_a_finished_game_stays_on_show_before_it_is_scored():
    evening = playing(2, 2)
    finish(evening, 0, 1, 0)
    assert sorted(evening.public.table.standings) == [1, 2]
    assert evening.match.deadline(evening.roster).length_ms == 7000


def test_a_game_too_small_for_all_has_a_table_for_each_member_of_the_largest_team():
    evening = side_by_side(7, 3)
    tables = [seats_at(evening, number) for number in range(3)]
    assert sorted(seat for table in tables for seat in table if seat >= 0) == list(range(7))
    assert [[seat % 3 for seat in table] for table in tables[:2]] == [[0, 1, 2]] * 2
    assert sorted(evening.match.extra_seats()) == sorted(tables[2][1:])


def test_teams_rank_by_their_sum_over_the_tables_bots_included():
    evening = side_by_side(7, 3)
    finish(evening, 0, 3, 2, 1)
    finish(evening, 1, 1, 2, 3)
    finish(evening, 2, 1, 3, 1)
    evening.skip_to("scoring")
    assert evening.public.results[0].sums == (5 + 3 + 4, 4 + 4 + 5, 3 + 5 + 4)
    assert evening.points == [4, 5, 4]


def test_a_move_affects_only_those_who_see_its_table():
    evening = side_by_side(6, 2)
    here = seats_at(evening, 1)
    others = [None, *(seat for seat in range(6) if seat not in here)]
    before = [evening.view(viewer) for viewer in others]
    evening.claim(here[0], 1)
    assert evening.last_step.affected == set(here)
    assert [evening.view(viewer) for viewer in others] == before
    assert not any(evening.events(viewer) for viewer in others)


def test_a_stroke_leaves_the_state_alone_and_reaches_only_its_owner():
    evening = side_by_side(6, 2)
    evening.claim(1, 1)
    before = encode(evening.match)
    evening.act(0, Move(Scribble()))
    assert (encode(evening.match), evening.last_step.affected) == (before, {0})
    assert list(evening.game.sheets(evening.view(0))) == evening.sheets.ids()


def test_a_finished_table_is_handed_to_the_results_with_its_drawings():
    evening = side_by_side(5, 2)
    short = seats_at(evening, 2)
    evening.act(short[0], Move(Scribble()))
    finish(evening, 2, 1, 0)
    evening.time_out()
    (part,) = evening.last_step.parts
    assert (part.number, part.round, part.table, set(part.seats)) == (3, 1, 3, {short[0], None})
    assert evening.sheets.ids() == part.match.view(Viewer(part.seats.index(short[0]))).sheets


def test_each_game_held_in_a_tournament_has_a_history_of_its_own():
    with registered(toy("open", max_seats=2, reveal=lambda self, state: list(state.scores))):
        evening = Evening(4, 2, all_hands=True, games=["a", "open"])
        evening.round("a", 1, 0)
        evening.pick("open")
        evening.skip_to("playing")
        assert [frame.part for frame in evening.last_step.part_frames] == [2, 3]
        evening.claim(seats_at(evening, 1)[0], 7)
    (frame,) = evening.last_step.part_frames
    assert (frame.part, set(frame.revealed)) == (3, {7, None})
    assert frame.events == [Claimed(frame.revealed.index(7))]


def test_a_phone_that_drops_adds_nothing_to_a_games_history():
    with registered(toy("open", max_seats=2, reveal=lambda self, state: list(state.scores))):
        evening = playing(4, 2, "open", all_hands=True, games=["a", "open"])
        evening.drop(1)
    assert evening.last_step.part_frames == []


def test_tables_that_are_due_together_time_out_in_a_step_each():
    evening = side_by_side(6, 2)
    for left in (2, 1, 0):
        evening.time_out()
        assert evening.public.table_winners.count(None) == left


def test_a_move_asks_nothing_of_the_games_at_other_tables():
    asked = []

    def awaited(self, state):
        asked.append(id(state))
        return Toy.awaited(self, state)

    with registered(toy("spied", max_seats=2, awaited=awaited)):
        evening = playing(20, 2, "spied", all_hands=True, games=["a", "spied"])
        for seat in seats_at(evening, 0)[0], seats_at(evening, 1)[0]:
            asked.clear()
            evening.claim(seat, 1)
            evening.match.awaited(), evening.match.deadline(evening.roster)
    assert len(set(asked)) == 1


def test_people_whose_table_has_finished_watch_another_of_their_choice(refusal):
    evening = side_by_side(6, 2)
    seat = seats_at(evening, 0)[0]
    assert refusal(evening.act, seat, Watch(2)) == "cannot_watch"
    finish(evening, 0, 1, 0)
    evening.time_out()
    table = evening.view(seat).table
    assert (table.number, table.seat, evening.public.table.number) == (1, None, 1)
    assert evening.public.table_winners == [[0], None, None]

    prompt = evening.match.prompt(seat)
    evening.act(seat, Watch(2))
    assert evening.last_step.affected == {seat}
    evening.claim(seats_at(evening, 2)[0], 1)
    assert len(evening.events(seat)) == 1
    assert evening.match.prompt(seat) == prompt
    assert seat not in evening.match.awaited()
    assert refusal(evening.claim, seat, 1) == "not_your_turn"


def test_each_viewer_sees_the_clock_of_their_own_table():
    evening = side_by_side(4, 2)
    finish(evening, 0, 1, 0)
    shown = [
        evening.match.deadline_shown(evening.roster, Viewer(seats_at(evening, number)[0]))
        for number in range(2)
    ]
    assert [deadline.length_ms for deadline in shown] == [7000, 20_000]


def test_a_game_knows_each_seats_team_and_hears_of_the_roster_while_it_is_on_show():
    rosters = []
    with registered(toy("keen", on_roster=lambda self, state, step: rosters.append(step.roster))):
        evening = playing(2, 2, "keen", games=["a", "keen"])
        finish(evening, 0, 1, 0)
        evening.drop(1)
    assert {(seat.member, seat.team) for seat in rosters[-1]} == {(1, 0), (2, 1)}


def test_a_view_stays_small_with_a_hundred_people():
    assert len(encode(playing(100, 5, all_hands=True).view(0))) < 2700


def test_each_game_gets_its_list_with_that_lists_settings():
    evening = Evening(2, 2, games=["a", "droll"], uploads={"droll": THEMES})
    evening.party = replace(evening.party, choices={"droll": {"own_themes_only": True, "turns": 8}})
    evening.pick("droll")
    evening.skip_to("playing")
    options = evening.state.phase.tables.all[0].match.state.options
    assert (options.own_themes_only, options.turns == 8) == (True, False)
    assert "Pirate" in encode(evening.view(0).table.view).decode()


def test_what_is_drawn_at_any_table_waits_for_the_host_and_goes_with_its_author():
    def start(self, options, step):
        marks = [step.works.add(n, "text", f"by {s.member}") for n, s in enumerate(step.roster)]
        return replace(Toy.start(self, options, step), sheets=marks)

    def view_for(self, state, viewer):
        return sorted(state.sheets)

    def texts(seat):
        return set(Playout.view(evening, seat).table.view)

    with registered(
        toy("inked", max_seats=2, start=start, view_for=view_for, user_content="reviewed")
    ):
        evening = playing(4, 2, "inked", games=["a", "inked"], all_hands=True, family_safe=True)
        one, other = seats_at(evening, 1)
        assert (len(evening.waiting()), texts(one)) == (4, {f"by {one + 1}", ""})
        evening.allow()
        assert texts(one) == {f"by {one + 1}", f"by {other + 1}"}
        evening.leave(other, removed=True)
        assert texts(one) == {f"by {one + 1}", ""}
