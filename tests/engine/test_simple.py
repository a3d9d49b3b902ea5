"""What the simple layer does for a game. tests/games/stones/test_table.py has leavers too."""

import pytest
from msgspec import Struct

from droom.engine import (
    HOST,
    Options,
    Quit,
    Refused,
    Seat,
    SimpleGame,
    SimpleState,
    Tagged,
    TimedOut,
)
from droom.engine.clock import Timing
from droom.testing import Playout, check_game, registered
from tests.testing.quip import Quip, Say

ROUNDS = 3


class Take(Tagged):
    coins: int


class PotState(SimpleState):
    purses: list[int]
    waiting: list[int]
    round: int = 1


class PotView(Struct):
    purses: list[int]
    moves: list[Take]


class Pot(SimpleGame[Options, PotState, Take, PotView]):
    """All take a coin or two, three times over, with no pause."""

    id = "pot"
    title = "Pot"
    max_seats = 3
    has_secrets = False

    def set_up(self, options, step):
        return PotState([0] * len(step.roster), list(range(len(step.roster))))

    def waiting_for(self, state):
        return state.waiting

    def make_move(self, state, seat, action, step):
        state.purses[seat] += action.coins
        state.waiting.remove(seat)

    def out_of_time_move(self, state, seat):
        return Take(1)

    def resume(self, state, step):
        state.round += 1
        state.waiting = list(range(len(state.purses)))
        return state.round <= ROUNDS

    def view(self, state, viewer):
        return PotView(state.purses[:], [Take(1), Take(2)] if viewer in self.awaited(state) else [])

    def results(self, state):
        return state.purses


class Snatch(Pot):
    """The first to move has the round."""

    def make_move(self, state, seat, action, step):
        state.purses[seat] += action.coins
        state.waiting = []


class Hog(Pot):
    """Taking two earns another move."""

    def make_move(self, state, seat, action, step):
        if action.coins == 1:
            super().make_move(state, seat, action, step)


class Patience(Pot):
    min_seats = 1


def sit(game, seats=3, **settings):
    with registered(game):
        return Playout(game, [None] * seats, **settings)


def decision(table, seat):
    return table.match.prompt(seat), table.match.deadline(table.roster).at_ms


@pytest.mark.parametrize("game", [Pot(), Snatch(), Patience()], ids=lambda g: type(g).__name__)
def test_a_game_that_says_only_its_rules_passes_the_kit(game):
    check_game(game)


def test_those_who_decide_together_keep_their_prompt_and_clock_while_the_others_move():
    table = sit(Pot())
    before = decision(table, 2)
    table.now_ms += 5000
    table.act(0, Take(2))
    table.act(1, Take(2))
    assert decision(table, 2) == before
    table.act(2, Take(1))
    assert decision(table, 2) == (before[0] + 1, 35_000)


def test_a_seat_that_moves_again_gets_a_new_prompt():
    table = sit(Hog())
    before = table.match.prompt(0)
    table.act(0, Take(2))
    assert table.match.prompt(0) not in (before, None)


def test_with_no_pause_the_last_move_ends_the_game():
    table = sit(Pot(), 2)
    for _ in range(ROUNDS):
        table.act(0, Take(1))
        table.act(1, Take(2))
    assert table.match.standings() == [2, 1]


def test_a_move_that_is_not_on_offer_never_reaches_the_rules():
    table = sit(Pot())
    with pytest.raises(Refused, match="not on offer"):
        table.act(0, Take(99))
    assert table.state.purses == [0, 0, 0]


def test_a_time_out_moves_for_nobody_in_the_next_decision():
    table = sit(Snatch())
    table.time_out()
    assert (table.state.round, table.state.purses) == (2, [1, 0, 0])


def test_a_game_for_one_does_not_end_because_only_one_is_left():
    assert sit(Patience(), 1).match.standings() is None


def test_the_layer_declares_the_events_that_it_tells():
    assert Pot.event_type == TimedOut | Quit


def take(table, *seats):
    for seat in seats:
        table.act(seat, Take(2))


@pytest.mark.parametrize("clocks", ["normal", "longest", "off"])
def test_someone_away_is_waited_for_20_seconds_after_the_others_and_then_not_again(clocks):
    table = sit(Pot(), timing=Timing(clocks))
    table.drop(2)
    table.now_ms = 4000
    take(table, 0, 1)
    assert decision(table, 2) == (1, 24_000)
    table.time_out()
    take(table, 0, 1)
    assert (table.state.round, table.events(None)) == (3, [TimedOut([2])])


def test_someone_who_returns_gets_the_whole_clock_and_is_waited_for_anew():
    table = sit(Pot())
    table.drop(2)
    take(table, 0, 1)
    table.time_out()
    table.reconnect(2)
    take(table, 0, 1)
    assert decision(table, 2) == (2, 50_000)
    table.drop(2)
    assert decision(table, 2) == (2, 40_000)


def test_the_wait_never_lengthens_a_clock():
    table = sit(Pot())
    table.drop(2)
    table.now_ms = 25_000
    take(table, 0, 1)
    assert decision(table, 2) == (1, 30_000)


def test_a_turn_of_ones_own_keeps_its_whole_clock():
    table = sit(Patience(), 1)
    table.drop(0)
    assert decision(table, 0) == (1, 30_000)


def test_typed_text_is_cleaned_and_limited_and_an_empty_one_is_no_work():
    table = sit(Quip(), 2, family_safe=True)
    with pytest.raises(Refused, match="length <= 20"):
        table.act(0, {"type": "say", "text": "x" * 21})
    table.act(0, Say(" a\u202e \n b "))
    table.act(1, Say(" "))
    assert [table.new_step().works.read(mark) for mark in table.waiting()] == ["a b"]


def test_the_game_waits_until_the_host_has_passed_or_blanked_each_answer_but_a_bots():
    table = sit(Quip(), family_safe=True)
    table.reseat(2, Seat(3, bot="normal"))
    for seat, text in enumerate(["kind", "rude", "stock"]):
        table.act(seat, Say(text))
    rude, kind = table.waiting()
    table.allow([kind])
    assert (table.match.deadline(table.roster), table.view(HOST).shown) == (None, [])
    table.blank(rude)
    table.time_out()
    assert table.view(None).shown == ["kind", "", "stock"]
