"""Reading a stored room, and bringing one of an earlier format up to date as plain JSON.

What needs the games' own code is done after this, by `opening.reopen`.
"""

from typing import Any

import msgspec

from droom.engine import Refused, Sheets, find_game, unique_name
from droom.rooms.model import names
from droom.rooms.model.ledger import store_list
from droom.rooms.model.state import ROOM_FORMAT, Counters, State, encode
from droom.words.languages import given_name

Json = dict[str, Any]


def read_counters(stored: bytes) -> Counters:
    if msgspec.json.decode(stored)["format"] > ROOM_FORMAT:
        raise Refused("room_damaged", "This room was saved by a newer release of Droom.")
    return msgspec.json.decode(stored, type=Counters)


def read_state(stored: bytes, found: int, sheets: Sheets, saved_ms: int) -> State:
    if found < ROOM_FORMAT:
        old = msgspec.json.decode(stored)
        stored = encode(_from_2(_from_1(old) if found == 1 else old, sheets, saved_ms))
    return msgspec.json.decode(stored, type=State)


def _from_1(state: Json) -> Json:
    """The host was all the owner there was, and only the present game had an upload."""
    state["owner"] = state.get("host")
    if upload := state.pop("upload", None):
        state["uploads"] = {state["game"]: upload}
    for member in state.get("members", []):
        member["has_played"] = "match" in state and member["id"] in state["seats"]
    return state


def _from_2(state: Json, sheets: Sheets, saved_ms: int) -> Json:
    """A member was person, device and seat at once, and the ledger had the names of leavers."""
    members = {member["id"]: member for member in state.get("members", [])}
    state["language"] = state.get("alias_language", "en")
    state["choices"] = {**state.get("other_options", {}), state["game"]: state["options"]}
    if records := sheets.read(state.get("ledger") or "", Json):
        _add_leavers(state, members, records)
        state["started_ms"] = records[-1]["at_ms"]
        for record in records:
            for number in members.keys() & (each[0] for each in record["finishers"]):
                members[number].setdefault("played", set()).add(record["game"])
        state["ledger"] = store_list(sheets, state["ledger"], map(_record, records))
    if not state.get("owner"):
        # Everyone had left, or a family-safe room's owner had. Her link brings her back.
        state["owner"] = state["members_ever"] = state.get("members_ever", 0) + 1
        name = unique_name("Host", (each["name"] for each in members.values()), names.LONGEST_NAME)
        members[state["owner"]] = {"id": state["owner"], "name": name, "gone": True}
    state["host"] = state.get("host") or state["owner"]
    if deputy := state.get("deputy"):
        deputy["number"] = deputy["spell"]
    if "match" in state:
        state["play"] = _play(state, members)
    state["members"] = [_member(members[number], saved_ms) for number in sorted(members)]
    return state


def _add_leavers(state: Json, members: dict[int, Json], records: list[Json]) -> None:
    for number, name, bot, *_ in (each for r in reversed(records) for each in r["finishers"]):
        if name and not bot and number not in members:
            name = unique_name(name, (m["name"] for m in members.values()), names.LONGEST_NAME)
            members[number] = {"id": number, "name": name, "gone": True, "has_played": True}
            if number in state.get("held_leavers", ()):
                members[number]["alias"] = given_name(number, state["language"])


def _record(old: Json) -> Json:
    finishers = [
        ([member], place, points, False, (name, bot) if bot else None)
        for member, name, bot, place, points in old["finishers"]
    ]
    return {**old, "finishers": finishers, "archive": old.pop("keepsakes")}


def _play(state: Json, members: dict[int, Json]) -> Json:
    def seating(member: Json) -> Json:
        # A bot played for someone with no device. Only a tournament now has a use for them.
        is_bots = member.get("no_device") and find_game(state["game"]).holder is None
        return {
            "members": [member["id"]],
            "stand_in": "normal" if is_bots else member.get("stand_in"),
        }

    return {
        "match": state["match"],
        "options": state["options"],
        "seats": [seating(members[member]) for member in state["seats"]],
        "log_start": state.get("log_start", ()),
        "progress": "held" if state.get("holds_clock") else "played",
        "pause": "fault" if state.get("faulted") else "host" if state.get("paused") else None,
        "memories": state.get("memories", {}),
        "archive": state.get("keepsakes"),
    }


def _member(old: Json, saved_ms: int) -> Json:
    if old.get("bot"):
        return {**old, "type": "bot_member", "public_name": old["name"], "level": old["bot"]}
    is_only_claiming = old.get("claims") and not old.get("stays_if_refused")
    name = {"text": old["name"], "wanted": old.get("wanted_name"), "given": old.get("alias")}
    device = {"token": old.get("token"), "moved_from": old.get("old_token")}
    return {
        **old,
        "type": "person",
        "name": None if is_only_claiming or old.get("removed") else name,
        "where": _whereabouts(old, saved_ms),
        "devices": [{**device, "ticket": old.get("ticket")}] if old.get("token") else [],
        "past": "player" if old.get("has_played") else "guest",
    }


def _whereabouts(old: Json, saved_ms: int) -> Json:
    if old.get("link"):
        return {"type": "connected", "connection": old["link"]}
    flags = {
        "removed": "removed",
        "gone": "left",
        "no_device": "no_device",
        "expected_back": "dropped",
    }
    kind = next((kind for flag, kind in flags.items() if old.get(flag)), "away")
    return {"type": kind, "since_ms": old.get("away_since_ms", 0), "seen_ms": saved_ms}
