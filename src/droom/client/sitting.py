"""One bot in one seat, from the first update of a game to the last."""

import asyncio
import logging
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

import msgspec

from droom.client.connection import Connection
from droom.client.inbox import Received
from droom.engine import Bot, Context, Refused, find_game
from droom.protocol.commands import Act
from droom.protocol.updates import Update

log = logging.getLogger(__name__)


def is_seated_in_play(received: Received) -> bool:
    return received.update.phase == "playing" and received.update.seat is not None


class Sitting:
    def __init__(
        self, connection: Connection, first: Received, bot: Bot[Any, Any], pace: float
    ) -> None:
        self._connection = connection
        self._unread = connection.inbox.unread
        self._game = find_game(first.room.game)
        self._match = first.room.match
        self._update = first.update
        self._bot = bot
        self._pace = pace
        self._rng = Random()
        self._view: Any = None
        self._has_thought = False

    async def play(self) -> int | None:
        """The seat's place, or None if the game went away without a result."""
        while True:
            if self._unread:
                update, room = self._unread[0]
                if room.match != self._match or update.phase == "lobby" or update.seat is None:
                    return None
                self._observe(self._unread.popleft().update)
                if update.standings is not None:
                    return update.standings[update.seat]
            elif not self._update.awaited or self._update.view is None:
                await self._connection.until(lambda: self._unread)
            elif self._has_thought:
                await self._move()
            else:
                # The table may change meanwhile, so the move is chosen on the next pass.
                await asyncio.sleep(self._bot.think_ms(self._view, self._rng) * self._pace / 1000)
                self._has_thought = True

    def _observe(self, update: Update) -> None:
        before, self._update = self._update, update
        self._has_thought &= update.awaited
        is_same = self._view is not None and update.view == before.view and not update.events
        # A room whose game has raised an error sends no view.
        if update.view is None or is_same:
            return
        try:
            self._view = msgspec.convert(update.view, self._game.view_type, str_keys=True)
        except msgspec.ValidationError as error:
            message = f"The server's {self._game.title} is not the release installed here: {error}."
            raise Refused("other_release", message) from None
        self._bot.observe(self._view, list(self._known_events(update.events)))

    def _known_events(self, events: list[Any]) -> Iterator[Any]:
        for event in events:
            try:
                yield msgspec.convert(event, self._game.event_type, str_keys=True)
            except msgspec.ValidationError as error:
                log.debug("Skipped an event that this release does not know: %s", error)

    async def _move(self) -> None:
        self._has_thought = False
        context = Context(self._rng, self._connection.inbox.sheets(self._game.sheets(self._view)))
        # In a thread, so that the heartbeat is answered however long the bot takes.
        action = await asyncio.to_thread(self._bot.choose, self._view, context)
        move = partial(Act, prompt=self._update.prompt, action=msgspec.to_builtins(action))
        try:
            await self._connection.send(move)
        except Refused as refusal:
            # With news, the game moved on while the bot chose. With none, the move was wrong.
            if not self._unread:
                refusal.add_note(f"{type(self._bot).__name__} chose {action!r:.200}")
                raise
