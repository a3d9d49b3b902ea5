"""One game being played, in a form that can be stored inside a room or inside another game."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Self

import msgspec

from droom.engine.clock import Deadline
from droom.engine.game import AnyGame
from droom.engine.options import Options
from droom.engine.refusal import Refused
from droom.engine.registry import find_game
from droom.engine.roster import Roster
from droom.engine.step import Step
from droom.engine.viewer import Viewer


class Match(msgspec.Struct, dict=True):
    """A game's id and state. Decoding one finds the game and migrates the state."""

    game_id: str
    format: int
    state: Any

    def __post_init__(self) -> None:
        self.game: AnyGame = find_game(self.game_id)
        game = self.game
        if self.format > game.state_format:
            raise Refused("newer_game", f"This was saved by a newer release of {game.title}.")
        while self.format < game.state_format:
            self.state = game.migrate(self.state, self.format)
            self.format += 1
        if not isinstance(self.state, game.state_type):
            self.state = msgspec.convert(self.state, game.state_type, str_keys=True)

    @classmethod
    def start(cls, game: AnyGame, options: Options, step: Step) -> Self:
        fewest, most = game.seat_range(options)
        if len(step.roster) < fewest:
            message = f"{game.title} needs at least {fewest} players."
            raise Refused("too_few_players", message, count=fewest)
        if len(step.roster) > most:
            message = f"{game.title} seats at most {most} players."
            raise Refused("too_many_players", message, count=most)
        return cls(game.id, game.state_format, game.start(options, step))

    def apply(self, seat: int, action: Any, step: Step) -> None:
        """Make a move, given as the game's own struct or as plain JSON."""
        if self.prompt(seat) is None:
            raise Refused("not_your_turn", "It is not your turn.")
        self.game.apply(self.state, seat, _read(action, self.game.action_type), step)

    def host_apply(self, action: Any, step: Step) -> None:
        """Make one of the host's own moves, given in either way."""
        if (moves := self.game.host_moves) is None:
            raise Refused("bad_action", f"{self.game.title} has no moves for its host.")
        moves.apply(self.state, _read(action, moves.action_type), step)

    def finish_now(self, step: Step) -> None:
        self.game.finish_now(self.state, step)

    def on_deadline(self, step: Step) -> None:
        self.game.on_deadline(self.state, step)

    def on_roster(self, step: Step) -> None:
        self.game.on_roster(self.state, step)

    def view(self, viewer: Viewer) -> Any:
        return self.game.view_for(self.state, viewer)

    def awaited(self) -> Sequence[int]:
        return self.game.awaited(self.state)

    def prompt(self, seat: int) -> int | None:
        return self.game.prompt(self.state, seat)

    def deadline(self, roster: Roster) -> Deadline | None:
        return self.game.deadline(self.state, roster)

    def deadline_shown(self, roster: Roster, viewer: Viewer) -> Deadline | None:
        holder = self.game.holder
        return (
            holder.deadline_shown(self.state, roster, viewer) if holder else self.deadline(roster)
        )

    def extra_seats(self) -> Sequence[int]:
        return self.game.holder.extra_seats(self.state) if self.game.holder else ()

    def standings(self) -> list[int] | None:
        return self.game.standings(self.state)


@cache
def _decoder(union: Any) -> msgspec.json.Decoder[Any]:
    """`msgspec.convert` would work out the union of actions anew for every move."""
    return msgspec.json.Decoder(union)


def _read(action: Any, union: Any) -> Any:
    if isinstance(action, msgspec.Struct):
        return action
    try:
        return _decoder(union).decode(msgspec.json.encode(action))
    except msgspec.ValidationError as error:
        raise Refused("bad_action", f"That is not a move: {error!s:.200}.") from None
