"""What one viewer may know."""

from msgspec import Struct

from droom.games.stones.clans import board, rules
from droom.games.stones.clans.actions import Action, PlaceBar, Play
from droom.games.stones.clans.board import Bar, Disk, Region
from droom.games.stones.clans.state import ClansState
from droom.games.stones.kit import Card


class Choice(Struct):
    """A legal move, and what it would lead to."""

    action: Action
    regions: list[Region]
    """Those that it would change or make."""
    scores: list[int]


class FaceUp(Struct):
    hands: list[list[Card]]
    deck: list[Card]
    """The top card first."""


class ClansView(Struct):
    seat: int | None
    round: int
    rounds: int
    last_bar_round: int
    turns: list[int]
    """The seat of this turn and of every later one."""
    hand: list[Card]
    bars_left: list[int]
    bars: list[Bar]
    disks: list[Disk]
    regions: list[Region]
    scores: list[int]
    """What the regions would pay now."""
    tie_breaks: list[tuple[int, int]]
    """By seat: regions led alone, and the sum of the numbers under its disks."""
    choices: list[Choice]
    gone: list[int]
    face_up: FaceUp | None = None
    """Only in the history of a finished game."""


def view_of(state: ClansState, viewer: int | None, *, face_up: bool = False) -> ClansView:
    seats = len(state.hands)
    turns = rules.turns_to_come(state) if state.places is None else []
    ring = board.regions(state.bars, state.disks, seats)
    results = board.results(ring, state.disks)
    return ClansView(
        seat=viewer,
        round=rules.round_number(state),
        rounds=rules.ROUNDS,
        last_bar_round=rules.LAST_BAR_ROUND,
        turns=turns,
        hand=[] if viewer is None else list(state.hands[viewer]),
        bars_left=[rules.bars_left(state, seat) for seat in range(seats)],
        bars=list(state.bars),
        disks=list(state.disks),
        regions=ring,
        scores=[result[0] for result in results],
        tie_breaks=[result[1:] for result in results],
        choices=_choices(state, turns[0], ring) if turns and turns[0] == viewer else [],
        gone=list(state.gone),
        face_up=FaceUp([list(hand) for hand in state.hands], state.deck[::-1]) if face_up else None,
    )


def _choices(state: ClansState, seat: int, ring: list[Region]) -> list[Choice]:
    def choice(action: Action, bars: list[Bar], disks: list[Disk]) -> Choice:
        after = board.regions(state.bars + bars, state.disks + disks, len(state.hands))
        changed = [region for region in after if region not in ring]
        return Choice(action, changed, board.scores(after))

    may_bar = rules.bars_left(state, seat) and rules.round_number(state) <= rules.LAST_BAR_ROUND
    gaps = board.open_gaps(state.bars) if may_bar else []
    return [
        *(choice(Play(card), [], [Disk(card, seat)]) for card in state.hands[seat]),
        *(choice(PlaceBar(gap), [Bar(gap, seat)], []) for gap in gaps),
    ]
