"""The conformance kit's family-safe check fails Droll for each kind of leak."""

import pytest

from droom.games.droll import Droll
from droom.games.droll.actions import Guess
from droom.games.droll.events import Readied
from droom.testing import registered
from droom.testing.review import check_review


def guesses_in(state):
    return [text.upper() for die in state.dice for text in die.guesses]


class ShowsGuesses(Droll):
    def view(self, state, viewer):
        view = super().view(state, viewer)
        view.card += guesses_in(state)
        return view


class TellsOfGuesses(Droll):
    def apply(self, state, seat, action, step):
        super().apply(state, seat, action, step)
        if isinstance(action, Guess):
            step.tell_all(Readied(len(action.text)))


class KeepsGuessesForHistory(Droll):
    def reveal(self, state):
        return ShowsGuesses().view(state, None)


class SendsDrafts(Droll):
    def view(self, state, viewer):
        view = super().view(state, viewer)
        view.gallery = state.dice[1].draft if state.dice else view.gallery
        return view


class KeepsThePassAfterAnEdit(Droll):
    def apply(self, state, seat, action, step):
        passed = [die for die in state.dice if die.passed]
        super().apply(state, seat, action, step)
        for die in passed:
            die.passed = True


class ErasesNothing(Droll):
    def erase_content(self, state, seat, step):
        pass


@pytest.mark.parametrize(
    ("leaky", "fault"),
    [
        (ShowsGuesses, "view can tell text"),
        (TellsOfGuesses, "events can tell text"),
        (KeepsGuessesForHistory, "history can tell text"),
        (SendsDrafts, "sheets can tell a drawing"),
        (KeepsThePassAfterAnEdit, "sheets can tell a drawing"),
        (ErasesNothing, "sheets can tell what a removed person"),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_a_leak_fails_the_check(leaky, fault, seed):
    game = leaky()
    with registered(game), pytest.raises(AssertionError, match=fault):
        check_review(game, 3, {"turns": 1}, seed)
