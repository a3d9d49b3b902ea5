import pytest

from droom.engine.clock import Timing
from droom.games.droll.actions import Guess
from droom.games.droll.state import Exhibit
from droom.words.theme import Theme
from tests.games.droll.table import THEMES, Table, drawing, guessing, scoring


def test_a_right_guess_earns_a_point_for_the_guesser_and_one_for_the_owner():
    table = scoring("bakery", "farm", "Bakery!", "")
    assert table.showing.points == [2, 1, 0, 1, 0]
    assert table.view(None).scores == [0] * 5
    table.time_out()
    assert table.view(None).scores == [2, 1, 0, 1, 0]


def test_a_word_with_the_theme_s_root_is_right():
    assert scoring("baker", "").showing.points == [1, 1, 0]


def test_a_close_guess_does_not_score():
    table = guessing()
    table.act(0, Guess(2, "dessert"))
    table.skip_to("scoring").time_out()
    table.time_out()
    assert [answer.verdict for answer in table.showing.answers] == ["close"]
    assert table.showing.points == [0, 0, 0]


@pytest.mark.parametrize(
    ("theme", "language", "guesses"),
    [
        (Theme("ice cream"), "en", ["icecream", "Ice-Cream"]),
        (Theme("Fußball"), "de", ["fussball", "der FUSSBALL"]),
        (Theme("our holiday", also=("Corfu",)), "en", ["corfu", "our holidays"]),
    ],
)
def test_the_judge_uses_the_room_s_language_and_the_theme_s_other_answers(theme, language, guesses):
    table = guessing(options={"language": language})
    table.state.dice[0].card = (theme, theme)
    for seat, text in enumerate(guesses, start=1):
        table.act(seat, Guess(0, text))
    assert table.skip_to("scoring").showing.points == [2, 1, 1]


def test_a_die_stays_up_until_every_connected_person_is_ready():
    table = scoring("", "", "")
    table.drop(3)
    table.ready(0, 1)
    assert table.showing.owner == 0
    table.ready(2)
    assert (table.showing.owner, table.view(None).ready) == (1, [])


def test_a_die_s_twelve_seconds_start_once_the_verdicts_show():
    table = scoring("bread", "cake")
    assert table.ms_left - 12_000 == table.showing.build_up_ms > 3000


def test_bots_neither_hold_up_nor_hurry_a_die():
    table = scoring("", "", bots=2)
    assert table.match.awaited() == [0]
    table.drop(0)
    assert (table.showing.owner, table.view(None).seconds) == (0, 12)
    table.reconnect(0)
    table.ready(0)
    assert table.showing.owner == 1


def test_a_table_of_bots_shows_its_dice_at_the_server_s_pace():
    assert Table(0, bots=3, timing=Timing(pace=0.5)).skip_to("scoring").ms_left == 6000


def test_the_gallery_has_every_die_and_is_all_that_a_finished_game_keeps():
    table = drawing(options={"turns": 2})
    table.draw_six(0)
    table.skip_to("guessing").act(1, Guess(0, "bakery"))
    gallery = table.skip_to("finished").view(None).gallery
    first, *rest = table.sheets_of(None).read(gallery, Exhibit)
    assert (first.theme, first.answers[0].text) == (THEMES[0], "bakery")
    assert sorted(first.faces) == [[[0, 900 + face]] for face in range(6)]
    assert [(each.turn, each.owner) for each in rest] == [(1, 1), (1, 2), (2, 0), (2, 1), (2, 2)]
    assert not table.strays()


def test_a_listed_theme_is_judged_in_its_list_s_language():
    def verdict(theme):
        table = Table(uploads={"droll": [theme]}, options={"own_themes_only": True})
        table.skip_to("guessing").act(1, Guess(0, "кошки"))
        return table.skip_to("scoring").showing.answers[0].verdict

    assert verdict(Theme("кошка", language="ru")) == "yes" != verdict(Theme("кошка"))
