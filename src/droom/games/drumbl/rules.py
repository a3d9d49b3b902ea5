"""A turn: play, draw or keep."""

from typing import cast

from droom.engine import Refused, Step
from droom.games.drumbl import rounds
from droom.games.drumbl.actions import Action, Draw, Play
from droom.games.drumbl.cards import CARDS, Card, Colour
from droom.games.drumbl.choices import (
    bounces,
    check_choices,
    choices_for,
    last_card_ends_round,
    rotates,
    swaps,
)
from droom.games.drumbl.events import Billed, Demanded, Kept, Played, Reversed, Skipped
from droom.games.drumbl.legal import accepted_cards, can_keep, draw_bar, refusal
from droom.games.drumbl.state import Bill, Chosen, Demand, Drawn, DrumblState
from droom.games.drumbl.table import give_turn, rotate_hands, swap_hands, take_cards

TOP_UP_MS = 5000


def make_move(state: DrumblState, seat: int, action: Action, step: Step) -> None:
    if isinstance(action, Play):
        play(state, seat, action, step)
    elif isinstance(action, Draw):
        draw(state, seat, step)
    else:
        keep(state, seat, step)


def play(state: DrumblState, seat: int, move: Play, step: Step) -> None:
    hand = state.hands[seat]
    if move.card not in hand:
        raise Refused("card_not_held", "That card is not in your hand.")
    accepted, bar = accepted_cards(state, seat)
    if move.card not in accepted:
        raise refusal(bar)
    choices = choices_for(state, seat, move.card)
    check_choices(move, choices, is_last=len(hand) == 1)

    card = CARDS[move.card]
    thrown = list(move.throw) if choices.throw and move.throw else []
    for name in (*thrown, card.name):
        hand.remove(name)
        state.pile.append(name)
    state.colour = card.colour or (cast(Colour, move.colour) if choices.colour else state.colour)
    target = move.target if choices.targets else None
    state.chosen = Chosen(seat, target, tuple(thrown)) if thrown or choices.targets else None
    state.empty_draws = 0
    step.tell_all(Played(seat, card.name, state.colour, thrown, seat != state.turn))

    if hand:
        _move_hands(state, seat, card, move, step)
        _pass_turn(state, seat, card, move, step)
    elif state.mode == "race":
        is_over = last_card_ends_round(state)
        rounds.take_place(state, seat, step)
        if not is_over:
            _pass_turn(state, seat, card, move, step)
    else:
        _charge_last_bill(state, seat, card, step)
        rounds.win_round(state, seat, "went_out", step)


def _move_hands(state: DrumblState, seat: int, card: Card, move: Play, step: Step) -> None:
    if swaps(card, state.house):
        swap_hands(state, seat, cast(int, move.target), step)
    elif rotates(card, state.house):
        rotate_hands(state, seat, step)


def _pass_turn(state: DrumblState, seat: int, card: Card, move: Play, step: Step) -> None:
    """Hand the turn on, with whatever the card does to the next player."""
    if card.kind == "reverse":
        state.direction = -state.direction
        step.tell_all(Reversed(state.direction))
    next_seat = state.after(seat)
    facing = _bill_after(state, card) or _demand_after(state, card, move)
    if isinstance(facing, Bill):
        step.tell_all(Billed(next_seat, facing.total))
    elif facing:
        step.tell_all(Demanded(next_seat, facing.wanted))
    elif card.kind == "skip" or (card.kind == "reverse" and state.after(next_seat) == seat):
        step.tell_all(Skipped(next_seat))
        next_seat = state.after(next_seat)
    give_turn(state, next_seat, step, facing)


def _bill_after(state: DrumblState, card: Card) -> Bill | None:
    """A draw card adds to the bill, and the deflect passes the same bill on."""
    bill = state.facing if isinstance(state.facing, Bill) else None
    if card.weight:
        return Bill(card.weight + (bill.total if bill else 0), card.weight)
    return bill


def _demand_after(state: DrumblState, card: Card, move: Play) -> Demand | None:
    if card.kind == "fetch":
        return Demand(cast(Colour, move.colour))
    if card.kind == "dig":
        return Demand(cast(int, move.number))
    return state.facing if isinstance(state.facing, Demand) and bounces(state, card) else None


def _charge_last_bill(state: DrumblState, seat: int, card: Card, step: Step) -> None:
    """A last card that leaves a bill makes the next player take all of it before scoring."""
    if bill := _bill_after(state, card):
        payer = state.after(seat)
        take_cards(state, payer, bill.total, "bill", step)
        rounds.knock_out_if_full(state, payer, step)


def draw(state: DrumblState, seat: int, step: Step, *, until_answer: bool = False) -> None:
    """`until_answer` makes all the draws for a demand at once, as the automatic move does."""
    if bar := draw_bar(state, seat):
        raise refusal(bar)
    facing = state.facing
    accepted, _ = accepted_cards(state, seat)
    if isinstance(facing, Bill):
        cards = take_cards(state, seat, facing.total, "bill", step)
    elif facing:
        count = _longest_draw(state, seat) if until_answer else 1
        cards = take_cards(state, seat, count, "demand", step, until=accepted)
    else:
        count = _longest_draw(state, seat) if "draw_until_playable" in state.house else 1
        cards = take_cards(state, seat, count, "turn", step, until=accepted)

    state.empty_draws = 0 if cards else state.empty_draws + 1
    if rounds.knock_out_if_full(state, seat, step):
        rounds.play_on_without(state, seat, step)
    elif state.empty_draws >= state.out.count(None):
        rounds.end_blocked_round(state, state.after(seat), step)
    elif cards and isinstance(facing, Demand):
        _ask_again(state, facing, step)
    elif cards and facing is None and cards[-1] in accepted:
        _ask_again(state, Drawn(cards[-1]), step)
    else:
        give_turn(state, state.after(seat), step)


def _longest_draw(state: DrumblState, seat: int) -> int:
    if state.knockout_at is None:
        return len(state.deck) + len(state.pile)
    return state.knockout_at - len(state.hands[seat])


def _ask_again(state: DrumblState, facing: Demand | Drawn, step: Step) -> None:
    """A draw that leaves a choice keeps the turn, and tops its clock up."""
    state.facing = facing
    if state.clock.end_ms < step.now_ms + TOP_UP_MS:
        state.clock = state.clock.ending_at(step.now_ms + TOP_UP_MS)


def keep(state: DrumblState, seat: int, step: Step) -> None:
    if seat != state.turn:
        raise refusal("not_your_turn")
    if not isinstance(state.facing, Drawn):
        raise Refused("nothing_to_keep", "You have not drawn a card that you could play.")
    if not can_keep(state, seat):
        raise refusal("must_play")
    step.tell_all(Kept(seat))
    give_turn(state, state.after(seat), step)
