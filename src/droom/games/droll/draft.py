"""A share of a die before the roll: its artist's edits, and the faces that they make."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec import Raw, Struct, json

from droom.games.droll.actions import Clear, Copy, Erase, Undo
from droom.games.droll.faces import FACES


class _Stroke(Struct, tag_field="type", tag="stroke", gc=False):
    """A stored stroke. Its points stay JSON: reading them would be most of a roll's work."""

    face: int
    points: Raw
    continues: bool = False


_Change: TypeAlias = _Stroke | Erase | Clear | Copy
_History: TypeAlias = list[tuple[_Change, int]]
"""The changes that made a face, each with the number of lines that it left."""

_READER = json.Decoder(list[_Change | Undo])


class Draft:
    """Six faces, as the entries of a draft's sheet leave them. Each face has its own undo."""

    def __init__(self, entries: Sequence[bytes]) -> None:
        self._done: list[_History] = [[] for _ in range(FACES)]
        # The source's edits and not its lines, or every copy that was undone would cost a replay.
        self._copied: _History = []
        self._copy_at: tuple[int, int] | None = None
        for edit in _READER.decode(_array(entries)):
            # Nearly all are strokes, and a roll reads thousands, so they cost no call.
            if type(edit) is _Stroke:
                done = self._done[edit.face]
                lines = done[-1][1] if done else 0
                done.append((edit, lines if edit.continues and lines else lines + 1))
            elif isinstance(edit, Undo):
                self._undo(edit.face)
            else:
                self._make(edit)

    @property
    def copy_used(self) -> bool:
        """A copy is given back when it is undone, or its face is wiped clean."""
        if self._copy_at is None:
            return False
        face, at = self._copy_at
        return all(lines for _, lines in self._done[face][at:])

    def count_lines(self, face: int) -> int:
        return self._done[face][-1][1] if self._done[face] else 0

    def face(self, number: int) -> Raw:
        return Raw(_array(self._replay(self._done[number])))

    def _make(self, edit: _Change) -> None:
        lines = self.count_lines(edit.face)
        match edit:
            case Erase():
                lines -= len({at for at in edit.lines if at < lines})
            case Clear():
                lines = 0
            case Copy():
                self._forget_wiped_copy()
                self._copied = list(self._done[edit.source])
                self._copy_at = edit.face, len(self._done[edit.face])
                lines = self.count_lines(edit.source)
        self._done[edit.face].append((edit, lines))

    def _forget_wiped_copy(self) -> None:
        """Otherwise an undo could bring it back beside the new one."""
        if self._copy_at:
            face, at = self._copy_at
            done = self._done[face]
            wiped = next(later for later in range(at, len(done)) if not done[later][1])
            del done[: wiped + 1]

    def _undo(self, face: int) -> None:
        done = self._done[face]
        while done:
            edit, _ = done.pop()
            if self._copy_at == (face, len(done)):
                self._copy_at = None
            if not (isinstance(edit, _Stroke) and edit.continues):
                return

    def _replay(self, history: _History) -> list[bytearray]:
        """Each line, as JSON."""
        lines: list[bytearray] = []
        for edit, count in history:
            if type(edit) is _Stroke:
                if count > len(lines):
                    lines.append(bytearray(edit.points))
                else:
                    lines[-1][-1:] = b"," + memoryview(edit.points)[1:]
            elif isinstance(edit, Erase):
                for at in sorted(set(edit.lines), reverse=True):
                    del lines[at : at + 1]
            else:
                lines = self._replay(self._copied) if isinstance(edit, Copy) else []
        return lines


def _array(items: Iterable[bytes | bytearray]) -> bytes:
    return b"[%b]" % b",".join(items)
