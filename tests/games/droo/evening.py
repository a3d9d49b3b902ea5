"""Toy games whose result is simply claimed, and a tournament to play them in."""

from typing import Any, Literal

from msgspec import Struct

from droom.engine import (
    HOST,
    Bot,
    Clock,
    Game,
    Options,
    Refused,
    Seat,
    Tagged,
    Variant,
    Viewer,
    find_game,
    places_by,
)
from droom.games.droo.actions import Move, Report, VoteGame, VotePlayer
from droom.testing import Playout


class ToyOptions(Options, frozen=True):
    language: Literal["en", "de"] = "en"
    length: int = 1


class ToyState(Struct):
    options: ToyOptions
    scores: list[int | None]
    sheets: list[str]
    clock: Clock


class ToyView(Struct):
    seat: int | None
    claimed: list[bool]
    sheets: list[str]


class Claim(Tagged):
    score: int


class Scribble(Tagged):
    pass


class Whisper(Tagged):
    score: int


class Claimed(Tagged):
    seat: int


class Counter(Bot[ToyView, Any]):
    seen: int = 0

    def observe(self, view, events):
        self.seen += sum(isinstance(event, Claimed) for event in events)

    def choose(self, view, context):
        return Claim(self.seen)

    def think_ms(self, view, rng):
        return 123

    def is_slow(self, view):
        return True


class Boaster(Bot[ToyView, Any]):
    def choose(self, view, context):
        return Claim(99)


class Toy(Game[ToyOptions, ToyState, Claim | Scribble, ToyView]):
    title = "Toy"
    min_seats = 2
    max_seats = 100
    variants = (Variant("short", 2), Variant("long", 9, {"length": 3}))
    bots = {"normal": Counter, "hard": Boaster}
    event_type = Whisper | Claimed
    user_content = "none"

    def start(self, options, step):
        sheets = [step.sheets.new_id() for _ in step.roster]
        return ToyState(options, [None] * len(sheets), sheets, step.clock(20))

    def apply(self, state, seat, action, step):
        if isinstance(action, Scribble):
            step.sheets.append(state.sheets[seat], 1)
            step.affects_only([seat])
        elif action.score < 0:
            raise Refused("negative", "No.")
        else:
            state.scores[seat] = action.score
            step.tell([seat], Whisper(action.score))
            step.tell_all(Claimed(seat))

    def on_deadline(self, state, step):
        state.scores = [score or 0 for score in state.scores]

    def on_roster(self, state, step):
        for seat in self.awaited(state):
            if step.roster[seat].gone:
                state.scores[seat] = -1

    def view_for(self, state, viewer):
        sheets = [] if viewer.seat is None else [state.sheets[viewer.seat]]
        return ToyView(viewer.seat, [score is not None for score in state.scores], sheets)

    def moves(self, view):
        return [] if view.seat is None or view.claimed[view.seat] else [Claim(0), Claim(1)]

    def awaited(self, state):
        return [seat for seat, score in enumerate(state.scores) if score is None]

    def prompt(self, state, seat):
        return 0 if state.scores[seat] is None else None

    def deadline(self, state, roster):
        return state.clock.deadline(roster, self.awaited(state))

    def standings(self, state):
        return None if self.awaited(state) else places_by(state.scores)

    def sheets(self, view):
        return view.sheets


def toy(game_id, **differences):
    return type(game_id, (Toy,), {"id": game_id, **differences})()


PLAIN = list("abcdefg")
TOYS = [
    *map(toy, PLAIN),
    toy("small", max_seats=3),
    toy("duel", max_seats=2),
    toy("quartet", min_seats=4, max_seats=4),
    toy("crown", places=1),
    toy("medals", places=2),
    toy("crowd_crown", min_seats=3, places=1),
]


PLAYOUT_SETTINGS = ("seed", "timing", "family_safe", "uploads")


class Evening(Playout):
    """Seat n is in team n % teams. Nothing is chosen until a test chooses it."""

    def __init__(self, seats, teams, *, bots=None, **options):
        players = [(bots or {}).get(seat) for seat in range(seats)]
        setting = {name: options.pop(name) for name in PLAYOUT_SETTINGS if name in options}
        options = {"teams": teams, "games": PLAIN, "all_hands": False, **options}
        super().__init__(find_game("droo"), players, options, **setting)

    def view(self, viewer):
        """With a table's view still a struct."""
        return self.match.view(viewer if isinstance(viewer, Viewer) else Viewer.at(viewer))

    @property
    def hosts(self):
        return self.view(HOST)

    @property
    def public(self):
        return self.view(None)

    @property
    def phase(self):
        return self.public.phase

    @property
    def points(self):
        return [score.points for score in self.public.scores]

    def skip_to(self, phase):
        while self.phase != phase:
            self.time_out()

    def all_vote(self, action, teams=None):
        serial = self.state.serial
        while self.state.serial == serial and (
            seats := [
                s for s in self.match.awaited() if teams is None or self.view(s).team in teams
            ]
        ):
            self.act(seats[0], action)

    def pick(self, game, variant=None):
        self.skip_to("picking")
        self.all_vote(VoteGame(game, variant))

    def name(self, team, seat):
        self.all_vote(VotePlayer(seat), [team])

    def claim(self, seat, score):
        self.act(seat, Move(Claim(score)))

    def finish_tables(self, *scores, filler=0):
        """Each team claims its score at every table."""
        self.skip_to("playing")
        while seats := self.match.awaited():
            table = self.view(seats[0]).table
            team = table.teams[table.seat]
            self.claim(seats[0], filler if team is None else scores[team])
        self.skip_to("scoring")

    def round(self, game, *scores, filler=0):
        self.pick(game)
        self.finish_tables(*scores, filler=filler)

    def table_round(self, number, order):
        self.pick(f"table:{number}")
        self.skip_to("reporting")
        self.host_act(Report(order))

    def add_by_name(self, *seats):
        for seat in seats:
            self.reseat(seat, Seat(seat + 1, no_device=True))

    def arrive(self):
        seat = len(self.roster)
        self.reseat(seat, Seat(seat + 1))
        return seat
