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
from droom.rooms.model.members import Absent, BotMember, LongAway, Member, NoDevice, Person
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
    away: list[Member]
    """Those who would want one, if they were here."""


def line_up(state: State, host_reviews: bool = False) -> LineUp:
    game = find_game(state.game)
    willing = _wanting_seats(state, game, without=state.host if host_reviews else None)
    keen = [seat for seat in map(_those_here, willing) if seat]
    here = {member.id for seat in keen for member in seat}
    away = [member for seat in willing for member in seat if member.id not in here]
    party = Party(
        players=len(keen),
        partners=len(here) - len(keen),
        family_safe=state.family_safe,
        host_plays=state.host in here,
        language=state.language,
        listed={game_id: upload.count for game_id, upload in state.uploads.items()},
        choices=state.choices | {state.game: state.choices.get(state.game, {}) | state.once},
        played={person.id: person.played for person in state.people},
        notes=state.notes,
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
    left_out = by_right[most:]
    return LineUp(party, options, games, is_reviewed, fewest, most, seats, left_out, seat_of, away)


def _wanting_seats(state: State, game: AnyGame, without: int | None) -> list[list[Member]]:
    """Each begins with someone who has a device, if it has any such."""
    seats: list[list[Member]] = []
    sharing: dict[int, list[Member]] = {}
    for member in state.members:
        if isinstance(member, BotMember):
            seats += [] if member.gone else [[member]]
        elif member.belongs and not member.out and member.claims is None and member.id != without:
            sharing.setdefault(member.partner or member.id, []).append(member)
    for first, people in sharing.items():
        if not all(map(_has_no_device, people)):
            seats.append(sorted(people, key=lambda p: (_has_no_device(p), p.id != first)))
        elif game.holder:
            # Only a tournament has games that are played away from the screen.
            seats += ([person] for person in people)
    return seats


def _those_here(seat: list[Member]) -> list[Member]:
    """Someone with no device comes and goes with those whose device they share."""
    here = [m for m in seat if not (isinstance(m, Person) and isinstance(m.where, LongAway))]
    return [] if here != seat and all(map(_has_no_device, here)) else here


def _has_no_device(member: Member) -> bool:
    return isinstance(member, Person) and isinstance(member.where, NoDevice)


def _right_to_a_seat(seat: list[Member]) -> tuple[bool, bool, int, bool, int]:
    """The lowest has the best: people who are here, and of those whoever has sat out most."""
    first = seat[0]
    if isinstance(first, BotMember):
        return True, False, 0, False, first.id
    return False, isinstance(first.where, Absent), -first.sat_out, first.past != "guest", first.id


def _options(game: AnyGame, party: Party) -> Options:
    chosen = party.choices.get(game.id, {})
    try:
        return options_for(game, chosen, party)
    except Exception as error:
        # People must be able to come and go, whatever a game makes of their number.
        log.warning("%s suggested no options that work: %r", game.title, error)
        options: Options = read_options(game.options_type, chosen)
        return options
