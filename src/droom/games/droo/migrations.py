"""Bringing a stored tournament, as plain JSON, from each earlier format to the next."""

from typing import Any

import msgspec

from droom.engine import Match, clean_text
from droom.games.droo.options import told_apart

Json = dict[str, Any]

_SEATS_A_TABLE = 1000
"""In format 1, a bot's negative seat spelt out its table and its seat there."""


def _table_from_1(number: int, table: Json) -> Json:
    """Bots keep their seats, under which the room has stored their memories."""
    match = msgspec.convert(table["match"], Match | None)
    extra_seats = match.game.extra_seats(match.state) if match else ()
    extras = {seat: -1 - number * _SEATS_A_TABLE - seat % _SEATS_A_TABLE for seat in extra_seats}
    kept = {name: table[name] for name in ("seats", "places", "clearing")}
    return {**kept, "stored": match, "extras": extras}


def _clean_names(state: Json) -> None:
    names = told_apart(team["name"] for team in state["teams"])
    for team, name in zip(state["teams"], names, strict=True):
        team["name"] = name
    contests = [part.get("contest") for part in (state["phase"], *state["results"])]
    offers = [*state["offers"], state["tiebreaker"], *(c["offer"] for c in contests if c)]
    for offer in filter(None, offers):
        offer["title"] = clean_text(offer["title"]) or "?"


def _from_1(state: Json) -> Json:
    _clean_names(state)
    phase = state["phase"]
    if phase["type"] == "playing":
        tables, at = phase["tables"], phase.pop("at")
        state["tables_laid"] = len(tables)
        phase["teams"] = [table["teams"] for table in tables]
        phase["tables"] = {
            "round": 0 if phase["contest"]["picker"] is None else len(state["results"]) + 1,
            "first_part": 1,
            "shown": next((n for n, table in enumerate(tables) if table["match"]), 0),
            "all": [_table_from_1(number, table) for number, table in enumerate(tables)],
            "watching": {seat: n for seat, n in enumerate(at) if seat not in tables[n]["seats"]},
        }
    return state


MIGRATIONS = {1: _from_1}
