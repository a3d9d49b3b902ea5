"""A die before the roll: the list of its owner's edits, and the faces that they make."""

from collections.abc import Iterable

from droom.games.droll.actions import Clear, Copy, Edit, Erase, Stroke, Undo
from droom.games.droll.faces import FACES, Face


class Draft:
    """Six faces, as a list of edits leaves them. Each face has its own undo."""

    def __init__(self, edits: Iterable[Edit]) -> None:
        self._done: list[list[Edit]] = [[] for _ in range(FACES)]
        # The source's edits and not its lines, or every copy that was undone would cost a replay.
        self._copied: list[Edit] = []
        for edit in edits:
            if isinstance(edit, Undo):
                del self._done[edit.face][self._start_of_last(edit.face) :]
                continue
            if isinstance(edit, Copy):
                self._copied = list(self._done[edit.source])
            self._done[edit.face].append(edit)

    @property
    def copy_used(self) -> bool:
        return any(isinstance(edit, Copy) for done in self._done for edit in done)

    def face(self, number: int) -> Face:
        return self._replay(self._done[number])

    def _replay(self, edits: Iterable[Edit]) -> Face:
        lines: Face = []
        for edit in edits:
            match edit:
                case Stroke(continues=True) if lines:
                    lines[-1].extend(edit.points)
                case Stroke():
                    lines.append(list(edit.points))
                case Erase():
                    for at in sorted(set(edit.lines), reverse=True):
                        del lines[at : at + 1]
                case Clear():
                    lines = []
                case Copy():
                    lines = self._replay(self._copied)
        return lines

    def _start_of_last(self, face: int) -> int:
        done = self._done[face]
        for at in reversed(range(len(done))):
            edit = done[at]
            if not (isinstance(edit, Stroke) and edit.continues):
                return at
        return 0
