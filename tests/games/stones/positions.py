"""Small games among people, with only the cards that matter."""

from droom.engine import find_game
from droom.engine.playout import Playout
from droom.games.stones.clans.actions import PlaceBar, Play
from droom.games.stones.clans.board import Bar, Disk
from droom.games.stones.offerings.actions import Bid
from droom.games.stones.vigil.actions import Leave, Stay

GAMES = ["offerings", "clans", "vigil"]


def sit(game_id, seats=2, seed=0, **options):
    return Playout(find_game(game_id), [None] * seats, options, seed=seed)


def until_awaited(table):
    """Let the pauses pass."""
    while not table.match.awaited() and table.match.standings() is None:
        table.time_out()
    return table


def told(table, kind, viewer=None):
    return [event for event in table.events(viewer) if isinstance(event, kind)]


def offer(*cards, seats=2):
    table = sit("offerings", seats)
    table.state.cards[: len(cards)] = cards
    return table


def bid(table, *amounts):
    until_awaited(table)
    for seat, amount in enumerate(amounts):
        table.act(seat, Bid(amount))


def clans(*disks, hand=None, bars=(), seats=None, turns_left=None):
    """A game of Clans that seat 0 opens. Each of `disks` is the cards that one seat has played."""
    table = sit("clans", seats or max(2, len(disks)))
    state = table.state
    state.first_seat = 0
    state.disks = [Disk(card, seat) for seat, cards in enumerate(disks) for card in cards]
    state.bars += map(Bar, bars)
    state.hands[0] = hand or state.hands[0]
    if turns_left is not None:
        state.turns_taken = 8 * len(state.hands) - turns_left
    return table


def play_any_card(table):
    [seat] = table.match.awaited()
    table.act(seat, Play(table.view(seat).hand[0]))
    return seat


def bar(table, before):
    table.act(table.match.awaited()[0], PlaceBar(before))


def vigil(*cards, seats=2):
    return stack(sit("vigil", seats), *cards)


def stack(table, *cards):
    """Put cards on top of the vigil's deck, the first to be turned first."""
    deck = table.state.watch.deck
    deck[:] = [card for card in deck if card not in cards] + list(reversed(cards))
    return table


def choose(table, *leavers):
    """At the next choice these seats leave, and the rest stay."""
    for seat in until_awaited(table).match.awaited():
        table.act(seat, Leave() if seat in leavers else Stay())
