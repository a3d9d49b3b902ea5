"""What a seat can work out about the cards it cannot see, from what it has been told."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from droom.games.drumbl import events
from droom.games.drumbl.cards import CARDS, COLOURS, Colour, new_deck
from droom.games.drumbl.view import DrumblView

SUITS: tuple[Colour | None, ...] = (*COLOURS, None)
"""The colours, then the wilds."""


class Reading(Struct, array_like=True):
    """What is known of one hand. It travels with the hand when hands change places."""

    known: list[str]
    unknown: int
    could_be: list[int]
    """For each suit, how many of the unknown cards might belong to it."""

    @classmethod
    def blind(cls, count: int) -> "Reading":
        return cls([], count, [count] * len(SUITS))

    def lacks(self, suit: Colour | None) -> None:
        self.could_be[SUITS.index(suit)] = 0

    def gain(self, count: int) -> None:
        self.unknown += count
        self.could_be = [cards + count for cards in self.could_be]

    def lose(self, name: str) -> None:
        if name in self.known:
            self.known.remove(name)
            return
        self.unknown = max(0, self.unknown - 1)
        self.could_be[SUITS.index(CARDS[name].colour)] -= 1
        self.could_be = [max(0, min(cards, self.unknown)) for cards in self.could_be]


class Memory(Struct):
    hands: list[Reading] = []
    pile: list[str] = []
    sought: Colour | None = None
    """The colour that the player on turn would play if they had it."""

    def note(self, view: DrumblView, told: Iterable[events.Event]) -> None:
        if self.hands:
            for event in told:
                self._note_event(event)
        else:
            self._forget(view)
        for seat, count in enumerate(view.counts):
            reading = self.hands[seat]
            if seat == view.seat:
                self.hands[seat] = Reading(list(view.hand), 0, [0] * len(SUITS))
            elif len(reading.known) + reading.unknown != count:
                self.hands[seat] = Reading.blind(count)
        self.sought = view.demand.colour if view.demand else view.colour

    def _forget(self, view: DrumblView) -> None:
        self.hands = [Reading.blind(count) for count in view.counts]
        self.pile = [view.top]

    def _note_event(self, event: events.Event) -> None:
        hands = self.hands
        match event:
            case events.Played():
                for name in (*event.thrown, event.card):
                    hands[event.seat].lose(name)
                    self.pile.append(name)
            case events.Drew(cards=None):
                self._note_draw(hands[event.seat], event)
            case events.Drew(cards=list(cards)):
                hands[event.seat].known += cards
            case events.Swapped():
                hands[event.seat], hands[event.target] = hands[event.target], hands[event.seat]
            case events.Rotated(seats=seats):
                given = [hands[seat] for seat in seats]
                for seat, reading in zip([*seats[1:], seats[0]], given, strict=True):
                    hands[seat] = reading
            case events.Reshuffled():
                del self.pile[:-1]
            case events.Dealt():
                self.hands = [Reading.blind(0) for _ in hands]
                self.pile = [event.top]

    def _note_draw(self, reading: Reading, draw: events.Drew) -> None:
        """Whoever draws instead of playing probably has neither the colour sought nor a wild."""
        reading.gain(draw.count)
        if draw.reason != "bill":
            reading.lacks(None)
            if self.sought:
                reading.lacks(self.sought)


class Odds:
    """The chances that other hands hold given cards, for one decision."""

    def __init__(self, memory: Memory, view: DrumblView) -> None:
        self._hands = memory.hands or [Reading.blind(count) for count in view.counts]
        unseen = Counter(new_deck(len(view.counts), knockout=view.mode == "knockout"))
        unseen.subtract([*memory.pile, *view.hand])
        for seat, reading in enumerate(self._hands):
            if seat != view.seat:
                unseen.subtract(reading.known)
        self._unseen = +unseen
        self._total = self._unseen.total() or 1
        self._chances: dict[tuple[int, frozenset[str]], float] = {}

    def share(self, cards: frozenset[str]) -> float:
        """The chance that a card from the deck is one of these."""
        return sum(self._unseen.get(name, 0) for name in cards) / self._total

    def holds(self, seat: int, cards: frozenset[str]) -> float:
        """The chance that a seat holds at least one of these."""
        if (seat, cards) not in self._chances:
            self._chances[seat, cards] = 1 - self._holds_none(self._hands[seat], cards)
        return self._chances[seat, cards]

    def _holds_none(self, reading: Reading, cards: frozenset[str]) -> float:
        if not cards.isdisjoint(reading.known):
            return 0
        copies = dict.fromkeys(SUITS, 0)
        for name in cards:
            copies[CARDS[name].colour] += self._unseen.get(name, 0)
        chance = 1.0
        for count, tries in zip(copies.values(), reading.could_be, strict=True):
            chance *= (1 - count / self._total) ** tries
        return chance
