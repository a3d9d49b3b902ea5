"""Family-safe, and the host's one desk: names, texts and drawings to pass or to blank."""

from collections.abc import Collection, Iterable

import msgspec

from droom.engine import Refused
from droom.engine.works import Work, is_work, works_of_match
from droom.protocol.updates import ReviewItem
from droom.rooms import refusals
from droom.rooms.model.members import Name, Person
from droom.rooms.model.names import Names
from droom.rooms.model.room import Room

_MOST_TEXTS = 200
"""Listed at once. Older ones come up as these are dealt with."""


def switch(room: Room, on: bool, language: str | None) -> None:
    """Turning it off passes nothing: what waits goes on waiting."""
    state = room.state
    if on == state.family_safe:
        return
    if room.phase == "playing" and (room.game.user_content != "none" or room.game.holder):
        raise refusals.game_in_progress()
    state.family_safe, state.covered = on, state.matches
    state.language = language or state.language
    names = Names(state)
    for person in state.people:
        if on and person.name and person.id != state.owner:
            names.hold(person)
    state.rulings += 1


def require_fit(room: Room) -> None:
    for game in room.line_up.shown_games:
        if room.state.family_safe and game.user_content == "unknown":
            message = f"{game.title} does not say what it shows, so it is not family-safe."
            raise Refused("not_family_safe", message, game=game.title)


def waiting(room: Room) -> list[ReviewItem]:
    """The names, and then what was held as it was made for the present game, the newest first."""
    items = [
        ReviewItem(_name_id(person, person.name), "name", person.id, person.name.text)
        for person in room.state.people
        if person.name and person.name.given
    ]
    texts = 0
    for work in works_of_match(room.sheets, room.state.matches) if _holds_works(room) else ():
        if work.waits(room.sheets, family_safe=False):
            texts += work.kind == "text"
            if work.kind == "drawing" or texts <= _MOST_TEXTS:
                items.append(describe(room, work, work.sheet, work.authors[0]))
    return items


def _holds_works(room: Room) -> bool:
    state = room.state
    return state.play is not None and state.is_covered(state.matches)


def describe(room: Room, work: Work, sheet: str, author: int | None) -> ReviewItem:
    waits = work.waits(room.sheets, room.state.is_covered(work.match))
    if work.kind == "drawing":
        return ReviewItem(work.id, "drawing", author, sheet=sheet, waits=waits)
    text = msgspec.json.decode(room.sheets.encoded(work.sheet)[0])
    return ReviewItem(work.id, "text", author, text, waits=waits)


def allow(room: Room, ids: Collection[str]) -> None:
    """An id that is no longer current passes nothing."""
    for _, name in _names(room, ids):
        name.given = None
    room.new_step().works.allow(work.mark for work in _works(room, ids))
    room.state.rulings += 1


def blank(room: Room, ids: Collection[str]) -> None:
    names = Names(room.state)
    for person, _ in _names(room, ids):
        names.set(person, names.hold(person)).given = None
    for work in _works(room, ids):
        room.sheets.drop(work.sheet)
    room.state.rulings += 1


def _name_id(person: Person, name: Name) -> str:
    return f"n{person.id}-{name.edits}"


def _names(room: Room, ids: Iterable[str]) -> list[tuple[Person, Name]]:
    wanted = set(ids)
    return [(p, p.name) for p in room.state.people if p.name and _name_id(p, p.name) in wanted]


def _works(room: Room, ids: Iterable[str]) -> list[Work]:
    wanted = set(ids)
    sheets = [sheet for sheet in room.sheets.ids() if sheet[: sheet.find(".")] in wanted]
    return [work for work in map(Work.of, filter(is_work, sheets)) if work.kind != "draft"]
