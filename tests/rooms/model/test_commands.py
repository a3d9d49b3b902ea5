from functools import cache
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from droom.engine import Refused, Viewer, installed_games
from droom.protocol.commands import AnyCommand
from droom.protocol.http import NewRoom
from droom.rooms.model import access, commands, lobby, membership, play
from droom.rooms.model.descriptions import room_info
from droom.rooms.model.job import Job
from droom.rooms.model.opening import open_room
from droom.rooms.model.room import Room
from droom.rooms.model.state import encode
from droom.store import Stored
from tests.rooms.scenes import DRAW, NAMES
from tests.rooms.world import by_turn, settle
from tests.support.arbitrary import shaped_like
from tests.support.offline import take_a_turn

GAMES = list(installed_games())


@pytest.fixture
async def table(world):
    return by_turn(await world.party(start=True))


def arrive(room):
    room.state.key = b"seeded"
    for name in ("Bo", "Cy"):
        membership.join(room, name, name)
    for person in room.state.people:
        membership.connect(room, person, f"node.{person.id}")


def reopen(stored):
    return Room("KQTM", stored, pace=1)


def snapshot(room):
    ids = room.sheets.ids()
    entries = [(sheet, entry) for sheet in ids for entry in room.sheets.encoded(sheet)]
    return Stored(1, encode(room.counters), encode(room.state), entries, ids, [], 0)


@cache
def positions(game_id):
    """The lobby, and stored positions from all through a game."""
    room = open_room(NewRoom("Ann", game_id), "Ann", pace=1, store_ms=0, calendar_ms=0)
    Job(arrive).run(room, 0)
    found = [snapshot(room)]
    Job(lobby.start).run(room, 0)
    rng = Random(1)
    while room.phase == "playing" and len(found) < 400:
        found.append(snapshot(room))
        take_a_turn(room, rng)
    return [*found, snapshot(room)]


def some_position(game_id, data):
    stored = positions(game_id)
    return reopen(stored[data.draw(st.integers(0, len(stored) - 1))])


def check(room, member_id, message):
    """A room either accepts it and stays sound, or refuses it and is unchanged."""
    before = snapshot(room)
    try:
        command = msgspec.json.decode(encode(message), type=AnyCommand)
        store_ms = room.counters.store_ms
        job = Job(
            lambda r: commands.carry_out(r, access.authenticate(r, NAMES[member_id - 1]), command)
        )
        job.run(room, store_ms)
    except (Refused, msgspec.ValidationError):
        assert snapshot(room) == before
        return
    again = reopen(snapshot(room))
    assert encode(room_info(again)) == encode(room_info(room))
    if again.runner:
        match = again.runner.match
        for seat in (None, *range(len(again.roster))):
            encode(match.view(Viewer.at(seat)))
        assert match.standings() or match.awaited() or match.deadline(again.roster)


async def test_a_resend_changes_nothing_and_gets_the_current_update(world, table):
    mover, other = table
    command = {"id": 50, "prompt": mover.update["prompt"], "action": DRAW}
    await mover.do("act", **command)
    before, heard = await world.stored(), (len(mover.received), len(other.received))
    await mover.do("act", **command)
    await mover.do("act", **command | {"id": 49})
    assert await world.stored() == before
    assert (len(mover.received), len(other.received)) == (heard[0] + 2, heard[1])
    assert (mover.update["ack"], len(mover.view["hand"])) == (50, 8)


async def test_two_quick_taps_on_the_deck_draw_once(table):
    mover, _ = table
    for command_id in (10, 11):
        mover.submit("act", id=command_id, prompt=mover.update["prompt"], action=DRAW)
    await settle()
    assert mover.received[-1]["code"] in ("stale_prompt", "not_your_turn")
    assert (mover.update["ack"], len(mover.view["hand"])) == (10, 8)


@pytest.mark.parametrize(
    ("who", "prompt_offset", "action", "code"),
    [
        (1, 0, DRAW, "not_your_turn"),
        (0, 1, DRAW, "stale_prompt"),
        (0, 0, {"type": "dance"}, "bad_action"),
        (0, 0, {"type": "play", "card": 7}, "bad_action"),
    ],
)
async def test_a_refusal_changes_nothing_and_tells_nobody_else(
    world, table, who, prompt_offset, action, code
):
    before, heard = await world.stored(), len(table[1 - who].received)
    prompt = table[0].update["prompt"] + prompt_offset
    assert await table[who].attempt("act", prompt=prompt, action=action) == code
    assert (await world.stored(), len(table[1 - who].received)) == (before, heard)


async def test_a_refusal_does_not_undo_the_command_before_it_in_the_same_commit(table):
    mover, other = table
    mover.submit("act", prompt=mover.update["prompt"], action=DRAW)
    other.submit("rename", name=" ")
    await settle()
    assert (other.received[-1]["code"], sum(other.view["counts"])) == ("name_empty", 15)


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        *((name, {}) for name in ("start", "end", "pause", "lock", "add_bot", "configure")),
        *((name, {"member": 1}) for name in ("remove", "make_host", "stand_in", "approve")),
        ("set_clocks", {"clocks": "off"}),
    ],
)
async def test_only_the_host_gives_host_commands(world, command, fields):
    _, bo = await world.party()
    before = await world.stored()
    assert await bo.attempt(command, **fields) == "not_host"
    assert await world.stored() == before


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
