"""Putting a game in any position into a running server, for states that play seldom reaches."""

import sqlite3
import time
from contextlib import closing

from droom.protocol.http import NewRoom
from droom.rooms.codes import new_code
from droom.rooms.model import membership
from droom.rooms.model.job import Job
from droom.rooms.model.members import BotMember
from droom.rooms.model.opening import open_room
from droom.rooms.model.options import as_json
from droom.rooms.model.state import LogMark, Play, Seating
from droom.rooms.model.tokens import new_token


def plant(server, playout, names, options=None):
    """Store a room that holds the playout's game. Returns its code and each seat's token.

    Seats that have a bot in the playout get a `normal` bot, and the token None.
    """
    tokens = [None if seat in playout.bots else new_token() for seat in range(len(names))]
    asked = NewRoom("-", playout.game.id, options or {})
    room = open_room(asked, "", pace=0, store_ms=0, calendar_ms=round(time.time() * 1000))

    def arrange(room):
        state = room.state
        state.members, state.members_ever = [], 0
        for name, token in zip(names, tokens, strict=True):
            person = membership.add_person(room, name, token)
            person.past = "player"
            if token is None:
                state.members[-1] = BotMember(person.id, name, "normal")
        if not state.people:
            membership.add_person(room, "Host", new_token()).out = True
        state.owner = state.host = state.people[0].id
        room.index()
        seats = [Seating([seat + 1]) for seat in range(len(names))]
        state.play = Play(playout.match, as_json(room.line_up.options), seats, LogMark(), "played")
        state.matches, state.notes = 1, playout.notes
        room.now_ms, room.sheets.issued = playout.now_ms, playout.sheets.issued
        room.index()

    Job(arrange).run(room, store_ms=0)
    write = room.unsaved()
    entries = [
        (id_, entry) for id_ in playout.sheets.ids() for entry in playout.sheets.encoded(id_)
    ]
    with closing(sqlite3.connect(server.database)) as database, database:
        taken = {code for (code,) in database.execute("SELECT code FROM rooms")}
        code = next(code for code in iter(new_code, None) if code not in taken)
        database.execute(
            "INSERT INTO rooms (code, version, saved_ms, lasting, opener, entry_bytes, head, body)"
            " VALUES (?, 1, ?, 0, '', 0, ?, ?)",
            (code, 2**50, write.counters, write.state),
        )
        database.executemany(
            "INSERT INTO sheets (code, version, position, sheet, entry) VALUES (?, 1, ?, ?, ?)",
            [(code, position, *entry) for position, entry in enumerate(entries)],
        )
    return code, tokens
