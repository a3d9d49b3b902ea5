"""Cards from the deck and from the host's list, none twice while another is left."""

from bisect import insort
from collections import Counter
from collections.abc import Collection
from random import Random
from typing import TypeAlias

from droom.engine import Step
from droom.games.droll.doodles.clues import clue_lists
from droom.games.droll.state import DrollState
from droom.games.droll.words import deck
from droom.games.droll.words.easy import easy_themes
from droom.words.theme import Theme

Card: TypeAlias = tuple[Theme, ...]


class Pile:
    """Some numbers: first the least used in this game, then those new to the room."""

    def __init__(
        self,
        numbers: range,
        used_in_game: list[int],
        used_in_room: list[int],
        rng: Random,
        seen: Collection[int] = (),
    ) -> None:
        self._numbers = numbers
        self._used_in_game, self._used_in_room, self._rng = used_in_game, used_in_room, rng
        uses, in_room, seen = Counter(used_in_game), set(used_in_room), set(seen)
        self._order = sorted(
            (uses[number], number in in_room, number in seen, rng.random(), number)
            for number in numbers
        )

    @property
    def has_unused(self) -> bool:
        return bool(self._order) and self._order[0][0] == 0

    def take(self, had: Collection[int] = (), beside: Collection[int] = ()) -> int:
        """The first that is not one of `had`, or failing that not one of `beside`."""
        places = range(len(self._order))
        choices = (at for shun in (had, beside) for at in places if self._order[at][-1] not in shun)
        uses, *_, number = self._order.pop(next(choices, 0))
        insort(self._order, (uses + 1, True, True, self._rng.random(), number))
        if number in self._used_in_room:
            # The room has used this pile up, so it is shuffled again.
            self._used_in_room[:] = [
                used for used in self._used_in_room if used not in self._numbers
            ]
        self._used_in_room.append(number)
        self._used_in_game.append(number)
        return number


def deal(state: DrollState, crews: list[list[int]], step: Step) -> list[Card]:
    """A card for each crew. People get the host's themes first; bots know only the deck."""
    options, dealt = state.options, state.dealt
    note = step.notes.setdefault("droll", {"cards": [], "pack": None, "pack_themes": []})
    own: list[Theme] = []
    if dealt.pack is not None:
        [own] = step.sheets.read(dealt.pack, list[Theme])
        if note["pack"] != dealt.pack:
            note.update(pack=dealt.pack, pack_themes=[])

    in_deck = deck(options.language)
    # The cards that bots know come first. The easy ones are numbered on from the last.
    built_in = [*in_deck, *(in_deck[place] for place in easy_themes())]
    if options.easy:
        playable = range(len(in_deck) // 2, len(built_in) // 2)
    else:
        playable = range(len(clue_lists() if "bot" in state.sitters else in_deck) // 2)
    # A room's own luck is too slow to shuffle thousands of themes.
    rng = Random(step.rng.getrandbits(128))
    deck_pile = Pile(playable, dealt.cards, note["cards"], rng, options.seen_cards)
    own_pile = Pile(range(len(own)), dealt.pack_themes, note["pack_themes"], rng)

    # Crews have no time to agree on one of two.
    sides = 2 if all(len(crew) == 1 for crew in crews) else 1
    cards: list[Card] = [()] * len(crews)
    # In a random order, so that no seat is always the one that a short list leaves out.
    for at in rng.sample(range(len(crews)), len(crews)):
        people = [seat for seat in crews[at] if state.sitters[seat] != "bot"]
        numbers: list[int] = []
        for _ in range(sides):
            if people and (options.own_themes_only or own_pile.has_unused):
                held = [dealt.held.setdefault(seat, []) for seat in people]
                numbers.append(own_pile.take(set().union(*held), beside=numbers))
                for had in held:
                    had.append(numbers[-1])
        themes = [own[number] for number in numbers]
        if len(themes) < sides:
            number = deck_pile.take()
            both = built_in[2 * number : 2 * number + 2]
            themes += both if sides == 2 else [rng.choice(both)]
        cards[at] = tuple(themes[:sides])
    return cards
