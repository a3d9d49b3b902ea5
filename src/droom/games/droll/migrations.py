"""Bringing stored games up to today's format."""

from functools import cache
from typing import Any

from msgspec import Raw, json
from msgspec.structs import replace

from droom.engine import Step
from droom.games.droll.actions import Clear
from droom.games.droll.drawing import hand_in
from droom.games.droll.faces import FACES
from droom.games.droll.state import DrollState, Scoring, Share


def _from_first(state: dict[str, Any]) -> dict[str, Any]:
    state["sitters"] = ["here" if each == "person" else each for each in state["sitters"]]
    for die in state["dice"]:
        if die["landing"]:
            die["landing"]["colour"] = die["owner"]
    return state


def _from_second(state: dict[str, Any]) -> dict[str, Any]:
    state["options"].pop("party", None)
    if state["phase"]["type"] == "waiting":
        state["phase"]["type"] = "reviewing"
    state["unmigrated"] = {str(die["owner"]): die for die in state["dice"]}
    for die in state["dice"]:
        owner = die["owner"]
        die["shares"] = [{"artist": owner, "size": FACES, "draft": die["draft"]}]
        die["guesses"] = [None if by == owner else text for by, text in enumerate(die["guesses"])]
        if die["landing"]:
            die["landing"]["artists"] = [owner] * FACES
    return state


FROM_FORMAT = {1: _from_first, 2: _from_second}


def adopt(state: DrollState, step: Step) -> None:
    """Turn the drawings and guesses that the first two formats held inline into works."""
    if state.unmigrated is None:
        return
    works, sheets = step.works, step.sheets

    # A die that is both on the table and in the gallery has the same works in each.
    @cache
    def face_mark(turn: int, owner: int, lines: bytes) -> object:
        mark = "" if lines == b"[]" else works.add(owner, "drawing", Raw(lines))
        works.allow([mark] if state.family_safe else [])
        return mark or []

    def rewrite(sheet: str, entries: list[Any]) -> str:
        sheets.drop(sheet)
        sheet = sheets.new_id()
        for entry in entries:
            sheets.append(sheet, entry)
        return sheet

    def text_mark(seat: int, text: str) -> str:
        return text and works.add(seat, "text", text)

    exhibits = sheets.read(state.gallery, dict[str, Any])
    for each in exhibits:
        turn, owner = each["turn"], each["owner"]
        each["colour"] = owner if each.get("colour") is None else each["colour"]
        each["artists"] = [owner] * FACES
        each["faces"] = [face_mark(turn, owner, json.encode(face)) for face in each["faces"]]
        # A family-safe gallery has only right guesses, each written as the theme.
        for answer in () if state.family_safe else each["answers"]:
            answer["text"] = text_mark(answer["guesser"], answer["text"])
    state.gallery = rewrite(state.gallery, exhibits)

    for die in state.dice:
        die.guesses = [text and works.add(by, "draft", text) for by, text in enumerate(die.guesses)]
        if lie := die.landing:
            visible, bottom = (
                rewrite(sheet, [face_mark(state.turn, die.owner, f) for f in sheets.encoded(sheet)])
                for sheet in (lie.visible, lie.bottom)
            )
            die.landing = replace(lie, visible=visible, bottom=bottom)
        else:
            _adopt_draft(die.shares[0], state.unmigrated[die.owner], step)
    if isinstance(phase := state.phase, Scoring):
        theme = state.table[phase.position].theme.text
        phase.answers = [
            replace(each, text=theme)
            if state.family_safe and each.verdict == "yes"
            else replace(each, text=text_mark(each.guesser, each.text))
            for each in phase.answers
        ]
    state.unmigrated = None


def _adopt_draft(share: Share, stored: dict[str, Any], step: Step) -> None:
    edits = step.sheets.read(share.draft, Raw) + [Clear(face) for face in stored.get("blanked", ())]
    step.sheets.drop(share.draft)
    step.sheets.drop(stored.get("proof") or "")
    share.draft = step.works.new_sheet(share.artist)
    for edit in edits:
        step.sheets.append(share.draft, edit)
    if stored.get("inked") is not None:
        hand_in(share, step.works)
        step.works.allow(share.faces if stored["passed"] else [])
