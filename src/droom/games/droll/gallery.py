"""The sheet of every die that has been scored."""

from collections.abc import Callable, Collection
from typing import Generic, TypeVar

from msgspec import Raw, Struct
from msgspec.structs import replace

from droom.engine import Sheets
from droom.games.droll.state import Answer, DrollState

FaceT = TypeVar("FaceT")


class Exhibit(Struct, Generic[FaceT]):
    turn: int
    owner: int
    theme: str
    faces: list[FaceT]
    """The top, the four sides, the bottom."""
    answers: list[Answer]
    fouled: bool
    colour: int | None = None
    """None in a gallery of the first release, where it was the owner's seat."""


def rehang(
    state: DrollState, sheets: Sheets, revise: Callable[[Exhibit[Raw]], Exhibit[Raw] | None]
) -> None:
    """Change or take down exhibits. A sheet only grows, so a new one takes its place."""
    before = sheets.read(state.gallery, Exhibit[Raw])
    after = [revised for exhibit in before if (revised := revise(exhibit))]
    if after != before:
        sheets.drop(state.gallery)
        state.gallery = sheets.new_id()
        for exhibit in after:
            sheets.append(state.gallery, exhibit)


def without_erased(exhibit: Exhibit[Raw], erased: Collection[int]) -> Exhibit[Raw] | None:
    if exhibit.owner in erased:
        return None
    return replace(exhibit, answers=[a for a in exhibit.answers if a.guesser not in erased])
