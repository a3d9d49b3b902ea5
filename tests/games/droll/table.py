"""A Droll table set up for one rule."""

import msgspec
import pytest
from msgspec.structs import replace

from droom.engine import Match, Refused, options_when_held
from droom.engine.playout import Playout
from droom.engine.works import marked_in
from droom.games.droll import Droll
from droom.games.droll.actions import Guess, Ready, Stroke
from droom.games.droll.bots import NormalBot
from droom.games.droll.drawing import read_draft
from droom.words.theme import Theme

THEMES = ["bakery", "pirates", "desert", "ice cream", "circus", "winter"]
THEMES += [f"theme {letter}{other}" for letter in "bcdfghjklmnpqrstv" for other in "aeiouy"]


class Table(Playout):
    """People in the first seats, then bots."""

    def __init__(self, people=3, bots=0, *, options=None, teams=0, **more):
        """With `teams`, it is a tournament's table, and seat n plays for team n % teams."""
        players = [None] * people + [NormalBot() for _ in range(bots)]
        super().__init__(Droll(), players, options, **more)
        if teams:
            self.roster = [replace(each, team=at % teams) for at, each in enumerate(self.roster)]
            held = options_when_held(self.game, options or {}, len(players), self.party)
            self.match = Match.start(self.game, held, self.new_step())

    @property
    def phase(self):
        return self.view(None).phase

    @property
    def showing(self):
        return self.view(None).showing

    @property
    def ms_left(self):
        deadline = self.match.deadline(self.roster)
        return deadline and deadline.at_ms - self.now_ms

    def wait(self, seconds):
        self.now_ms += seconds * 1000

    def skip_to(self, phase):
        while self.phase != phase:
            self.time_out()
        return self

    def ready(self, *seats):
        for seat in seats:
            self.act(seat, Ready())

    def refusal(self, seat, action):
        with pytest.raises(Refused) as refused:
            self.act(seat, action)
        return refused.value.code

    def faces(self, seat):
        draft = read_draft(self.state.work_of(seat)[1], self.sheets)
        return [msgspec.json.decode(draft.face(number)) for number in range(6)]

    def draw_six(self, seat):
        for face in range(6):
            self.act(seat, Stroke(face, [seat, 900 + face]))

    def seen_by(self, viewer):
        """The entries of each sheet that goes to a viewer."""
        sheets = self.sheets_of(viewer)
        return {name: sheets.read(name, object) for name in self.game.sheets(self.view(viewer))}

    def strays(self):
        """The sheets and works that a finished game keeps beside its gallery and what is in it."""
        gallery = self.state.gallery
        hung = {work.sheet for work in marked_in(b"".join(self.sheets.encoded(gallery)))}
        return set(self.sheets.ids()) - hung - {gallery}

    def sent(self, viewer):
        everything = self.view(viewer), self.events(viewer), self.seen_by(viewer)
        return msgspec.json.encode(everything).decode()

    def marks(self, viewer):
        """Which of the faces that `draw_six` made a viewer is sent."""
        return [face for face in range(6) if f",{900 + face}]" in self.sent(viewer)]

    def host_refusal(self, action):
        with pytest.raises(Refused) as refused:
            self.host_act(action)
        return refused.value.code


def drawing(people=3, bots=0, **more):
    """A table at which the die of seat n has THEMES[n]."""
    table = Table(people, bots, **more)
    for die in table.state.dice:
        die.card = (Theme(THEMES[die.owner]), Theme("unchosen"))[: len(die.card)]
    return table.skip_to("drawing")


def guessing(people=3, bots=0, **more):
    return drawing(people, bots, **more).skip_to("guessing")


def scoring(*guesses, bots=0, **more):
    """The bakery is up, and seats 1, 2 and so on made these guesses."""
    table = guessing(1 + len(guesses) - bots, bots, **more)
    for seat, text in enumerate(guesses, start=1):
        table.act(seat, Guess(0, text))
    return table.skip_to("scoring")


def party(people, *, blank=(), turns=1, options=None, **more):
    """A party while it is drawn: all but the seats in `blank` have made a dot."""
    table = drawing(people, options={"turns": turns, **(options or {})}, **more)
    for seat in set(range(people)).difference(blank):
        table.act(seat, Stroke(0, [seat, 0]))
    return table
