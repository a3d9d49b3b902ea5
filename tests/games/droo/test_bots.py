from random import Random

import pytest
from msgspec import json

from droom.engine import Context, Sheets, make_bot
from droom.games.droo import Droo
from droom.games.droo.actions import Move, VoteGame
from droom.games.droo.events import Happened
from droom.games.droo.view import DrooView
from tests.games.droo.evening import Claim, Evening

pytestmark = pytest.mark.usefixtures("toys")


def choice(bot, view, seed=0):
    return bot.choose(view, Context(Random(seed), Sheets()))


def with_a_bot(level):
    evening = Evening(3, 3, bots={2: make_bot(Droo(), level)})
    evening.skip_to("playing")
    return evening, evening.bots[2]


def test_a_bot_picks_a_quick_variant_of_a_game_on_screen():
    evening = Evening(2, 2, games=["a", "b"], table_games=[{"name": "Darts"}])
    evening.skip_to("picking")
    view = evening.view(evening.public.picker)
    picks = [choice(make_bot(Droo(), "normal"), view, seed) for seed in range(20)]
    assert {(pick.game, pick.variant) for pick in picks} == {("a", "short"), ("b", "short")}


def test_a_bot_goes_with_its_team():
    evening = Evening(6, 2)
    evening.act(0, VoteGame("e"))
    assert choice(make_bot(Droo(), "normal"), evening.view(2)).game == "e"


def test_table_play_is_left_to_the_games_bot_of_the_same_level():
    evening, bot = with_a_bot("hard")
    assert choice(bot, evening.view(2)) == Move(Claim(99))


def test_the_games_bot_sets_the_pace():
    evening, bot = with_a_bot("normal")
    assert (bot.think_ms(evening.view(2), Random(0)), bot.is_slow(evening.view(2))) == (123, True)


def test_the_games_bot_keeps_its_memory_through_storage_but_not_into_the_next_game():
    evening, bot = with_a_bot("normal")
    evening.claim(0, 1)
    evening.claim(1, 1)
    restored = make_bot(Droo(), "normal", json.decode(json.encode(bot)))
    over_the_wire = json.decode(json.encode(evening.view(2)), type=DrooView)
    assert choice(restored, over_the_wire) == Move(Claim(2))
    evening.skip_to("scoring")
    evening.skip_to("playing")
    assert choice(restored, evening.view(2)) == Move(Claim(0))


def test_the_games_bot_is_told_typed_events_when_they_came_over_a_socket():
    evening, _ = with_a_bot("normal")
    bot = make_bot(Droo(), "normal")
    bot.observe(evening.view(2), [Happened(0, {"type": "claimed", "seat": 0})])
    assert choice(bot, evening.view(2)) == Move(Claim(1))
