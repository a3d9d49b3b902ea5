"""Rooms with no network, on a clock that moves only when a test says so."""

import asyncio
import json
from contextlib import AsyncExitStack
from functools import reduce
from operator import getitem

import msgspec

from droom.engine import Refused
from droom.protocol import PROTOCOL
from droom.protocol.commands import AnyCommand, Hello
from droom.protocol.http import NewRoom
from droom.rooms.hub import Hub
from droom.rooms.model import access, descriptions, devices, membership, results
from droom.rooms.model.tokens import new_token
from droom.rooms.runtime.history import read_history
from droom.store import StoreError
from droom.store.sqlite import SqliteStore


async def settle():
    for _ in range(40):
        await asyncio.sleep(0)


def plain(value):
    return json.loads(msgspec.json.encode(value))


def whole_results(room, token, night=None):
    summary, matches = results.results(room, token, night)
    summary.games = results.game_results(room, matches)
    return summary


def whole_position(room, token, match, part=0):
    return json.loads(b"".join(results.final_position(room, token, match, part)))


def whole_shown(room, token, match=None, part=0):
    return json.loads(b"".join(results.shown(room, token, match, part)))


class FaultyStore(SqliteStore):
    fault = None
    """Whether each commit fails "before" or "after" it is made; or an error to raise."""

    def now_ms(self):
        return round(asyncio.get_running_loop().time() * 1000)

    calendar_ms = now_ms

    async def open(self, watcher):
        await super().open(watcher)
        self._writer._database.pragma("synchronous", "off")

    async def _off_loop(self, work):
        return work()

    async def _browse(self, sql, *values):
        return self._query(sql, *values)

    async def commit(self, writes):
        if isinstance(self.fault, Exception):
            raise self.fault
        if self.fault == "before":
            raise StoreError("database or disk is full")
        won = await super().commit(writes)
        if self.fault == "after":
            raise StoreError("connection lost")
        return won


class World:
    def __init__(self, path):
        self.path = path
        self.seconds = 1000.0
        self._running = AsyncExitStack()
        asyncio.get_running_loop().time = lambda: self.seconds

    async def start(self, store=None):
        self.hub = Hub(store or FaultyStore(self.path), pace=1, keep_days=None)
        await self._running.enter_async_context(self.hub.running())
        return self.hub

    async def stop(self):
        await self._running.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def wait(self, seconds, step=0.5):
        until = self.seconds + seconds
        while self.seconds < until:
            self.seconds = min(until, self.seconds + step)
            await settle()

    async def party(self, game="drumbl", options=None, names=("Ann", "Bo"), *, start=False, **more):
        token = new_token()
        self.code = await self.hub.create(NewRoom(names[0], game, options or {}, **more), token)
        people = [await self.connect(token), *[await self.join(name) for name in names[1:]]]
        if start:
            await people[0].do("start")
        return people

    async def run(self, change):
        result = await (await self.hub.find(self.code)).run(change)
        await settle()
        return result

    async def join(self, name):
        token = new_token()
        await self.run(lambda room: membership.join(room, name, token))
        return await self.connect(token)

    async def claim(self, member):
        """A new phone, which says that it is that member."""
        token = new_token()
        await self.run(lambda room: devices.join_to_claim(room, member, token))
        return await self.connect(token)

    async def connect(self, token=None, hub=None, **hello):
        hub, phone = hub or self.hub, Phone(token)
        phone.connection = (await hub.find(self.code)).connect(phone)
        phone.connection.greet(Hello(PROTOCOL, token, **hello))
        await settle()
        if (answer := phone.received[0])["type"] == "refused":
            await phone.drop()
            raise Refused(answer["code"], answer["message"])
        return phone

    async def results(self, night=None, token=None):
        """With no token, here and below, by the results link."""
        token = token or await self.run(access.results_key)
        return plain(await self.run(lambda room: whole_results(room, token, night)))

    async def final_position(self, match=1, token=None, part=0):
        token = token or await self.run(access.results_key)
        return await self.run(lambda room: whole_position(room, token, match, part))

    async def frames(self, token=None, match=None, part=0):
        token = token or await self.run(access.results_key)
        span = await self.run(lambda room: results.history_span(room, token, match, part))
        found, after = [], 0
        while after is not None:
            page = await read_history(self.hub.store, self.code, span, after)
            found, after = found + plain(page.frames), page.next
        return found

    async def summary(self):
        return plain(await self.run(descriptions.summary))

    async def stored(self):
        return await self.hub.store.load(self.code)

    async def all_rows(self):
        """The room's state, sheets and log, as text."""
        log = await self.hub.store.read_log(self.code, 0, 2**40, 2**40)
        return repr([await self.stored(), log])


class Phone:
    """Stands in for a socket."""

    def __init__(self, token):
        self.token = token
        self.received = []
        self.sheets = {}
        self.closed = False
        self.has_signal = True

    def send(self, data):
        message = json.loads(data)
        self.received.append(message)
        if message["type"] == "sheet":
            self.sheets.setdefault(message["id"], [])[message["start"] :] = message["entries"]
        if message["type"] == "update":
            self.update = message
            self.room = message.get("room") or self.room
            for patch in message.get("room_patch", ()):
                *way, last = patch["path"]
                holder = reduce(getitem, way, self.room)
                if isinstance(holder, list) and last == len(holder):
                    holder.append(None)
                holder[last] = patch["value"]

    send_bulk = send

    def probe(self):
        if self.has_signal:
            asyncio.get_running_loop().call_soon(self.connection.heard)

    def close(self, final_reason):
        self.closed = final_reason or "to reconnect"

    @property
    def view(self):
        return self.update["view"]

    @property
    def id(self):
        return self.update["member"]

    @property
    def sheets_on_show(self):
        """Those that the view names."""
        view = json.dumps(self.view)
        return [entries for sheet, entries in self.sheets.items() if f'"{sheet}"' in view]

    def member(self, name):
        return next((each for each in self.room["members"] if each["name"] == name), None)

    def listed(self, field):
        return [member[field] for member in self.room["members"]]

    def submit(self, command, **fields):
        message = {"type": command, "id": self.update["ack"] + 1, **fields}
        self.connection.heard()
        self.connection.command(msgspec.convert(message, AnyCommand))

    async def attempt(self, command, **fields):
        """The code of the refusal, or None."""
        before = len(self.received)
        self.submit(command, **fields)
        await settle()
        return next((m["code"] for m in self.received[before:] if m["type"] == "refused"), None)

    async def do(self, command, **fields):
        assert await self.attempt(command, **fields) is None

    async def act(self, action):
        await self.do("act", prompt=self.update["prompt"], action=action)

    async def drop(self):
        self.connection.close()
        await settle()


def by_turn(people):
    """The people, the one whose turn it is first."""
    return sorted(people, key=lambda person: person.update["prompt"] is None)
