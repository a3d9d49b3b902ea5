"""Trying things on a copy of a game, so that the real one goes on undisturbed."""

import copy
from collections.abc import Callable
from random import Random
from typing import Any

import msgspec

from droom.engine import Match, Roster, Sheets, Viewer
from droom.engine.playout import Playout
from droom.engine.sheets import SheetChange
from droom.engine.step import events_for

encode = msgspec.json.encode


def require(holds: object, broken: str | Callable[[], str]) -> None:
    if not holds:
        raise AssertionError(broken if isinstance(broken, str) else broken())


def round_trip(match: Match) -> Match:
    stored = encode(match)
    restored = msgspec.json.decode(stored, type=Match)
    require(
        restored == match and encode(restored) == stored,
        lambda: f"the state changed on its way through JSON:\n{match}\n{restored}",
    )
    return restored


def require_ended(match: Match, roster: Roster) -> None:
    standings = match.standings() or []
    require(len(standings) == len(roster), "standings need one place a seat")
    require(min(standings) == 1, "someone must come first")
    require(not match.awaited(), "a finished game awaits nobody")
    require(not match.deadline(roster), "a finished game has no deadline")


class Trial:
    """A copy of a playout that can take one step. Two trials of one playout have the same luck."""

    def __init__(self, playout: Playout) -> None:
        self.match = msgspec.json.decode(encode(playout.match), type=Match)
        self.step = msgspec.structs.replace(
            playout.new_step(),
            rng=Random(playout.moves),
            sheets=Sheets(playout.sheets.issued),
            notes=copy.deepcopy(playout.notes),
        )
        for sheet in playout.sheets.ids():
            for entry in playout.sheets.encoded(sheet):
                self.step.sheets.apply(SheetChange(sheet, entry))

    def take(self, move: tuple[int, Any] | None) -> None:
        """Make a move as it would come off the wire; None lets the time run out."""
        if move is not None:
            self.match.apply(move[0], msgspec.json.decode(encode(move[1])), self.step)
        elif deadline := self.match.deadline(self.step.roster):
            self.step.now_ms = max(self.step.now_ms, deadline.at_ms)
            self.match.on_deadline(self.step)

    def sent(self, viewer: Viewer, value: Any) -> bytes:
        return self.step.reader(viewer.seat, viewer.role == "host").fill(encode(value))

    def told_to(self, viewer: Viewer) -> bytes:
        return self.sent(viewer, events_for(viewer.seat, self.step.told))

    def shown_to(self, viewer: Viewer) -> bytes:
        """All that a room would send this viewer, apart from events."""
        match, view = self.match, self.match.view(viewer)
        shown = {
            "view": view,
            "prompt": None if viewer.seat is None else match.prompt(viewer.seat),
            "awaited": viewer.seat in match.awaited(),
            "deadline": match.deadline_shown(self.step.roster, viewer),
            "sheets": [len(self.step.sheets.encoded(sheet)) for sheet in match.game.sheets(view)],
        }
        return self.sent(viewer, shown)
