"""Putting a game in any position into a running server, for states that play seldom reaches."""

import sqlite3
from contextlib import closing

from droom.rooms.codes import new_code
from droom.rooms.model import membership, seating
from droom.rooms.model.job import Job
from droom.rooms.model.room import Room
from droom.rooms.model.settling import settle
from droom.rooms.model.tokens import new_token


def plant(server, playout, names, options=None):
    """Store a room that holds the playout's game. Returns its code and each seat's token.

    Seats that have a bot in the playout get a `normal` bot, and the token None.
    """
    room = Room.new(playout.game.id, options or {}, pace=0)
    tokens = [None if seat in playout.bots else new_token() for seat in range(len(names))]

    def arrange(room):
        for name, token in zip(names, tokens, strict=True):
            member = membership.join(room, name, token or "")
            if token is None:
                member.bot, member.token = "normal", None
        settle(room)
        seating.note_start(room)
        room.state.match, room.state.matches, room.state.notes = playout.match, 1, playout.notes
        room.now_ms, room.sheets.issued = playout.now_ms, playout.sheets.issued

    Job(arrange).run(room, store_ms=0)
    write, code = room.unsaved(), new_code()
    entries = [
        (id_, entry) for id_ in playout.sheets.ids() for entry in playout.sheets.encoded(id_)
    ]
    with closing(sqlite3.connect(server.database)) as database, database:
        database.execute(
            "INSERT INTO rooms (code, version, saved_ms, head, body) VALUES (?, 1, ?, ?, ?)",
            (code, 2**50, write.counters, write.state),
        )
        database.executemany(
            "INSERT INTO sheets (code, version, position, sheet, entry) VALUES (?, 1, ?, ?, ?)",
            [(code, position, *entry) for position, entry in enumerate(entries)],
        )
    return code, tokens
