import pytest
from msgspec.structs import replace

from droom.engine import make_bot
from droom.games.droo import Droo
from droom.games.droo.actions import Ready
from tests.games.droo.evening import Evening

pytestmark = pytest.mark.usefixtures("toys")


def gathered(*, game="a", named=(0, 1), played=None, **details):
    evening = Evening(4, 2, **details)
    evening.party = replace(evening.party, played=played or {})
    evening.pick(game)
    while evening.phase == "naming":
        team = evening.public.ballot.deciding[0]
        evening.name(team, named[team])
    return evening


def seconds_allowed(evening):
    return evening.match.deadline(evening.roster).length_ms / 1000


def test_the_game_begins_when_its_players_are_ready():
    evening = gathered()
    evening.act(1, Ready())
    assert (evening.phase, evening.public.unready) == ("gathering", [0])
    evening.act(0, Ready())
    assert evening.phase == "playing"


@pytest.mark.parametrize(("veterans", "lesson", "seconds"), [([1], False, 15), ([3, 4], True, 45)])
def test_it_begins_without_them_after_a_lesson_if_most_players_are_new(veterans, lesson, seconds):
    evening = gathered(played=dict.fromkeys(veterans, ("a",)))
    assert (evening.public.lesson, seconds_allowed(evening)) == (lesson, seconds)
    assert evening.match.awaited() == []
    evening.time_out()
    assert evening.phase == "playing"


def test_a_crowd_waits_ten_seconds_once_four_in_five_are_ready():
    evening = Evening(20, 2, all_hands=True)
    evening.pick("a")
    for seat in range(15):
        evening.act(seat, Ready())
    assert seconds_allowed(evening) == 45
    evening.act(15, Ready())
    due = evening.match.deadline(evening.roster)
    evening.now_ms += 5000
    evening.act(16, Ready())
    assert (seconds_allowed(evening), evening.match.deadline(evening.roster)) == (10, due)


def test_only_a_player_can_be_ready_and_only_once():
    evening = gathered()
    evening.act(0, Ready())
    asked = [seat for seat in range(4) if evening.match.prompt(seat) is not None]
    assert asked == [seat for seat in range(4) if evening.view(seat).can_ready] == [1]


def test_with_all_hands_everyone_is_asked_but_bots_and_the_absent():
    evening = gathered(all_hands=True, bots={3: make_bot(Droo(), "normal")})
    evening.drop(2)
    assert evening.public.unready == [0, 1]
    evening.act(0, Ready())
    evening.act(1, Ready())
    assert evening.phase == "playing"


def test_a_reload_by_the_last_reader_does_not_start_the_game():
    evening = gathered()
    evening.act(0, Ready())
    evening.drop(1)
    evening.reconnect(1)
    assert evening.view(1).can_ready


def test_the_wait_is_short_when_nobody_has_rules_to_read():
    between_bots = gathered(
        named=(2, 3), bots={seat: make_bot(Droo(), "normal") for seat in (2, 3)}
    )
    table_game = gathered(game="table:0", table_games=[{"name": "Darts"}])
    assert seconds_allowed(between_bots) == seconds_allowed(table_game) == 6
