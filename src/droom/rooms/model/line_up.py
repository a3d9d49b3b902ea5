"""The next game as a start would begin it. Nothing of this is stored: it follows the people."""

import logging
from typing import NamedTuple

from msgspec.structs import replace

from droom.engine import (
    AnyGame,
    Options,
    Party,
    find_game,
    installed_games,
    options_for,
    read_options,
)
from droom.rooms.model.members import Absent, BotMember, Member, NoDevice
from droom.rooms.model.state import State

log = logging.getLogger(__name__)


class LineUp(NamedTuple):
    party: Party
    options: Options
    shown_games: list[AnyGame]
    """The game itself, or those that it may hold."""
    host_reviews: bool
    """The host sees what the players type and draw first, and so cannot play."""
    fewest: int
    most: int
    seats: list[list[Member]]
    left_out: list[list[Member]]
    """Those who want a seat, but would have none."""
    seat_of: dict[int, int]


def line_up(state: State, host_reviews: bool = False) -> LineUp:
    game = find_game(state.game)
    keen = _wanting_seats(state, game, without=state.host if host_reviews else None)
    party = Party(
        players=len(keen),
        family_safe=state.family_safe,
        host_plays=any(member.id == state.host for seat in keen for member in seat),
        language=state.language,
        listed={game_id: upload.count for game_id, upload in state.uploads.items()},
        choices=state.choices,
    )
    options = _options(game, party)
    held = game.holder.games(options) if game.holder else [game.id]
    games = [installed_games()[each] for each in held if each in installed_games()]
    is_reviewed = state.family_safe and any(each.user_content == "reviewed" for each in games)
    if is_reviewed and party.host_plays:
        return line_up(state, host_reviews=True)
    fewest, most = game.seat_range(options)
    by_right = sorted(keen, key=_right_to_a_seat)
    if len(keen) > most:
        party = replace(party, players=most)
        options = _options(game, party)
    seats = sorted(by_right[:most], key=lambda seat: seat[0].id)
    seat_of = {member.id: number for number, seat in enumerate(seats) for member in seat}
    return LineUp(party, options, games, is_reviewed, fewest, most, seats, by_right[most:], seat_of)


def _wanting_seats(state: State, game: AnyGame, without: int | None) -> list[list[Member]]:
    def wants(member: Member) -> bool:
        if isinstance(member, BotMember):
            return not member.gone
        # Only a tournament has games that are played away from the screen.
        can_play = game.holder is not None or not isinstance(member.where, NoDevice)
        return member.belongs and can_play and not member.out and member.claims is None

    return [[member] for member in state.members if wants(member) and member.id != without]


def _right_to_a_seat(seat: list[Member]) -> tuple[bool, bool, int, bool]:
    """The lowest has the best: people who are here, and of those whoever has sat out most."""
    first = seat[0]
    if isinstance(first, BotMember):
        return True, False, 0, False
    return False, isinstance(first.where, Absent), -first.sat_out, first.past != "guest"


def _options(game: AnyGame, party: Party) -> Options:
    chosen = party.choices.get(game.id, {})
    try:
        return options_for(game, chosen, party)
    except Exception as error:
        # People must be able to come and go, whatever a game makes of their number.
        log.warning("%s suggested no options that work: %r", game.title, error)
        options: Options = read_options(game.options_type, chosen)
        return options
