"""Cards from the deck and from the host's pack, none of them twice."""

from random import Random
from typing import TypeAlias

from droom.engine import Step
from droom.games.droll.state import DrollState
from droom.games.droll.words import Theme, deck

Card: TypeAlias = tuple[Theme, Theme]


def deal(state: DrollState, seats: list[int], step: Step) -> list[Card]:
    """A card for each seat. People get the host's themes while they last; bots know the deck."""
    note = step.notes.setdefault("droll", {"cards": [], "pack": None, "pack_themes": []})
    pack: list[Theme] = []
    if state.dealt.pack is not None:
        [pack] = step.sheets.read(state.dealt.pack, list[Theme])
        if note["pack"] != state.dealt.pack:
            note.update(pack=state.dealt.pack, pack_themes=[])

    built_in = deck(state.options.language)
    cards: dict[int, Card] = {}
    # In a random order, so that no seat is always the one that a short pack leaves out.
    for seat in step.rng.sample(seats, len(seats)):
        themes: list[Theme] = []
        wants_pack = state.sitters[seat] != "bot"
        while wants_pack and len(themes) < 2 and len(state.dealt.pack_themes) < len(pack):
            number = _take(len(pack), state.dealt.pack_themes, note["pack_themes"], step.rng)
            themes.append(pack[number])
        if len(themes) < 2:
            number = _take(len(built_in) // 2, state.dealt.cards, note["cards"], step.rng)
            themes += built_in[2 * number : 2 * number + 2]
        cards[seat] = themes[0], themes[1]
    return [cards[seat] for seat in seats]


def _take(count: int, used_in_game: list[int], used_in_room: list[int], rng: Random) -> int:
    """One of `count` numbers that is new to this game and, until none is left, to the room."""
    unused = set(range(count)).difference(used_in_game)
    if unused.issubset(used_in_room):
        used_in_room.clear()
    number = rng.choice(sorted(unused.difference(used_in_room)))
    used_in_game.append(number)
    used_in_room.append(number)
    return number
