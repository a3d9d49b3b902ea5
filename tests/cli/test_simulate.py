import json

import pytest
from click.testing import CliRunner

from droom.cli import main


def simulate(arguments):
    return CliRunner().invoke(main, ["simulate", *arguments.split()])


def test_a_seed_gives_the_same_result_with_wins_in_the_order_of_the_bots():
    arguments = "drumbl --games 300 --seed 1 --option mode=race --bots random,normal --json"
    result = json.loads(simulate(arguments).stdout)
    assert result == json.loads(simulate(arguments).stdout)
    assert (result["games"], sum(result["wins"])) == (300, 300)
    assert result["wins"][1] > result["wins"][0]
    low, high = result["intervals"][1]
    assert low < result["wins"][1] / 300 < high < low + 0.12


def test_the_table_shows_a_confidence_interval():
    output = simulate("offerings --seats 4 --games 5 --bots hard,easy").stdout
    assert "95% interval" in output
    assert (output.count("hard"), output.count("easy")) == (2, 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("golf", "The games are: drumbl"),
        ("drumbl --seats 9", "2 to 8"),
        ("drumbl --seats 2 --bots easy,easy,easy", "3 bots for 2 seats"),
        ("drumbl --bots clever", "'clever' is not a bot"),
        ("drumbl --bots no.such:Bot", "Cannot load"),
        ("drumbl --bots json:JSONDecoder", "not a subclass"),
        ("drumbl --option mode", "KEY=VALUE"),
        ("drumbl --option mode=golf", "mode"),
    ],
)
def test_a_mistake_is_named(arguments, cause):
    result = simulate(arguments)
    assert result.exit_code != 0
    assert cause in result.stderr


def test_the_largest_table_needs_no_option():
    arguments = "drumbl --seats 8 --games 1 --option mode=race --json"
    assert len(json.loads(simulate(arguments).stdout)["wins"]) == 8
