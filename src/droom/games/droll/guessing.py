"""Secret guesses, and the short game's countdown."""

import unicodedata

from droom.engine import Refused, Step
from droom.games.droll.actions import Guess
from droom.games.droll.events import CountdownStarted
from droom.games.droll.state import DrollState, Guessing

COUNTDOWN_SECONDS = 10


def write_guess(state: DrollState, seat: int, guess: Guess) -> None:
    die = state.die_of(guess.die)
    if die is None or die.owner == seat:
        raise Refused("bad_die", "Guess one of the other players' dice.")
    text = "".join(" " if unicodedata.category(char) == "Cc" else char for char in guess.text)
    die.guesses[seat] = " ".join(text.split())


def has_guessed_all(state: DrollState, seat: int) -> bool:
    return all(die.guesses[seat] for die in state.dice if die.owner != seat)


def countdown_is_due(state: DrollState, phase: Guessing, seat: int) -> bool:
    """In the short game, the first player with a guess for every die starts the countdown."""
    return state.options.short and phase.countdown_by is None and has_guessed_all(state, seat)


def start_countdown(state: DrollState, phase: Guessing, seat: int, step: Step) -> None:
    """The countdown never adds time."""
    phase.countdown_by = seat
    countdown = step.clock(COUNTDOWN_SECONDS)
    if not countdown.off and (state.clock.off or countdown.end_ms < state.clock.end_ms):
        state.clock = countdown
    step.tell_all(CountdownStarted(seat))
