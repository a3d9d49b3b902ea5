"""Whatever is sent, a room either accepts it and stays sound, or refuses it and is unchanged."""

from functools import cache
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from droom.engine import Refused, installed_games
from droom.protocol.commands import AnyCommand
from droom.rooms.model import commands, membership, play
from droom.rooms.model.descriptions import room_info
from droom.rooms.model.job import Job
from droom.rooms.model.room import Room
from droom.rooms.model.state import encode
from droom.store import Stored
from tests.support.arbitrary import shaped_like
from tests.support.offline import take_a_turn

GAMES = list(installed_games())


def arrive(room):
    room.state.key = b"seeded"
    for name in ("Ann", "Bo", "Cy"):
        membership.join(room, name, name).connection = f"node.{name}"


def reopen(stored):
    return Room("KQTM", stored, pace=1)


def snapshot(room):
    ids = room.sheets.ids()
    entries = [(sheet, entry) for sheet in ids for entry in room.sheets.encoded(sheet)]
    return Stored(1, encode(room.counters), encode(room.state), entries, ids, [])


@cache
def positions(game_id):
    """The lobby, and stored positions from all through a game."""
    room = Room.new(game_id, {}, pace=1)
    Job(arrive).run(room, 0)
    found = [snapshot(room)]
    room.change(play.start, 0)
    rng = Random(1)
    while room.phase == "playing" and len(found) < 400:
        found.append(snapshot(room))
        take_a_turn(room, rng)
    return [*found, snapshot(room)]


def some_position(game_id, data):
    stored = positions(game_id)
    return reopen(stored[data.draw(st.integers(0, len(stored) - 1))])


def check(room, member_id, message):
    before = snapshot(room)
    try:
        command = msgspec.json.decode(encode(message), type=AnyCommand)
        store_ms = room.counters.store_ms
        job = Job(lambda r: commands.carry_out(r, membership.find_member(r, member_id), command))
        job.run(room, store_ms)
    except (Refused, msgspec.ValidationError):
        assert snapshot(room) == before
        return
    again = reopen(snapshot(room))
    assert encode(room_info(again)) == encode(room_info(room))
    if match := again.state.match:
        for viewer in (None, *range(len(again.roster))):
            encode(match.view(viewer))
        assert match.standings() or match.awaited() or match.deadline(again.roster)


@pytest.mark.parametrize("game_id", GAMES)
@settings(max_examples=30)
@given(data=st.data())
def test_any_commands(game_id, data):
    room = some_position(game_id, data)
    for number in range(1, 9):
        message = data.draw(shaped_like(AnyCommand)) | {"id": number}
        check(room, data.draw(st.sampled_from([1, 1, 1, 2])), message)


@pytest.mark.parametrize("game_id", GAMES)
@settings(max_examples=60)
@given(data=st.data())
def test_any_moves(game_id, data):
    room = some_position(game_id, data)
    for number in range(1, 6):
        seats = [seat for seat in range(3) if play.prompt(room, seat) is not None] or [0]
        seat = data.draw(st.sampled_from(seats))
        action = data.draw(shaped_like(room.game.action_type))
        message = {"type": "act", "id": number, "prompt": play.prompt(room, seat), "action": action}
        check(room, seat + 1, message)


@pytest.mark.parametrize("game_id", GAMES)
@settings(max_examples=40)
@given(data=st.data())
def test_any_options(game_id, data):
    room = reopen(positions(game_id)[0])
    for number in range(1, 7, 2):
        options = data.draw(shaped_like(room.game.options_type))
        chosen = dict(data.draw(st.permutations(list(options.items())))[:2])
        check(room, 1, {"type": "configure", "id": number, "options": chosen})
    check(room, 1, {"type": "start", "id": 99})
