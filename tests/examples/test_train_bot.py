import runpy
from ast import literal_eval

from tests.examples.fibs import EXAMPLES

TRAINING = EXAMPLES / "train_bot.py"


def test_the_training_fits_twenty_lines():
    assert len(TRAINING.read_text("utf-8").splitlines()) <= 20


def test_training_finds_a_setting_between_timid_and_greedy_that_wins(capsys):
    runpy.run_path(str(TRAINING))
    wins, enough = literal_eval(capsys.readouterr().out)
    assert wins > 50
    assert 5 < enough < 40
