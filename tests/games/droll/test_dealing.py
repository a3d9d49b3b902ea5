from collections import Counter

import pytest

from droom.engine import Refused
from droom.games.droll import Droll
from droom.games.droll.doodles.clues import clue_lists
from droom.games.droll.words import deck
from droom.words.theme import Theme
from tests.games.droll.table import Table

DECK = [theme.text for theme in deck("en")]
CARDS = len(DECK) // 2


def pack(count):
    return {"droll": [Theme(f"own {number}") for number in range(count)]}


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
    assert card in [german[at : at + 2] for at in range(0, len(german), 2)]


def test_no_card_comes_up_twice_in_a_room_until_the_deck_is_used_up():
    notes = {}
    games = [cards_of(Table(5, options={"turns": 2}, notes=notes)) for _ in range(CARDS // 10)]
    assert len({card for game in games for card in game}) == CARDS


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
    themes = [theme for _ in range(2) for theme in themes_of(Table(uploads=pack(48), notes=notes))]
    assert sorted(themes) == sorted(theme.text for theme in pack(48)["droll"])


def test_a_short_pack_is_topped_up_from_the_deck():
    themes = themes_of(Table(uploads=pack(5)))
    assert len(set(themes)) == 24
    assert set(themes) - set(DECK) == {theme.text for theme in pack(5)["droll"]}


def test_bots_are_dealt_from_the_deck_even_with_a_pack():
    assert set(themes_of(Table(1, bots=2, uploads=pack(99)), seats=[1, 2])) <= set(DECK)


def test_a_table_with_bots_gets_only_cards_that_they_can_guess():
    themes = themes_of(Table(5, bots=1, options={"turns": 8}))
    assert set(themes) <= set(DECK[: len(clue_lists())])


def test_cards_that_the_host_has_lately_seen_come_last():
    table = Table(options={"seen_cards": list(range(12, CARDS))})
    assert set(themes_of(table)) == set(DECK[:24])
    assert sorted(table.view(None).spent_cards) == list(range(12))


def test_a_party_that_outlasts_the_deck_goes_round_it_evenly():
    uses = Counter(cards_of(Table(40, options={"turns": 8})))
    assert max(uses.values()) - min(uses.values()) <= 1


def test_thirty_pupils_play_twenty_words_evenly_and_never_get_one_twice():
    table = Table(30, options={"own_themes_only": True, "turns": 4}, uploads=pack(20))
    cards = cards_of(table)
    uses = Counter(theme for card in cards for theme in card)
    assert set(uses) == {theme.text for theme in pack(20)["droll"]}
    assert max(uses.values()) - min(uses.values()) <= 2
    assert {len({theme for card in cards[seat::30] for theme in card}) for seat in range(30)} == {8}


@pytest.mark.parametrize(("words", "sides"), [(1, 1), (2, 2), (3, 2)])
def test_a_card_has_two_different_themes_if_the_list_has(words, sides):
    table = Table(options={"own_themes_only": True}, uploads=pack(words))
    assert {len(set(card)) for card in cards_of(table)} == {sides}


def test_own_themes_only_needs_a_list():
    with pytest.raises(Refused) as refused:
        Table(options={"own_themes_only": True})
    assert refused.value.code == "no_themes"


def test_a_pack_that_cannot_be_read_is_refused_with_its_cause():
    with pytest.raises(Refused) as refused:
        Droll().lists.read(b" \n\n", {})
    assert refused.value.code == "pack_empty"
