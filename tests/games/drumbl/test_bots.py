from collections import Counter
from random import Random

import msgspec
import pytest

from droom.engine import Context, Sheets, make_bot
from droom.games.drumbl.actions import Draw, Play
from droom.games.drumbl.bots.memory import Odds
from droom.games.drumbl.cards import NAMED
from droom.testing import Playout
from tests.games.drumbl.positions import GAME, deal


def choice(bot, table, seed=0):
    bot = make_bot(GAME, bot) if isinstance(bot, str) else bot
    return bot.choose(table.mine(), Context(Random(seed), Sheets()))


def watched(hands, **details):
    """A table with a hard bot watching from seat 0, whose moves the test makes."""
    table = deal(hands, **details)
    bot = table.bots[0] = make_bot(GAME, "hard")
    bot.observe(table.view(0), [])
    return table, bot


def share_won(level, rival, games, mode="race"):
    wins = 0
    for seed in range(games):
        seat = seed % 2
        levels = [rival, level] if seat else [level, rival]
        bots = [make_bot(GAME, each) for each in levels]
        wins += Playout(GAME, bots, {"mode": mode}, seed=seed).play_to_end()[seat] == 1
    return wins / games


# The floors leave room for the luck of so few games; docs/drumbl.md has the long runs.
@pytest.mark.thorough
@pytest.mark.parametrize(
    ("level", "rival", "games", "floor"),
    [("normal", "random", 600, 0.6), ("hard", "random", 200, 0.7), ("hard", "normal", 300, 0.53)],
)
def test_each_level_beats_those_below(level, rival, games, floor):
    assert share_won(level, rival, games) >= floor


@pytest.mark.thorough
def test_hard_beats_normal_in_knockout():
    assert share_won("hard", "normal", 200, "knockout") >= 0.55


def test_random_picks_evenly_among_plays_and_never_draws_while_it_has_one():
    table = deal(["red-1 wild blue-2", "blue-1"])
    picks = Counter(msgspec.json.encode(choice("random", table, seed)) for seed in range(1000))
    plays = [move for move in GAME.moves(table.mine()) if isinstance(move, Play)]
    assert picks.keys() == set(map(msgspec.json.encode, plays))
    assert all(160 < count < 240 for count in picks.values())


@pytest.mark.parametrize("level", ["normal", "hard"])
class TestSoundPlay:
    def test_it_saves_a_wild(self, level):
        table = deal(["red-1 red-2 wild", "blue-1 blue-1 blue-2 blue-2 blue-3"])
        assert choice(level, table).card != "wild"

    def test_it_takes_the_hand_that_is_nearly_out(self, level):
        table = deal(["swap red-1 blue-2 blue-3 green-4", "blue-1 blue-2 blue-3", "green-1"])
        move = choice(level, table)
        assert (move.card, move.target) == ("swap", 2)

    def test_it_draws_rather_than_swap_for_a_long_hand(self, level):
        table = deal(["swap blue-2", "blue-1 blue-2 blue-3 blue-4 blue-5 blue-6"])
        assert choice(level, table) == Draw()

    def test_it_goes_out_when_it_can(self, level):
        assert choice(level, deal(["swap", "blue-1 blue-2"])).card == "swap"


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_every_level_jumps_in_when_it_can(level):
    table = deal(["blue-1", "red-5 blue-2"], jump_in=True)
    assert make_bot(GAME, level).choose(table.view(1), Context(Random(0), Sheets())) == Play(
        "red-5"
    )


class TestMemory:
    def test_it_remembers_the_hand_it_gave_away(self):
        table, bot = watched(["swap green-1 green-2", "blue-1 blue-2"])
        table.play("swap", colour="green", target=1)
        table.play("green-1")
        odds = Odds(bot.memory, table.view(0))
        assert [odds.holds(1, NAMED[colour]) for colour in ("green", "blue")] == [1, 0]

    def test_it_follows_that_hand_round_the_table(self):
        table, bot = watched(["scramble green-1 green-2", "blue-1", "scramble red-1"])
        table.play("scramble", colour="red")
        table.draw()
        table.draw()
        table.play("scramble", colour="red")
        assert bot.memory.hands[2].known == ["green-1", "green-2"]

    def test_it_notes_a_colour_that_an_opponent_lacked(self):
        table, bot = watched(["red-1 red-2", "blue-1 blue-2"])
        table.play("red-1")
        table.draw()
        odds = Odds(bot.memory, table.view(0))
        assert odds.holds(1, NAMED["red"]) == 0 < odds.holds(1, NAMED["green"])

    def test_it_digs_for_a_number_that_has_all_been_played(self):
        table, bot = watched(["red-dig blue-skip", "blue-1 blue-2"], must_play=True)
        bot.memory.pile += [*NAMED[3], *NAMED[3]]
        assert choice(bot, table) == Play("red-dig", number=3)

    def test_what_it_knows_is_true_all_through_a_match(self):
        bots = [make_bot(GAME, level) for level in ("hard", "random", "normal", "hard")]
        table = Playout(GAME, bots, {"mode": "knockout", "seven_zero": True, "target": 900})
        known_cards = 0
        while table.match.standings() is None:
            table.advance()
            for reading, hand in zip(bots[0].memory.hands[1:], table.state.hands[1:], strict=True):
                assert Counter(reading.known) <= Counter(hand)
                known_cards += len(reading.known)
        assert known_cards > 0
