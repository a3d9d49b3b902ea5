"""A tournament in progress. Frozen parts hold only tuples, so views may share them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from droom.engine import Clock, Presence, Tagged
from droom.engine.holding import Tables
from droom.games.droo.options import CROWD

TABLE_GAME = "table:"
"""How the id of a game played away from the screen begins."""

TEAMS_NOTE = "droo"
"""Under this the room remembers the people in each team of its last tournament."""

_ABOVE_ANY_SEAT = 10_000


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
    """An id; for a table game, the host's own words, if it has variants."""
    minutes: int | None
    min_seats: int
    max_seats: int
    places: int | None
    tables: int = 1
    """At how many the teams play it, as they were at the start."""

    @property
    def is_table_game(self) -> bool:
        return self.game.startswith(TABLE_GAME)

    def seats_unaided(self, teams: int, hands: int = 1) -> bool:
        """`hands` is how many play for each team on screen."""
        players = teams * hands
        if self.is_table_game or players > self.max_seats:
            players = teams
        return self.min_seats <= players <= self.max_seats

    def seats(self, teams: int) -> bool:
        """Bots fill a game on screen, but cannot sit at a real table."""
        return self.seats_unaided(teams) if self.is_table_game else teams <= self.max_seats


class Nominee(NamedTuple):
    """Someone whom a team can name: a seat or, for a table game, one of those who share it."""

    seat: int
    member: int | None = None

    @property
    def choice(self) -> int:
        """Both fields in one number, since that is what a poll's votes are."""
        return self.seat + _ABOVE_ANY_SEAT * (self.member or 0)

    @classmethod
    def from_choice(cls, choice: int) -> "Nominee":
        member, seat = divmod(choice, _ABOVE_ANY_SEAT)
        return cls(seat, member or None)


class Contest(Struct, frozen=True):
    """A round or a tiebreak: what is played, and by whom."""

    offer: Offer
    picker: int | None
    """None in a tiebreak."""
    teams: tuple[int, ...]
    players: tuple[int | None, ...]
    """The seat that each team named, by team."""
    singled_out: tuple[tuple[int, int], ...] = ()
    """The seat and member of each player who was named apart from those who share their seat."""
    unranked: tuple[int, ...] = ()
    """The teams that play along in a crowd's tiebreak, though it is not about them."""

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
    shares: tuple[float, ...] | None = None
    """The percentage of opponents that each team beat, when team-mates shared one table."""
    best: tuple[int, ...] = ()
    """The seats that won that game, unless they are too many to name."""
    void: bool = False
    """A tiebreak that decides nothing, since its teams are no longer the level ones."""


class Standing(Struct, frozen=True):
    """How the teams rank in a game on screen. The fields are those of a `Result`."""

    places: tuple[int | None, ...]
    sums: tuple[int, ...] | None = None
    shares: tuple[float, ...] | None = None


class Score(Struct, frozen=True):
    points: int
    wins: int
    place: int


class Poll(Tagged, kw_only=True):
    clock: Clock
    deciding: list[int]
    votes: dict[int, int] = {}
    """By seat: an index into the offers or, when naming, a `Nominee.choice`."""
    asked: int | None = None
    """The team with no device whose time is running, once those with devices have decided."""


class Voting(Poll):
    decided: list[int] = []
    """The one vote of each team that has decided."""


class Picking(Poll):
    wishes: dict[int, int] = {}
    """By seat of another team: an index into the offers."""


class Naming(Poll):
    contest: Contest


class Pause(Tagged):
    clock: Clock


class Drawing(Pause):
    """The lot for the first pick."""


class Gathering(Pause):
    """The players meet, and learn the game."""

    contest: Contest
    ready: list[int] = []
    lesson: bool = False


class Scoring(Pause):
    pass


class Playing(Tagged):
    contest: Contest
    tables: Tables
    standing: Standing | None = None
    """By what is public; None in a game that shows no scores."""
    standing_ms: int = 0
    """When that was last worked out over several tables."""
    last_call: Clock | None = None
    """For the slowest tables."""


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
    hands: int = 1
    """How many played on screen for the smallest team, at the start."""
    team_of: list[int | None] = []
    """By seat; None for a latecomer who waits for the round to end."""
    presence: list[Presence] = []
    shared: dict[int, tuple[int, ...]] = {}
    """The members in each seat that holds several."""
    played: list[int] = []
    notes: dict[str, str] = {}
    """The rules of table games, by game."""
    tiebreaker: Offer | None = None
    picker: int | None = None
    tables_laid: int = 0
    results: list[Result] = []
    scores: list[Score] = []
    """Follows from the results, and is kept because every view of every move shows it."""

    def enter(self, phase: Phase) -> None:
        self.phase = phase
        self.serial += 1

    @property
    def is_crowd(self) -> bool:
        return len(self.presence) - self.presence.count("gone") > CROWD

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

    def nominees(self, contest: Contest, team: int) -> list[Nominee]:
        shared = self.shared if contest.offer.is_table_game else {}
        seats = self.candidates(contest, team)
        return [Nominee(seat, member) for seat in seats for member in shared.get(seat, [None])]

    def times_played(self, nominee: Nominee) -> int:
        """A seat's rounds, less those that a partner played alone."""
        seat, member = nominee
        alone = (each for result in self.results for each in result.contest.singled_out)
        return self.played[seat] - sum(s == seat and member not in (m, None) for s, m in alone)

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

    def on_screen(self, contest: Contest) -> list[int]:
        """The seats that are about to play on screen."""
        teams = () if contest.offer.is_table_game else contest.teams + contest.unranked
        return [seat for team in teams for seat in self.side(contest, team)]

    def unready(self, contest: Contest, ready: Collection[int] = ()) -> list[int]:
        """The connected people among them who have yet to say that they can begin."""
        return [s for s in self.on_screen(contest) if self.presence[s] == "here" and s not in ready]

    def rounds_played(self) -> list[Result]:
        return [result for result in self.results if not result.contest.is_tiebreak]

    def tiebreaks(self) -> list[Result]:
        return [result for result in self.results if result.contest.is_tiebreak and not result.void]
