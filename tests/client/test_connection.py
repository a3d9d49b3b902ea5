"""The client against a scripted server under a sub-path, for what real ones do only by chance."""

import asyncio
from contextlib import asynccontextmanager

import msgspec
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as LoopbackServer

from droom.client import connection, resume
from droom.engine import Bot, Refused, find_game
from droom.games.drumbl.actions import Draw
from droom.protocol.updates import FINAL_CLOSE, RoomInfo, Update
from droom.testing import Playout

ROOM = RoomInfo("KQTM", "drumbl", {}, [], "normal", False, False, False, 1, None, False)
VIEW = Playout(find_game("drumbl"), [None, None]).view(0)


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(connection, "_FIRST_PAUSE_SECONDS", 1e-9)


def update(**fields):
    asked = Update(1, 0, "playing", 7, None, VIEW, [], None, 1, 0, True, None, True, ROOM)
    return msgspec.to_builtins(asked) | fields


def won(**fields):
    return update(phase="finished", standings=[1, 2], prompt=None, awaited=False, **fields)


def refusal(code, command_id):
    return {"type": "refused", "id": command_id, "code": code, "message": code, "details": {}}


LISTEN = object()


@asynccontextmanager
async def scripted(*sockets, **details):
    """A player, and the commands it sent. A script has messages, `LISTEN` and close codes."""
    scripts, heard = iter(sockets), []

    async def serve(request):
        if (script := next(scripts, None)) is None:
            raise web.HTTPBadGateway
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        assert await socket.receive_json() == {"type": "hello", "protocol": 1, "token": "secret"}
        for line in script:
            if line is LISTEN:
                heard.append(await socket.receive_json())
            elif isinstance(line, int):
                await socket.close(code=line, message=b"evicted")
            else:
                await socket.send_json(line)
        heard.extend([frame.json() async for frame in socket])
        return socket

    app = web.Application()
    app.router.add_get("/party/api/rooms/KQTM/socket", serve)
    async with (
        LoopbackServer(app, host="127.0.0.1") as server,
        resume(str(server.make_url("/party/KQTM")), "secret", **details) as player,
    ):
        yield player, heard


class Drawer(Bot):
    seen: list = []

    def choose(self, view, context):
        return Draw()

    def observe(self, view, events):
        self.seen.append(events)


def draw(command_id, prompt=7):
    return {"type": "act", "id": command_id, "prompt": prompt, "action": {"type": "draw"}}


async def commands_in_a_win(*sockets, bot=None):
    async with scripted(*sockets) as (player, heard):
        assert await player.play(bot or Drawer(), pace=0) == 1
    return heard


async def test_a_move_that_was_not_stored_is_sent_again_under_the_same_id():
    heard = await commands_in_a_win(
        [update(ack=4), LISTEN, 1001], [update(ack=4), LISTEN, won(ack=5)]
    )
    assert heard == [draw(5), draw(5)]


async def test_a_move_whose_answer_was_lost_is_not_made_again():
    heard = await commands_in_a_win(
        [update(), LISTEN, 1001], [update(ack=1, prompt=8), LISTEN, won(ack=2)]
    )
    assert heard == [draw(1), draw(2, prompt=8)]


async def test_a_move_that_came_too_late_is_chosen_afresh():
    late = [update(), LISTEN, update(prompt=8), refusal("stale_prompt", 1), LISTEN, won(ack=2)]
    assert await commands_in_a_win(late) == [draw(1), draw(2, prompt=8)]


async def test_a_store_that_is_down_for_a_while_is_waited_for():
    heard = await commands_in_a_win(
        [update(), LISTEN, refusal("store_unavailable", 1), LISTEN, 1001],
        [refusal("store_unavailable", None), 1001],
        [update(), LISTEN, won(ack=1)],
    )
    assert heard == [draw(1)] * 3


async def test_unknown_fields_messages_and_events_are_passed_over():
    view = msgspec.to_builtins(VIEW) | {"weather": "fine"}
    newer = update(view=view, events=[{"type": "sneezed"}], mood="merry")
    bot = Drawer()
    await commands_in_a_win([{"type": "advert"}, newer, LISTEN, won(ack=1, view=view)], bot=bot)
    assert bot.seen == [[]]


async def test_a_bot_is_given_the_sheets_that_its_view_names_and_no_others(monkeypatch):
    class Reader(Drawer):
        def choose(self, view, context):
            self.seen = {id_: context.sheets.read(id_, int) for id_ in context.sheets.ids()}
            return Draw()

        def observe(self, view, events):
            pass

    monkeypatch.setattr(find_game("drumbl"), "sheets", lambda view: ["s2"])
    parts = [("s1", 0, [9]), ("s2", 0, [1, 2]), ("s2", 2, [3])]
    sheets = [{"type": "sheet", "id": id_, "start": at, "entries": new} for id_, at, new in parts]
    bot = Reader()
    await commands_in_a_win([*sheets, update(), LISTEN, won(ack=1)], bot=bot)
    assert bot.seen == {"s2": [1, 2, 3]}


async def test_a_watcher_waits_for_a_game_in_which_it_has_a_seat():
    watching = update(seat=None, prompt=None, awaited=False)
    script = [watching, won(seat=None), update(), LISTEN, won(ack=1)]
    assert await commands_in_a_win(script) == [draw(1)]


@pytest.mark.parametrize(
    ("last_word", "code"),
    [
        (FINAL_CLOSE, "evicted"),
        ({"type": "update"}, "bad_protocol"),
        (update(view={"hand": 3}), "other_release"),
    ],
)
async def test_what_reconnecting_cannot_mend_is_raised(last_word, code):
    async with scripted([update(awaited=False), last_word], [won()]) as (player, _):
        with pytest.raises(Refused) as caught:
            await player.play(Drawer(), pace=0)
    assert caught.value.code == code


async def test_when_patience_runs_out_the_reason_is_raised():
    async with scripted([update(), LISTEN, 1001], patience_seconds=0) as (player, _):
        with pytest.raises(ConnectionError, match="party/KQTM was lost"):
            await player.play(Drawer(), pace=0)


async def test_an_address_that_is_not_droom_says_so():
    with pytest.raises(ConnectionError, match="not as Droom does"):
        async with scripted():
            pass


async def test_a_bot_takes_its_thinking_time_scaled_by_pace(monkeypatch):
    class Ponderer(Drawer):
        def think_ms(self, view, rng):
            return 3000

    async def note(seconds):
        slept.append(seconds)

    slept = []
    async with scripted([update(), LISTEN, won(ack=1)]) as (player, _):
        with monkeypatch.context() as patch:
            patch.setattr(asyncio, "sleep", note)
            await player.play(Ponderer(), pace=0.5)
    assert slept == [1.5]
