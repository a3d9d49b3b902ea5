"""A team-mate that votes sensibly, and leaves table play to each game's own bot."""

from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

from droom.engine import Bot, Context, Level, find_game, make_bot
from droom.games.droo.actions import Action, Move, VoteGame, VotePlayer
from droom.games.droo.events import Happened
from droom.games.droo.view import Ballot, DrooView, GameChoice, TableView, game_at, moves_in, typed


def _vote(ballot: Ballot, rng: Random) -> Action:
    """Go with the team; else for the freshest player, or a quick variant of a game on screen."""
    if ballot.players:
        players = rng.sample(ballot.players, len(ballot.players))
        player = min(players, key=lambda each: (-each.votes, each.away, each.played))
        return VotePlayer(player.seat, player.member)
    games = sorted({choice.offer.game for choice in ballot.games})
    rng.shuffle(games)

    def reluctance(choice: GameChoice) -> tuple[int, ...]:
        offer = choice.offer
        return -choice.votes, offer.is_table_game, games.index(offer.game), offer.minutes or 0

    offer = min(ballot.games, key=reluctance).offer
    return VoteGame(offer.game, offer.variant)


class TeamMate(Bot[DrooView, Action]):
    level: ClassVar[Level] = "normal"

    serial: int = 0
    """The phase whose game the memory belongs to."""
    memory: Any = None

    def _player(self, view: DrooView, table: TableView) -> tuple[Bot[Any, Any], Any]:
        game, inner_view = game_at(table)
        memory = self.memory if self.serial == view.serial else None
        return make_bot(game, self.level, memory), inner_view

    def choose(self, view: DrooView, context: Context) -> Action:
        if view.table is not None and view.table.can_act:
            player, inner_view = self._player(view, view.table)
            return Move(player.choose(inner_view, context))
        if view.ballot is not None and self.level != "random":
            return _vote(view.ballot, context.rng)
        return context.rng.choice(moves_in(view))

    def observe(self, view: DrooView, events: Sequence[Any]) -> None:
        table = view.table
        if table is None or table.seat is None:
            self.memory = None
            return
        player, inner_view = self._player(view, table)
        if player.remembers:
            event_type = find_game(table.game).event_type
            told = [typed(e.event, event_type) for e in events if isinstance(e, Happened)]
            player.observe(inner_view, told)
        self.serial, self.memory = view.serial, player

    def think_ms(self, view: DrooView, rng: Random) -> int:
        if view.table is None:
            return rng.randint(1500, 3000)
        player, inner_view = self._player(view, view.table)
        return player.think_ms(inner_view, rng)

    def is_slow(self, view: DrooView) -> bool:
        if view.table is None:
            return False
        player, inner_view = self._player(view, view.table)
        return player.is_slow(inner_view)


class RandomTeamMate(TeamMate):
    level: ClassVar[Level] = "random"


class EasyTeamMate(TeamMate):
    level: ClassVar[Level] = "easy"


class HardTeamMate(TeamMate):
    level: ClassVar[Level] = "hard"
