"""Themes that a child of six knows."""

import pytest

from droom.engine import Party, options_when_held
from droom.games.droll import Droll
from droom.games.droll.doodles.clues import clue_lists
from droom.games.droll.words import deck
from droom.games.droll.words.easy import easy_themes, pictures
from droom.words.theme import Theme
from tests.games.droll.table import Table

EASY = {"easy": True}


def test_there_are_over_a_hundred_that_bots_know_and_no_two_share_a_picture():
    assert len(set(easy_themes().values())) == len(easy_themes()) > 100
    assert (len(easy_themes()) % 2, max(easy_themes()) < len(clue_lists())) == (0, True)


@pytest.mark.parametrize(
    ("language", "pirates"),
    [("en", "pirates"), ("de", "Piraten"), ("es", "piratas"), ("fr", "pirates")],
)
def test_each_is_dealt_with_its_picture_and_none_twice(language, pirates):
    table = Table(40, options=EASY | {"language": language})
    views = [table.view(seat) for seat in range(40)]
    dealt = {text: name for v in views for text, name in zip(v.card, v.pictures, strict=True)}
    assert len(dealt) == 80
    assert dealt.items() <= pictures(language).items()
    assert (pictures(language)[pirates], table.view(None).pictures) == ("pirate", [])


def test_a_room_goes_through_them_all_and_then_starts_again_without_forgetting_the_deck():
    notes = {}
    Table(3, notes=notes)
    ordinary = list(notes["droll"]["cards"])
    tables = [Table(28, options=EASY, notes=notes, seed=seed) for seed in range(3)]
    assert len({table.view(seat).card[0] for table in tables[:2] for seat in range(28)}) == 56
    assert notes["droll"]["cards"][:3] == ordinary


def test_a_crew_is_dealt_one_and_the_host_s_own_theme_comes_first_without_a_picture():
    table = Table(42, options=EASY | {"own_themes_only": False}, uploads={"droll": [Theme("Rex")]})
    cards = {table.view(seat).card[0]: table.view(seat).pictures[0] for seat in range(42)}
    assert (cards.pop("Rex"), len(cards), all(cards.values())) == ("", 6, True)


def test_bots_guess_only_easy_themes():
    table = Table(0, 4, options=EASY | {"turns": 1})
    table.play_to_end()
    [gallery] = table.seen_by(None).values()
    guesses = [answer["text"] for exhibit in gallery for answer in exhibit["answers"]]
    assert len(guesses) == 12
    assert set(guesses) <= {deck("en")[place].text for place in easy_themes()}


def test_a_tournament_s_round_is_easy_if_the_host_chose_that_for_droll():
    assert options_when_held(Droll(), {}, 4, Party(choices={"droll": EASY})).easy
    assert not options_when_held(Droll(), {}, 4, Party()).easy
