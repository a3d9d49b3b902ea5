"""Secret guesses, and the short game's countdown."""

from droom.engine import Refused, Roster, Step, clean_text
from droom.games.droll.actions import Guess
from droom.games.droll.events import CountdownStarted
from droom.games.droll.state import DrollState, Guessing
from droom.games.droll.words.objects import object_names

COUNTDOWN_SECONDS = 10


def write_guess(state: DrollState, seat: int, guess: Guess, step: Step) -> None:
    die = next((die for die in state.table if die.owner == guess.die), None)
    if die is None or (earlier := die.guess_of(seat)) is None:
        raise Refused("bad_die", "Guess one of the other players' dice.")
    step.works.discard(earlier)
    text = clean_text(guess.text)
    die.guesses[seat] = text and step.works.add(seat, "draft", text)
    die.sightings.pop(seat, None)
    # Only listed words, and only a bot's, since they are shown without the host's pass.
    names = object_names(state.options.language) if step.roster[seat].bot else {}
    if saw := [names[each] for each in guess.saw if each in names]:
        die.sightings[seat] = saw


def has_guessed_all(state: DrollState, seat: int, roster: Roster) -> bool:
    return all(die.guess_of(seat) != "" or die.is_withdrawn(roster) for die in state.dice)


def start_countdown_if_due(state: DrollState, phase: Guessing, seat: int, step: Step) -> None:
    """In the short game, the first with a guess for every die starts it. It never adds time."""
    countdown = step.clock(COUNTDOWN_SECONDS)
    races = state.options.short and not (phase.untimed or countdown.off)
    if races and phase.countdown_by is None and has_guessed_all(state, seat, step.roster):
        phase.countdown_by = seat
        if state.clock.off or countdown.end_ms < state.clock.end_ms:
            state.clock = countdown
        step.tell_all(CountdownStarted(seat))
