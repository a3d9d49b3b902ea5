"""How rounds and matches begin and end."""

from collections.abc import Callable

from droom.engine import Step, places_by
from droom.games.drumbl.cards import CARDS, hand_order, new_deck, points_in
from droom.games.drumbl.events import Dealt, Forfeited, KnockedOut, RoundWon, WentOut
from droom.games.drumbl.options import HOUSE_RULES, ONE_ROUND, DrumblOptions
from droom.games.drumbl.state import DrumblState, Meanwhile, RoundResult, Win
from droom.games.drumbl.table import give_turn, put_out

SCORES_SECONDS = 7


def start_match(options: DrumblOptions, step: Step) -> DrumblState:
    seats = len(step.roster)
    state = DrumblState(
        mode=options.mode,
        turn_seconds=options.turn_seconds,
        target=options.target_for(seats),
        knockout_at=options.knockout_at if options.mode == "knockout" else None,
        hand_size=options.hand_for(seats),
        house=tuple(rule for rule in HOUSE_RULES if getattr(options, rule)),
        scores=[0] * seats,
        misses=[0] * seats,
        opener=step.rng.randrange(seats),
        hands=[[] for _ in range(seats)],
        out=[None] * seats,
        knocked_points=[],
        clock=step.pause(0),
    )
    deal(state, step)
    return state


def deal(state: DrumblState, step: Step) -> None:
    """Start a round. It opens on the first number card in the deck, with the next seat to play."""
    seats = len(state.hands)
    state.out = ["forfeited" if out == "forfeited" else None for out in state.out]
    state.knocked_points, state.knocked_hands = [0] * seats, {}
    state.meanwhile = {
        seat: Meanwhile(new_round=True)
        for seat in state.playing()
        if state.round and step.roster[seat].away_since_ms is not None
    }
    state.direction, state.empty_draws = 1, 0
    state.result = state.chosen = None
    if state.round:
        state.opener = state.after(state.opener)
    state.round += 1

    deck = state.deck = new_deck(seats, knockout=state.mode == "knockout")
    step.rng.shuffle(deck)
    # Eight hands of ten could hold every number card.
    while all(CARDS[name].number is None for name in deck[: -seats * state.hand_size]):
        step.rng.shuffle(deck)
    for seat in state.playing():
        state.hands[seat] = sorted((deck.pop() for _ in range(state.hand_size)), key=hand_order)
    first_number = next(
        at for at in reversed(range(len(deck))) if CARDS[deck[at]].number is not None
    )
    top = CARDS[deck.pop(first_number)]
    state.pile, state.colour = [top.name], top.colour or state.colour
    step.tell_all(Dealt(state.round, state.opener, top.name))
    give_turn(state, state.opener, step)


def win_round(state: DrumblState, winner: int, how: Win, step: Step) -> None:
    """The winner banks the points in all other hands, and those of anyone knocked out."""
    points = tuple(
        0 if seat == winner else points_in(hand) + state.knocked_points[seat]
        for seat, hand in enumerate(state.hands)
    )
    state.scores[winner] += sum(points)
    state.result = RoundResult(winner, how, points)
    state.turn = state.facing = None
    state.clock = step.pause(SCORES_SECONDS)
    step.tell_all(RoundWon(winner, how, sum(points)))
    if state.target == ONE_ROUND:
        _end_match(state, lambda seat: (seat == winner, state.out[seat] is None, -points[seat]))
    elif state.scores[winner] >= (state.target or 0):
        _end_match(state, lambda seat: (-points[seat],))


def end_blocked_round(state: DrumblState, next_seat: int, step: Step) -> None:
    """The lowest hand wins; of level hands, the one whose turn comes first."""
    seats = sorted(state.in_turn_from(next_seat), key=lambda seat: points_in(state.hands[seat]))
    if state.mode == "race":
        state.finishers += seats
        _end_match(state)
    else:
        win_round(state, seats[0], "blocked", step)


def take_place(state: DrumblState, seat: int, step: Step) -> None:
    """In a race, going out earns the next place, and the rest play on until one is left."""
    put_out(state, seat, "went_out")
    state.finishers.append(seat)
    step.tell_all(WentOut(seat, len(state.finishers)))
    if state.out.count(None) == 1:
        _end_match(state)


def knock_out_if_full(state: DrumblState, seat: int, step: Step) -> bool:
    if not state.is_full(seat):
        return False
    state.knocked_points[seat] = points_in(state.hands[seat])
    state.knocked_hands[seat] = state.hands[seat]
    put_out(state, seat, "knocked_out")
    step.tell_all(KnockedOut(seat))
    return True


def play_on_without(state: DrumblState, seat: int, step: Step) -> None:
    """The last player standing wins the round. A bill or demand on the seat that is out lapses."""
    if state.out.count(None) == 1:
        win_round(state, state.out.index(None), "last_standing", step)
    elif state.turn == seat:
        give_turn(state, state.after(seat), step)


def forfeit(state: DrumblState, seat: int, step: Step) -> None:
    """Take a seat out of the match. A place already earned is final."""
    if state.standings is not None or state.out[seat] in ("forfeited", "went_out"):
        return
    put_out(state, seat, "forfeited")
    state.knocked_points[seat] = 0
    state.knocked_hands.pop(seat, None)
    state.forfeits.append(seat)
    step.tell_all(Forfeited(seat))
    if len(state.forfeits) + len(state.finishers) == len(state.out) - 1:
        _end_match(state)
    elif state.turn is not None:
        play_on_without(state, seat, step)


def finish_now(state: DrumblState) -> None:
    """Cut the match short. Level scores go by the fewest cards, with the knocked-out behind."""
    _end_match(state, lambda seat: (state.out[seat] != "knocked_out", -len(state.hands[seat])))


def _end_match(
    state: DrumblState, tiebreak: Callable[[int], tuple[int, ...]] = lambda _: ()
) -> None:
    """Places earned in a race come first, then scores, then forfeits with the earliest lowest."""

    def merit(seat: int) -> tuple[int, ...]:
        if seat in state.finishers:
            return 2, -state.finishers.index(seat)
        if seat in state.forfeits:
            return 0, state.forfeits.index(seat)
        return 1, state.scores[seat], *tiebreak(seat)

    state.standings = places_by([merit(seat) for seat in range(len(state.out))])
    state.turn = state.facing = None
