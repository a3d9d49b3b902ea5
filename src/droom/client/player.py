"""A connected member of a room."""

from functools import partial
from typing import Any

from droom.client.connection import Connection
from droom.client.sitting import Sitting, is_seated_in_play
from droom.engine import Bot, Level, Refused
from droom.protocol.commands import AddBot, Leave, Start


class Player:
    """Get one from `create`, `join` or `resume`. It keeps its seat when that block ends."""

    def __init__(self, link: str, token: str, connection: Connection) -> None:
        self.link = link
        """The room's page, for others to join or watch."""
        self.token = token
        """For `resume`. Whoever has it can play this seat."""
        self._connection = connection

    async def play(self, bot: Bot[Any, Any], *, pace: float = 1.0) -> int | None:
        """Let the bot play the game in progress, or else the next in which this member has a seat.

        Returns the seat's place, or None if the game was given up. `pace` scales the bot's
        `think_ms`. An illegal move raises `Refused`, and leaves the turn to be played again.
        """
        if not isinstance(bot, Bot):
            raise TypeError(f"play takes an instance of a Bot subclass, not {bot!r}")
        inbox = self._connection.inbox
        inbox.reread_latest()
        while True:
            await self._connection.until(lambda: inbox.unread)
            if is_seated_in_play(inbox.unread[0]):
                return await Sitting(self._connection, inbox.unread[0], bot, pace).play()
            inbox.unread.popleft()

    async def add_bot(self, level: Level = "normal") -> None:
        """As host, seat one of the server's own bots."""
        await self._connection.send(partial(AddBot, level=level))

    async def start(self) -> None:
        """As host, begin the game or a rematch."""
        await self._connection.send(Start)

    async def leave(self) -> None:
        """Give up the seat for good."""
        try:
            await self._connection.send(Leave)
        except Refused as refusal:
            # The server closes the socket in answer. If that was missed, the token is dead.
            if refusal.code not in ("left", "bad_token"):
                raise
