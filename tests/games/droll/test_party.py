"""Droll for more than six."""

import msgspec
import pytest

from droom.engine import Party, Seat, Viewer, options_for
from droom.games.droll import Droll
from droom.games.droll.actions import (
    CallFoul,
    Challenge,
    Choose,
    Decide,
    Fill,
    Guess,
    MoveOn,
    Ready,
    Stroke,
    Vote,
)
from droom.words.theme import Theme
from tests.games.droll.table import THEMES, party, scoring


def rolls_of(table):
    """The views at the start of each roll from now to the end of the game."""
    views = []
    while table.phase != "finished":
        if table.phase == "guessing":
            views.append(table.view(None))
        table.time_out()
    return views


def revealing(people, *guesses):
    """The first die is up, and its guessers, who are returned, made these guesses."""
    table = party(people).skip_to("guessing")
    owner = table.view(None).dice[0].owner
    guessers = [seat for seat in range(1, people) if seat != owner]
    for seat, text in zip(guessers, guesses, strict=False):
        table.act(seat, Guess(owner, text))
    return table.skip_to("scoring"), guessers


def test_finish_now_hangs_the_dice_that_were_still_to_be_rolled():
    table = party(13).skip_to("guessing")
    table.finish_now()
    [gallery] = table.seen_by(None).values()
    assert sorted(each["owner"] for each in gallery) == list(range(13))
    assert not table.strays()


@pytest.mark.parametrize(("people", "turns"), [(6, 4), (7, 2), (12, 2), (13, 1)])
def test_more_people_play_fewer_turns_unless_the_host_chooses(people, turns):
    assert options_for(Droll(), {}, Party(people)).turns == turns
    assert options_for(Droll(), {"turns": 4}, Party(people)).turns == 4


@pytest.mark.parametrize(
    ("people", "family_safe", "themes", "alone"),
    [(7, False, 8, True), (3, True, 8, True), (6, False, 8, False), (30, True, 7, False)],
)
def test_a_party_or_a_class_plays_only_the_host_s_list(people, family_safe, themes, alone):
    party = Party(people, family_safe, listed={"droll": themes})
    assert options_for(Droll(), {}, party).own_themes_only == alone


@pytest.mark.parametrize(
    ("people", "sizes"),
    [(6, [6]), (7, [4, 3]), (9, [5, 4]), (30, [6] * 5), (40, [6] * 5 + [5] * 2)],
)
def test_every_die_comes_up_once_in_even_rolls_of_six_colours(people, sizes):
    views = rolls_of(party(people))
    assert [[die.colour for die in view.dice] for view in views] == [[*range(n)] for n in sizes]
    assert [(view.roll, view.rolls) for view in views] == [
        (roll + 1, len(sizes)) for roll in range(len(sizes))
    ]
    assert sorted(die.owner for view in views for die in view.dice) == [*range(people)]


def test_the_rolls_are_in_a_random_order():
    firsts = {party(8, seed=seed).skip_to("guessing").view(0).dice[0].owner for seed in range(40)}
    assert len(firsts) == 8


@pytest.mark.parametrize("seed", range(5))
def test_no_roll_has_a_theme_twice(seed):
    table = party(30, seed=seed)
    for die in table.state.dice:
        die.card = (Theme(THEMES[die.owner % 7]), Theme("unchosen"))
    assert {len({die.owner % 7 for die in view.dice}) for view in rolls_of(table)} == {6}


def test_a_blank_die_is_not_rolled_but_its_owner_guesses():
    table = party(8, blank=[2, 5]).skip_to("guessing")
    assert (table.view(2).rolls, 2 in table.match.awaited()) == (1, True)
    assert sorted(die.owner for die in table.view(2).dice) == [0, 1, 3, 4, 6, 7]


def test_a_turn_with_only_blank_dice_has_no_roll():
    assert rolls_of(party(7, blank=range(7))) == []


def test_the_owner_of_the_only_die_is_not_asked_to_guess():
    assert party(7, blank=range(1, 7)).skip_to("guessing").match.awaited() == [*range(1, 7)]


def test_everyone_has_the_same_chances():
    table = party(9)
    while table.phase != "finished":
        for die in table.view(None).dice if table.phase == "guessing" else ():
            for seat in set(range(9)) - {die.owner}:
                table.act(seat, Guess(die.owner, THEMES[die.owner]))
        table.time_out()
    assert table.view(None).scores == [16] * 9


def test_a_die_of_a_later_roll_can_be_neither_seen_nor_guessed():
    table = party(8).skip_to("guessing")
    later = min(set(range(1, 8)) - {die.owner for die in table.view(0).dice})
    assert table.refusal(0, Guess(later, "early")) == "bad_die"
    assert f"[[{later},0]]" not in table.sent(0)


def test_equal_guesses_are_one_and_a_vote_turns_them_all_over():
    table, (ann, bo, cy, *rest) = revealing(7, "Sea-side", "farm", "seaside!")
    assert [answer.group for answer in table.showing.answers] == [ann, bo, ann]
    table.act(cy, Challenge(cy))
    for seat in (0, ann, bo):
        table.act(seat, Vote(agree=True))
    assert [answer.right for answer in table.showing.answers] == [True, False, True]
    assert table.refusal(rest[0], Challenge(ann)) == "already_asked"


def test_at_a_table_of_six_each_guess_stands_alone():
    table = scoring("farm", "farm")
    assert b"same_as" not in msgspec.json.encode(table.view(0))
    assert table.host_refusal(Decide(0, 1, yes=True)) == "table_decides"


