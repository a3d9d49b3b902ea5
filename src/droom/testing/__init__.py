"""The conformance kit: what every game must pass, and the tools to test a game's own rules.

@pytest.mark.parametrize("case", cases(MyGame()), ids=str)
def test_conformance(case):
    check_case(case)
"""

from droom.engine.playout import Playout
from droom.engine.registry import registered
from droom.testing.conformance import Case, cases, check_case, check_game
from droom.testing.golden import check_golden

__all__ = ["Case", "Playout", "cases", "check_case", "check_game", "check_golden", "registered"]
