"""Turning cards, staying and leaving, and how a vigil ends."""

from collections.abc import Sequence
from math import ceil

from droom.engine import Step
from droom.games.stones.kit import (
    COLOURS,
    STONES,
    Card,
    Colour,
    colour,
    is_night,
    number,
    shuffled_deck,
)
from droom.games.stones.table import VigilOptions
from droom.games.stones.vigil.events import CardTurned, ChoicesShown, VigilBegan, VigilEnded
from droom.games.stones.vigil.state import Ending, VigilState, Watch

OMEN_GIFT = 3
NIGHTS_OF_A_COLOUR = STONES // len(COLOURS)

OPENING_SECONDS = 1.6
CARD_SECONDS = 1.3
ALL_STAY_SECONDS = 0.7
PARTING_SECONDS = 2.0
ENDING_SECONDS = 4.0


def gather(options: VigilOptions, step: Step) -> VigilState:
    seats = len(step.roster)
    step.tell_all(VigilBegan(1))
    return VigilState(
        vigil=1,
        watch=_new_watch(step),
        banks=[0] * seats,
        best_hauls=[0] * seats,
        decision_seconds=options.decision_seconds,
        clock=step.pause(OPENING_SECONDS),
    )


def begin_next_vigil(state: VigilState, step: Step) -> None:
    state.vigil += 1
    state.watch = _new_watch(step)
    state.clock = step.pause(OPENING_SECONDS)
    step.tell_all(VigilBegan(state.vigil))


def _new_watch(step: Step) -> Watch:
    seats = len(step.roster)
    return Watch(shuffled_deck(step.rng), circle=list(range(seats)), hauls=[0] * seats)


def has_ended(state: VigilState) -> bool:
    return len(state.endings) == state.vigil


def gift(card: Card) -> int:
    """A day card gives its number divided by six, rounded up; an omen gives three."""
    return OMEN_GIFT if is_night(card) else ceil(number(card) / 6)


def omens(cards: Sequence[Card]) -> list[Colour]:
    return [colour(card) for card in cards if is_night(card)]


def fatal_cards(seen: Sequence[Colour]) -> int:
    """How many cards in the deck would be a second omen of one colour."""
    return len(seen) * (NIGHTS_OF_A_COLOUR - 1)


def turn_card(state: VigilState, step: Step) -> None:
    watch = state.watch
    seen = omens(watch.cards)
    card = watch.deck.pop()
    watch.cards.append(card)
    fatal = is_night(card) and colour(card) in seen
    step.tell_all(CardTurned(card, gift(card), fatal))
    if is_night(card):
        watch.altar += gift(card)
    else:
        watch.carried += gift(card)
    if fatal:
        _end_vigil(state, "omen", step)
    elif seen or is_night(card):
        watch.undecided = list(watch.circle)
    else:
        state.clock = step.pause(CARD_SECONDS)


def choose(state: VigilState, seat: int, step: Step, *, leaves: bool) -> None:
    watch = state.watch
    watch.undecided.remove(seat)
    if leaves:
        watch.leaving.append(seat)
    if not watch.undecided:
        _show_choices(state, step)


def _show_choices(state: VigilState, step: Step) -> None:
    """Leavers bank what they carry and split the altar, rounded down; the remainder stays."""
    watch = state.watch
    leavers, watch.leaving = sorted(watch.leaving), []
    share = watch.altar // len(leavers) if leavers else 0
    haul = watch.carried + share
    for seat in leavers:
        watch.circle.remove(seat)
        watch.altar -= share
        watch.hauls[seat] = haul
        state.banks[seat] += haul
        state.best_hauls[seat] = max(state.best_hauls[seat], haul)
    step.tell_all(ChoicesShown(leavers, watch.carried, share))
    if watch.circle:
        state.clock = step.pause(PARTING_SECONDS if leavers else ALL_STAY_SECONDS)
    else:
        _end_vigil(state, "empty", step)


def _end_vigil(state: VigilState, ending: Ending, step: Step) -> None:
    state.endings.append(ending)
    state.clock = step.pause(ENDING_SECONDS)
    step.tell_all(VigilEnded(ending, list(state.watch.circle), state.watch.carried))