@pytest.mark.parametrize("agree", [True, False])
def test_above_twelve_people_the_host_decides(agree):
    table, (ann, *_) = revealing(13, "farm")
    table.act(ann, Challenge(ann))
    assert table.showing.vote.undecided == [0]
    table.act(0, Vote(agree))
    assert (table.showing.vote, table.showing.points[ann]) == (None, agree)


def test_twelve_people_still_vote():
    table, (ann, *_) = revealing(12, "farm")
    table.act(ann, Challenge(ann))
    assert len(table.showing.vote.undecided) == 11


def test_a_host_with_no_seat_decides_too_whether_asked_or_not():
    table, (ann, bo, *_) = revealing(13, "farm", "zoo")
    table.reseat(0, Seat(1))
    owner = table.showing.owner
    table.act(ann, CallFoul())
    table.host_act(Decide(owner, bo, yes=True))
    assert table.showing.vote.by_host
    table.host_act(Decide(owner, None, yes=True))
    assert (table.showing.vote, table.showing.foul) == (None, "upheld")
    assert (table.showing.points[bo], table.showing.points[owner]) == (1, 0)


def test_the_host_does_not_decide_a_foul_on_their_own_die():
    table = party(13, blank=range(1, 13)).skip_to("scoring")
    table.act(1, CallFoul())
    assert table.showing.vote.undecided == [*range(2, 13)]
    assert table.host_refusal(Decide(0, None, yes=False)) == "table_decides"


def test_the_host_of_a_crowd_can_move_on_once_a_tap():
    table = party(13).skip_to("scoring")
    move_on = MoveOn(table.view(Viewer(0, "host")).desk.decision)
    table.host_act(move_on)
    assert table.showing.owner == table.view(None).dice[1].owner
    assert table.host_refusal(move_on) == "wrong_phase"


@pytest.mark.parametrize("phase", ["guessing", "scoring"])
def test_a_crowd_goes_on_ten_seconds_after_four_in_five_are_ready(phase):
    table = party(15).skip_to(phase)
    table.ready(*range(11))
    assert table.ms_left > 10_000
    table.ready(11)
    table.wait(3)
    table.ready(12)
    assert (table.phase, table.ms_left) == (phase, 7000)


@pytest.mark.parametrize(("people", "phase"), [(15, "drawing"), (12, "guessing")])
def test_drawing_and_a_small_party_have_all_their_time(people, phase):
    table = party(people).skip_to(phase)
    table.ready(*range(people - 1))
    assert table.ms_left == 120_000


@pytest.mark.parametrize("people", [12, 42])
def test_one_who_dropped_is_waited_for_once_in_all_the_rolls_and_turns(people):
    table, waits = party(people, turns=2), []
    table.drop(people - 1)
    while (phase := table.phase) != "finished":
        decision = table.state.decision
        for seat in range(people - 1):
            if phase == "choosing":
                table.act(seat, Choose(0))
            else:
                table.act(seat, Fill([[[seat, 0]]]) if phase == "drawing" else Ready())
        if table.state.decision == decision:
            waits.append((phase, table.ms_left))
            table.time_out()
    assert (waits, table.state.turn) == ([("drawing", 20_000)], 2)


def test_in_a_crowd_typing_concerns_nobody_else():
    table = party(13, blank=[1]).skip_to("guessing")
    table.act(1, Guess(table.view(1).dice[0].owner, "far", typing=True))
    assert table.last_step.affected == {1}


@pytest.mark.parametrize("phase", ["drawing", "guessing", "scoring"])
def test_phones_show_who_is_ready_only_once_ten_are_awaited(phase):
    table = party(13).skip_to(phase)
    table.ready(0, 1)
    assert table.last_step.affected == {1, None}
    assert [table.view(viewer).ready for viewer in (1, 2, None)] == [[1], [], [0, 1]]
    table.ready(2)
    assert (table.last_step.affected, table.view(None).awaited) == (None, [*range(3, 13)])


def test_a_latecomer_guesses_from_the_next_roll_and_draws_from_the_next_turn():
    table = party(8, turns=2).skip_to("guessing")
    table.reseat(8, Seat(9))
    assert table.match.prompt(8) is None
    table.skip_to("scoring").skip_to("guessing")
    owner = table.view(8).dice[0].owner
    table.act(8, Guess(owner, THEMES[owner]))
    assert table.view(8).card == []
    table.skip_to("drawing").act(8, Stroke(0, [1, 1]))
    assert table.view(8).scores[8] == 1


def test_a_seventh_player_turns_a_table_into_a_party():
    table = party(6, turns=2)
    table.reseat(6, Seat(7))
    table.skip_to("choosing").skip_to("drawing")
    for seat in range(7):
        table.act(seat, Stroke(0, [1, 1]))
    assert [len(view.dice) for view in rolls_of(table)] == [4, 3]


@pytest.mark.parametrize("people", [3, 12, 40, 41, 100])
def test_the_estimate_is_near_what_the_clocks_add_up_to(people):
    table = party(people).skip_to("finished")
    minutes = Droll().estimate_minutes(table.state.options, people)
    assert minutes == pytest.approx(table.now_ms / 60_000, rel=0.15)


def test_the_leaders_between_rolls_take_nothing_from_the_time_to_guess():
    table = party(7).skip_to("guessing")
    assert (table.view(None).interval_ms, table.ms_left) == (0, 120_000)
    owner = table.view(None).dice[0].owner
    table.act((owner + 1) % 7, Guess(owner, THEMES[owner]))
    table.skip_to("scoring").skip_to("guessing")
    assert (table.view(None).interval_ms, table.ms_left) == (4500, 124_500)
