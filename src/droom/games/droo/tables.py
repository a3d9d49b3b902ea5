"""The games being played: who sees each table, and passing steps in and events out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import zip_longest

from droom.engine import Deadline, Match, Refused, Roster, Seat, Step, Viewer, find_game
from droom.games.droo.events import Happened, TableFinished
from droom.games.droo.offers import options_for
from droom.games.droo.state import Contest, DrooState, Playing, Table

FINISH_SECONDS = 7

_FILLER = Seat(bot="normal")
_SEATS_A_TABLE = 1000


def _filler_seat(table: int, inner: int) -> int:
    """A negative seat that spells out where it sits. A game's own extra seats get one too."""
    return -1 - table * _SEATS_A_TABLE - inner % _SEATS_A_TABLE


def _outer_seat(playing: Playing, number: int, inner: int) -> int:
    return playing.tables[number].seats[inner] if inner >= 0 else _filler_seat(number, inner)


def first_open(playing: Playing, start: int = 0) -> int:
    """The first table from `start`, going round, that has not been cleared away."""
    count = len(playing.tables)
    numbers = ((start + offset) % count for offset in range(count))
    return next((n for n in numbers if playing.tables[n].match is not None), start)


def locate(playing: Playing, viewer: Viewer) -> tuple[int, Viewer]:
    """The table that a viewer sees, and who they are to its game."""
    if viewer is None:
        return first_open(playing), None
    if viewer < 0:
        number, slot = divmod(-1 - viewer, _SEATS_A_TABLE)
        if number >= len(playing.tables):
            return first_open(playing), None
        return number, slot if slot < len(playing.tables[number].seats) else slot - _SEATS_A_TABLE
    seats = playing.tables[number := playing.at[viewer]].seats
    return number, seats.index(viewer) if viewer in seats else None


def live_match(table: Table) -> Match | None:
    return table.match if table.places is None else None


def live_tables(playing: Playing) -> Iterator[tuple[int, Match]]:
    for number, table in enumerate(playing.tables):
        if (match := live_match(table)) is not None:
            yield number, match


def seated_at(playing: Playing, seat: int) -> tuple[Match, int] | None:
    """The unfinished game that a seat is playing in, and its seat there."""
    number, inner = locate(playing, seat)
    match = live_match(playing.tables[number])
    return None if match is None or inner is None else (match, inner)


def awaited(playing: Playing) -> list[int]:
    return [
        _outer_seat(playing, number, inner)
        for number, match in live_tables(playing)
        for inner in match.awaited()
    ]


def _inner_seats(table: Table, match: Match) -> list[int]:
    return [*range(len(table.seats)), *match.game.extra_seats(match.state)]


def fillers(playing: Playing) -> list[int]:
    return [
        seat
        for number, match in live_tables(playing)
        for inner in _inner_seats(playing.tables[number], match)
        if (seat := _outer_seat(playing, number, inner)) < 0
    ]


def roster_at(table: Table, roster: Roster) -> list[Seat]:
    return [roster[seat] if seat >= 0 else _FILLER for seat in table.seats]


def deadline_at(table: Table, roster: Roster) -> Deadline | None:
    if table.clearing is not None:
        return table.clearing.deadline(roster, ())
    return table.match.deadline(roster_at(table, roster)) if table.match else None


def _audience(
    playing: Playing, number: int, match: Match, inner_viewers: Iterable[Viewer] | None
) -> list[Viewer]:
    """The tournament's viewers behind some of a game's viewers, or behind all of them."""
    table = playing.tables[number]
    if inner_viewers is None:
        inner_viewers = [None, *_inner_seats(table, match)]
    viewers: list[Viewer] = []
    for inner in inner_viewers:
        if inner is not None:
            viewers.append(_outer_seat(playing, number, inner))
            continue
        viewers += (s for s, at in enumerate(playing.at) if at == number and s not in table.seats)
        if number == first_open(playing):
            viewers.append(None)
    return viewers


def _pass_on(playing: Playing, number: int, match: Match, inner: Step, step: Step) -> bool:
    """Tell a game's events to those who see its table, and say whether it has finished."""
    for told in inner.told:
        step.tell(_audience(playing, number, match, told.viewers), Happened(number, told.event))
    standings = match.standings()
    if standings is not None:
        table = playing.tables[number]
        table.places = tuple(standings)
        table.clearing = step.pause(FINISH_SECONDS)
        step.tell_all(TableFinished(number))
    return standings is not None


def run_alone(
    playing: Playing, number: int, match: Match, step: Step, change: Callable[[Step], None]
) -> None:
    """Make a step at one table. Unless it ends the game there, nobody elsewhere hears of it."""
    inner = step.nested(roster_at(playing.tables[number], step.roster))
    change(inner)
    if not _pass_on(playing, number, match, inner, step):
        step.affects_only(_audience(playing, number, match, inner.affected))


def follow_roster(playing: Playing, step: Step) -> None:
    for number, match in live_tables(playing):
        inner = step.nested(roster_at(playing.tables[number], step.roster))
        match.on_roster(inner)
        _pass_on(playing, number, match, inner, step)


def _sides(state: DrooState, contest: Contest, step: Step) -> list[Sequence[int]]:
    """Who plays for each team, table by table."""
    sides: list[Sequence[int]] = []
    for team in contest.teams:
        side = state.side(contest, team)
        step.rng.shuffle(side)
        # The absent sit together, and so slow down as few tables as they can.
        sides.append(sorted(side, key=lambda seat: state.presence[seat] == "away"))
    return sides


def lay(state: DrooState, contest: Contest, step: Step) -> Playing:
    """Seat the players in a random order, fill the gaps with bots, and start every table."""
    game = find_game(contest.offer.game)
    options = options_for(contest.offer, state.language)
    playing = Playing(contest, [], [0] * len(state.team_of))
    started = []
    for number, players in enumerate(zip_longest(*_sides(state, contest, step))):
        sitters: list[tuple[int | None, int | None]] = [*zip(contest.teams, players, strict=True)]
        sitters += [(None, None)] * (game.min_seats - len(sitters))
        step.rng.shuffle(sitters)
        seats = tuple(
            _filler_seat(number, inner) if seat is None else seat
            for inner, (_, seat) in enumerate(sitters)
        )
        table = Table(None, seats, tuple(team for team, _ in sitters))
        inner_step = step.nested(roster_at(table, step.roster))
        table.match = Match.start(game, options, inner_step)
        playing.tables.append(table)
        started.append((number, table.match, inner_step))
        for seat in seats:
            if seat >= 0:
                playing.at[seat] = number
                state.played[seat] += 1
    for number, match, inner_step in started:
        _pass_on(playing, number, match, inner_step, step)
    return playing


def clear(playing: Playing, number: int, step: Step) -> None:
    """Put a table away with its drawings, and send those who were at it on to the next."""
    table = playing.tables[number]
    if (match := table.match) is not None:
        for viewer in (None, *range(len(table.seats))):
            for sheet in match.game.sheets(match.view(viewer)):
                step.sheets.drop(sheet)
    table.match = table.clearing = None
    following = first_open(playing, number)
    playing.at = [following if at == number else at for at in playing.at]


def watchable(playing: Playing, seat: int) -> list[int]:
    if seat < 0 or len(playing.tables) == 1 or seated_at(playing, seat):
        return []
    return [number for number, _ in live_tables(playing) if number != playing.at[seat]]


def watch(playing: Playing, seat: int, number: int, step: Step) -> None:
    if number not in watchable(playing, seat):
        raise Refused("cannot_watch", "You cannot watch that table now.")
    playing.at[seat] = number
    step.affects_only([seat])
