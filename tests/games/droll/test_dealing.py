import pytest

from droom.engine import Refused
from droom.games.droll import Droll
from droom.games.droll.words import Theme, deck
from tests.games.droll.table import Table

DECK = [theme.text for theme in deck("en")]


def pack(count):
    return [Theme(f"own {number}") for number in range(count)]


def cards_of(table, seats=None):
    """Every card dealt from now to the end."""
    cards = []
    while table.phase != "finished":
        if table.phase == "choosing":
            cards += [tuple(table.view(seat).card) for seat in seats or range(len(table.roster))]
        table.time_out()
    return cards


def themes_of(table, seats=None):
    return [theme for card in cards_of(table, seats) for theme in card]


def test_a_card_is_two_themes_in_the_room_s_language():
    german = [theme.text for theme in deck("de")]
    card = Table(options={"language": "de"}).view(0).card
    assert card in [german[at : at + 2] for at in range(0, 100, 2)]


def test_no_card_comes_up_twice_in_a_room_until_the_deck_is_used_up():
    notes = {}
    cards = [
        card for _ in range(5) for card in cards_of(Table(5, options={"turns": 2}, notes=notes))
    ]
    assert len(set(cards)) == 50


def test_no_card_comes_up_twice_in_a_game_while_other_tables_use_up_the_deck():
    notes = {}
    tables = [Table(6, options={"turns": 8}, notes=notes, seed=seed) for seed in range(4)]
    dealt = [set() for _ in tables]
    for _ in range(8):
        for table, cards in zip(tables, dealt, strict=True):
            cards.update(die.card for die in table.skip_to("choosing").state.dice)
            table.time_out()
    assert [len(cards) for cards in dealt] == [48] * 4


def test_a_long_pack_replaces_the_deck_and_is_not_repeated_in_a_rematch():
    notes = {}
    themes = [theme for _ in range(2) for theme in themes_of(Table(upload=pack(48), notes=notes))]
    assert sorted(themes) == sorted(theme.text for theme in pack(48))


def test_a_short_pack_is_topped_up_from_the_deck():
    themes = themes_of(Table(upload=pack(5)))
    assert len(set(themes)) == 24
    assert set(themes) - set(DECK) == {theme.text for theme in pack(5)}


def test_bots_are_dealt_from_the_deck_even_with_a_pack():
    assert set(themes_of(Table(1, bots=2, upload=pack(99)), seats=[1, 2])) <= set(DECK)


def test_a_pack_that_cannot_be_read_is_refused_with_its_cause():
    with pytest.raises(Refused) as refused:
        Droll().read_upload(b" \n\n")
    assert refused.value.code == "pack_empty"
