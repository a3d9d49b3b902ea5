"""Games that earlier releases stored, with their drawings and guesses inline."""

import json
import lzma
import sqlite3
from contextlib import closing
from copy import deepcopy
from functools import cache
from pathlib import Path

import msgspec
import pytest

from droom.engine import Match, Sheets
from droom.engine.sheets import SheetChange
from droom.engine.works import is_work
from tests.games.droll.table import Table


@cache
def stored_games(release):
    """Each game of Droll as JSON, with its room's sheets."""
    packed = Path(__file__).parents[2] / "frozen" / release / "rooms.sqlite3.xz"
    with closing(sqlite3.connect(":memory:")) as database:
        file = lzma.decompress(packed.read_bytes())
        # These two bytes ask for a write-ahead log, which a database in memory cannot have.
        database.deserialize(file[:18] + b"\1\1" + file[20:])
        rooms = {
            code: json.loads(body)
            for code, body in database.execute("SELECT code, body FROM rooms ORDER BY code")
        }
        query = "SELECT sheet, entry FROM sheets WHERE code = ? ORDER BY version, position"
        return [
            (room["match"], database.execute(query, [code]).fetchall())
            for code, room in rooms.items()
            if room["game"] == "droll" and room.get("match")
        ]


def opened(match, entries):
    table = Table(4, family_safe=match["state"].get("family_safe", False))
    table.match, table.sheets = msgspec.json.decode(json.dumps(match), type=Match), Sheets(9999)
    for entry in entries:
        table.sheets.apply(SheetChange(*entry))
    return table


def shown(table, seat):
    """All the lines and guesses that a seat is sent, without the names of their sheets."""
    view, sheets = table.view(seat), table.seen_by(seat)
    exhibits = sheets.pop(view.gallery, [])
    hung = [(each["faces"], each["answers"]) for each in exhibits]
    guesses = [die.guess for die in view.dice], view.showing and view.showing.answers
    return [*sheets.values()], hung, guesses


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_all_that_was_drawn_and_guessed_is_still_shown_and_the_game_goes_on(release):
    phases = set()
    for game in stored_games(release):
        table = opened(*game)
        before = [shown(table, seat) for seat in range(4)]
        table.reconnect(0)
        assert [shown(table, seat) for seat in range(4)] == before
        phases.add(table.phase)
        while table.phase != "finished":
            (table.allow if table.waiting() else table.time_out)()
        [gallery] = table.seen_by(None).values()
        assert [each["colour"] for each in gallery] == [0, 1, 2, 3] * 4
    assert phases >= {"choosing", "drawing", "guessing", "scoring", "finished"}


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_removing_people_now_erases_it_all(release):
    for game in stored_games(release):
        table = opened(*game)
        table.reconnect(0)
        for seat in range(4):
            table.leave(seat, removed=True)
        assert not [sheet for sheet in table.sheets.ids() if is_work(sheet)]
        [gallery] = table.skip_to("finished").seen_by(None).values()
        for exhibit in gallery:
            assert not any([*exhibit["faces"], *(each["text"] for each in exhibit["answers"])])


def test_the_host_s_passes_and_blanks_stand():
    match, entries = deepcopy(stored_games("1.1.0")[-1])
    _, _, waiting, passed = match["state"]["dice"]
    assert (waiting["inked"], passed["inked"]) == ([0], [0, 1, 2, 3, 4])
    passed.update(passed=True, blanked=[1])
    table = opened(match, entries)
    table.reconnect(0)
    assert (table.phase, table.waiting()) == ("reviewing", table.state.dice[2].faces[:1])
    assert [face for face, mark in enumerate(table.state.dice[3].faces) if mark] == [0, 2, 3, 4]
