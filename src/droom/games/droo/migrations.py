"""Bringing a stored tournament, as plain JSON, from each earlier format to the next."""

from itertools import count
from typing import Any

from droom.engine import clean_text
from droom.games.droo.options import told_apart

Json = dict[str, Any]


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
            "all": [{**table, "stored": table["match"]} for table in tables],
            "watching": {seat: n for seat, n in enumerate(at) if seat not in tables[n]["seats"]},
        }
    return state


def _from_2(state: Json) -> Json:
    """Someone with no device was a bot. Where they are playing, a filler takes their chair."""
    by_name = {seat for seat in state.get("no_device", ()) if state["presence"][seat] != "gone"}
    for seat in by_name:
        state["presence"][seat] = "no_device"
    phase = state["phase"]
    if phase["type"] == "playing":
        tables, contest = phase["tables"], phase["contest"]
        contest["players"] = [None if seat in by_name else seat for seat in contest["players"]]
        # The other fillers keep their seats, under which the room has stored their memories.
        fillers = count(min(0, *(seat for t in tables["all"] for seat in t["seats"])) - 1, -1)
        for table, teams in zip(tables["all"], phase["teams"], strict=True):
            table["teams"] = teams
            table["seats"] = [next(fillers) if s in by_name else s for s in table["seats"]]
    return state


MIGRATIONS = {1: _from_1, 2: _from_2}
