"""A tournament in progress. Frozen parts hold only tuples, so views may share them."""

from collections.abc import Collection, Iterable
from typing import TypeAlias

from msgspec import Struct

from droom.engine import Clock, Presence, Tagged
from droom.engine.holding import Tables


class Team(Struct, frozen=True):
    name: str
    banner: int
    seats: tuple[int, ...]
    out: bool = False
    """All its members have left for good."""


class Offer(Struct, frozen=True):
    """One variant of one game, or a table game."""

    game: str
    title: str
    variant: str | None
    """None for a table game."""
    minutes: int | None
    min_seats: int
    max_seats: int
    places: int | None

    @property
    def is_table_game(self) -> bool:
        return self.variant is None

    def seats_unaided(self, teams: int) -> bool:
        return self.min_seats <= teams <= self.max_seats

    def seats(self, teams: int) -> bool:
        """Bots fill a game on screen, but cannot sit at a real table."""
        return self.seats_unaided(teams) if self.is_table_game else teams <= self.max_seats


class Contest(Struct, frozen=True):
    """A round or a tiebreak: what is played, and by whom."""

    offer: Offer
    picker: int | None
    """None in a tiebreak."""
    teams: tuple[int, ...]
    players: tuple[int | None, ...]
    """The seat that each team named, by team."""

    @property
    def is_tiebreak(self) -> bool:
        return self.picker is None


class Result(Struct, frozen=True):
    contest: Contest
    places: tuple[int | None, ...]
    """By team; None for a team that did not play, or that the game did not place."""
    points: tuple[int, ...]
    sums: tuple[int, ...] | None = None
    """What each team made over all the tables, when there were several."""


class Score(Struct, frozen=True):
    points: int
    wins: int
    place: int


class Poll(Tagged, kw_only=True):
    clock: Clock
    deciding: list[int]
    votes: dict[int, int] = {}
    """By seat: an index into the offers or, when naming, a seat."""
    asked: int | None = None
    """The team with no device whose time is running, once those with devices have decided."""


class Voting(Poll):
    decided: list[int] = []
    """The one vote of each team that has decided."""


class Picking(Poll):
    pass


class Naming(Poll):
    contest: Contest


class Pause(Tagged):
    clock: Clock


class Drawing(Pause):
    """The lot for the first pick."""


class Gathering(Pause):
    """The players meet, and read the rules."""

    contest: Contest
    ready: list[int] = []


class Scoring(Pause):
    pass


class Playing(Tagged):
    contest: Contest
    tables: Tables


class Reporting(Tagged):
    """A table game is being played, and its finishing order is awaited."""

    contest: Contest


class Over(Tagged):
    pass


Contesting: TypeAlias = Naming | Gathering | Playing | Reporting
Phase: TypeAlias = (
    Voting | Drawing | Picking | Naming | Gathering | Playing | Reporting | Scoring | Over
)


class DrooState(Struct):
    teams: list[Team]
    offers: list[Offer]
    rounds: int
    all_hands: bool
    language: str
    phase: Phase
    serial: int = 0
    """Counts the phases, so that a tap meant for an earlier one is refused."""
    team_of: list[int | None] = []
    """By seat; None for a latecomer who waits for the round to end."""
    presence: list[Presence] = []
    played: list[int] = []
    tiebreaker: Offer | None = None
    picker: int | None = None
    tables_laid: int = 0
    results: list[Result] = []
    scores: list[Score] = []
    """Follows from the results, and is kept because every view of every move shows it."""

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.serial += 1

    def teams_left(self) -> list[int]:
        return [number for number, team in enumerate(self.teams) if not team.out]

    def members(self, team: int) -> list[int]:
        """The team's seats that have not left for good."""
        return [seat for seat in self.teams[team].seats if self.presence[seat] != "gone"]

    def has_no_device(self, team: int) -> bool:
        """Whether a team has people, but none with a device, so that the host speaks for it."""
        return {self.presence[seat] for seat in self.members(team)} - {"bot"} == {"no_device"}

    def candidates(self, contest: Contest, team: int) -> list[int]:
        """The members who can play this game: on screen, not those who have no device."""
        by_name = contest.offer.is_table_game
        return [s for s in self.members(team) if by_name or self.presence[s] != "no_device"]

    def side(self, contest: Contest, team: int) -> list[int]:
        """Who plays for a team: the one it named or, with all hands, everyone who can."""
        named = contest.players[team]
        return [seat for seat in self.candidates(contest, team) if named in (None, seat)]

    def played_by_bots(self, contest: Contest) -> list[int]:
        return [team for team in contest.teams if not self.candidates(contest, team)]

    def to_name(self, contest: Contest) -> list[int]:
        """The teams that have yet to name a player who can play."""
        if self.all_hands and not contest.offer.is_table_game:
            return []
        can_play = {team: self.candidates(contest, team) for team in contest.teams}
        return [t for t, seats in can_play.items() if seats and contest.players[t] not in seats]

    def count_as_played(self, players: Iterable[int | None]) -> None:
        for seat in players:
            if seat is not None:
                self.played[seat] += 1

    def unready(self, contest: Contest, ready: Collection[int] = ()) -> list[int]:
        """The connected people who are about to play on screen, and have yet to say they can."""
        if contest.offer.is_table_game:
            return []
        players = (seat for team in contest.teams for seat in self.side(contest, team))
        return [seat for seat in players if self.presence[seat] == "here" and seat not in ready]

    def rounds_played(self) -> list[Result]:
        return [result for result in self.results if not result.contest.is_tiebreak]

    def tiebreaks(self) -> list[Result]:
        return [result for result in self.results if result.contest.is_tiebreak]
