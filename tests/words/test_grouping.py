from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from droom.words import grouping
from droom.words.grouping import group
from droom.words.judging import judge


def grouped(answers, language="en"):
    return [[answers[at] for at in positions] for positions in group(answers, language)]


def test_answers_are_grouped_as_the_judge_takes_them_with_the_best_wording_first():
    answers = ["bananna", "mice", "Bananas", "the sun", "7", "banana", "mouse", "banana", "seven"]
    assert grouped([*answers, "son", "cat/dog", "cat", "dog"]) == [
        ["banana", "banana", "Bananas", "bananna"],
        ["mice", "mouse"],
        ["seven", "7"],
        *(["cat"], ["cat/dog"], ["dog"], ["son"], ["the sun"]),
    ]
    assert grouped(["кошки", "мошка", "кошка"], "ru") == [["кошка", "кошки"], ["мошка"]]


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.permutations(["bake", "baker", "bakery", "bakr", "Baker", "", "?", "barker", "baker"]))
def test_the_order_of_the_answers_changes_no_group(answers):
    assert grouped(answers) == grouped(sorted(answers))
    assert sorted(at for positions in group(answers) for at in positions) == [*range(9)]


def test_grouping_tries_only_a_few_groups_for_each_answer():
    answers = [f"my {one} ate {other}" for one in "abcdefghij" for other in "klmnopqrst"]
    with patch.object(grouping, "judge", wraps=judge) as spy:
        group(answers)
    assert 0 < spy.call_count <= 6 * len(answers)
