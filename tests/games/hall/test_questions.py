from collections import Counter

import pytest
from msgspec.structs import replace

from droom.games.hall.flock.state import LONGEST_ANSWER
from droom.games.hall.questions import DECK_LANGUAGES, NAME, asks_who, deck
from droom.games.hall.table import LONGEST_QUESTION
from droom.games.hall.zinger.state import LONGEST_ANSWER as LONGEST_ZINGER
from droom.words.theme import Theme
from tests.games.hall.tables import answer, questions_of, sit

each_language = pytest.mark.parametrize("language", ["en", "de", "es", "fr"])


def texts(questions):
    return [question.text for question in questions]


@each_language
def test_every_language_has_all_the_questions_and_none_twice(language):
    for name, count in {"name-it": 200, "who-here": 60, "openings": 150, "stock": 60}.items():
        found = texts(deck(name, language))
        assert len(set(found)) == len(found) == count
        assert max(map(len, found)) <= (LONGEST_ZINGER if name == "stock" else LONGEST_QUESTION)


@each_language
def test_the_same_questions_name_people_in_every_language(language):
    assert all(map(asks_who, texts(deck("who-here", language))))
    assert not any(map(asks_who, texts(deck("name-it", language))))
    naming = [[NAME in text for text in texts(deck("openings", it))] for it in ("en", language)]
    assert naming[0] == naming[1]


@pytest.mark.parametrize("language", DECK_LANGUAGES)
def test_each_likely_answer_can_be_typed_and_makes_one_flock_with_its_synonyms(language):
    for question in deck("name-it", language):
        meanings = [each.split("/") for each in question.also]
        words = [word for each in meanings for word in each]
        assert len(meanings) >= 3
        assert max(map(len, words)) <= LONGEST_ANSWER
        table = sit("flock", len(words), ask=[replace(question, language=language)])
        flocks = answer(table, *words).view(None).flocks
        assert sorted(sorted(flock.texts) for flock in flocks) == sorted(map(sorted, meanings))


@pytest.mark.parametrize(("game", "rounds", "games"), [("flock", 20, 14), ("zinger", 10, 16)])
def test_no_question_comes_again_in_a_room_until_all_have_been_asked(game, rounds, games):
    notes, options = {}, {"rounds": rounds}
    played = [questions_of(sit(game, notes=notes, seed=n, options=options)) for n in range(games)]
    assert all(len(set(texts(asked))) == rounds for asked in played)
    for name in ("name-it", "who-here") if game == "flock" else ("openings",):
        all_of_them = set(texts(deck(name, "en")))
        asked = [text for each in played for text in texts(each) if text in all_of_them]
        assert len(asked) > len(all_of_them)
        assert set(asked[: len(all_of_them)]) == all_of_them


def test_two_of_flocks_eight_questions_offer_six_people():
    offered = [len(question.people) for question in questions_of(sit("flock", 10))]
    assert offered == [0, 0, 6, 0, 0, 0, 6, 0]


def test_over_a_rooms_games_everyone_is_offered_equally_often():
    notes = {}
    asked = [each for n in range(5) for each in questions_of(sit("flock", 13, notes=notes, seed=n))]
    times = Counter(seat for question in asked for seat in question.people)
    assert (len(times), min(times.values()), max(times.values())) == (13, 4, 5)


def test_an_opening_names_each_person_in_turn_also_those_who_share_a_seat():
    table = sit("zinger", ask=[f"{NAME} {n}" for n in range(9)], options={"rounds": 9})
    table.reseat(1, replace(table.roster[1], partners=(7,)))
    named = Counter(question.about for question in questions_of(table)[:8])
    assert named == {(0, 0): 2, (1, 0): 2, (1, 1): 2, (2, 0): 2}


def test_neither_bots_nor_those_who_left_are_offered_among_enough_people():
    table = sit("flock", 6)
    table.leave(1)
    table.reseat(2, replace(table.roster[2], bot="normal"))
    assert questions_of(table)[2].people == (0, 3, 4, 5)


@pytest.mark.parametrize("game", ["flock", "zinger"])
def test_a_family_safe_room_is_asked_nothing_that_names_a_person(game):
    own = ["Who here snores?" if game == "flock" else "Why {name} snores", "A colour"]
    notes, options = {}, {"rounds": 10}
    for seed in range(4):
        table = sit(game, ask=own, family_safe=True, notes=notes, seed=seed, options=options)
        assert not any(asks_who(text) or NAME in text for text in texts(questions_of(table)))


def test_a_short_list_of_the_hosts_comes_first_and_once():
    notes, own = {}, ["A river", "Who here hums?"]
    first, second = (questions_of(sit("flock", ask=own, notes=notes)) for _ in range(2))
    assert {each.text: bool(each.people) for each in first[:2]} == {own[0]: False, own[1]: True}
    assert not set(own) & set(texts(first[2:] + second))


def test_a_list_that_fills_a_game_is_used_alone_and_goes_round():
    notes, own = {}, [f"Opening {number}" for number in range(4)]
    games = [texts(questions_of(sit("zinger", ask=own, notes=notes, seed=n))) for n in range(4)]
    assert all(len(set(asked)) == 3 for asked in games)
    assert Counter(text for asked in games for text in asked) == dict.fromkeys(own, 3)


def test_a_game_of_only_the_hosts_questions_is_no_longer_than_the_list():
    table = sit("flock", ask=["A river", "A town"], options={"own_questions_only": True})
    assert sorted(texts(questions_of(table))) == ["A river", "A town"]


def test_the_hosts_list_brings_its_language():
    table = sit("flock", ask=[Theme("Животное", language="ru")])
    assert answer(table, "кошка", "кошки", "собака").view(0).scores == [1, 1, 0]
