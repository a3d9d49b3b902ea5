"""The deal, the order of turns, and the two moves."""

from droom.engine import Refused, Step
from droom.games.stones.clans.board import NEUTRAL_BARS, Bar, Disk, open_gaps
from droom.games.stones.clans.events import BarPlaced, DiskPlaced, Drew
from droom.games.stones.clans.state import ClansState
from droom.games.stones.kit import Card, is_night, number, shuffled_deck
from droom.games.stones.table import StoneOptions

HAND_SIZE = 4
BARS_EACH = 2
ROUNDS = 8
LAST_BAR_ROUND = 7
"""A bar in the last round could not be answered, which would favour whoever moves last."""
COUNTING_SECONDS = 1.8
COUNTING_SECONDS_A_REGION = 0.8


def deal(options: StoneOptions, step: Step) -> ClansState:
    deck = shuffled_deck(step.rng)
    return ClansState(
        hands=[in_order([deck.pop() for _ in range(HAND_SIZE)]) for _ in step.roster],
        deck=deck,
        first_seat=step.rng.randrange(len(step.roster)),
        bars=list(NEUTRAL_BARS),
        decision_seconds=options.decision_seconds,
    )


def in_order(cards: list[Card]) -> list[Card]:
    """The lowest number first, and day before night. Hands are kept in this order."""
    return sorted(cards, key=lambda card: (number(card), is_night(card)))


def turns_to_come(state: ClansState) -> list[int]:
    """The seat of this turn and of every later one. The order reverses every round."""
    seats = len(state.hands)
    order = [(state.first_seat + offset) % seats for offset in range(seats)]
    return ((order + order[::-1]) * (ROUNDS // 2))[state.turns_taken :]


def round_number(state: ClansState) -> int:
    return min(state.turns_taken // len(state.hands) + 1, ROUNDS)


def bars_left(state: ClansState, seat: int) -> int:
    return BARS_EACH - sum(bar.seat == seat for bar in state.bars)


def play_card(state: ClansState, seat: int, card: Card, step: Step) -> None:
    hand = state.hands[seat]
    if card not in hand:
        raise Refused("stone_not_held", "You do not hold the card for that stone.")
    hand.remove(card)
    state.disks.append(Disk(card, seat))
    drawn = state.deck.pop()
    state.hands[seat] = in_order([*hand, drawn])
    step.tell_all(DiskPlaced(seat, card))
    step.tell([seat], Drew(drawn))
    _end_turn(state, step)


def place_bar(state: ClansState, seat: int, before: int, step: Step) -> None:
    if not bars_left(state, seat):
        raise Refused("no_bars_left", "You have placed both your bars.")
    if round_number(state) > LAST_BAR_ROUND:
        raise Refused("too_late_for_bars", "No bars are placed in the last round.")
    if before not in open_gaps(state.bars):
        raise Refused("gap_not_open", "A bar must leave every region at least three stones.")
    state.bars.append(Bar(before, seat))
    step.tell_all(BarPlaced(seat, before))
    _end_turn(state, step)


def counting_seconds(regions: int) -> float:
    return COUNTING_SECONDS + COUNTING_SECONDS_A_REGION * regions


def _end_turn(state: ClansState, step: Step) -> None:
    state.turns_taken += 1
    if not turns_to_come(state):
        state.clock = step.pause(counting_seconds(len(state.bars)))
