"""The room's side of family-safe: the switch, and names that wait for the host."""

from collections.abc import Collection

from droom.engine import Refused, read_options
from droom.rooms.model import ledger, membership, names
from droom.rooms.model.room import Room


def switch(room: Room, on: bool, language: str) -> None:
    state = room.state
    if on == state.family_safe:
        return
    if room.phase == "playing" and _changes_the_game(room):
        raise Refused("game_in_progress", "That has to wait until the game is over.")
    state.family_safe, state.alias_language = on, names.alias_language(language)
    for member in state.members:
        member.alias = None
        if on and member.name and not (member.bot or member.no_device or member.id == state.owner):
            membership.hold_name(room, member)
    listed = ledger.people(room) if on else set()
    state.held_leavers = sorted(listed - room.members.keys())


def _changes_the_game(room: Room) -> bool:
    options = read_options(room.game.options_type, room.state.options)
    return room.game.user_content == "reviewed" or room.game.family_safe_options(options) != options


def allow_names(room: Room, member_id: int | None, read: Collection[str] | None) -> None:
    """`read` has the names that the host saw, so that none is changed under their finger."""
    chosen = room.state.members if member_id is None else [membership.find_member(room, member_id)]
    for member in chosen:
        if not member.gone and (read is None or member.name in read):
            member.alias = None
