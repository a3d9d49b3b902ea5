"""Bots that draw their theme and guess from the faces they can see."""

from random import Random
from typing import ClassVar

from droom.engine import Bot, Context
from droom.games.droll.actions import Action, Choose, Fill, Guess, Ready, Vote
from droom.games.droll.doodles import draw_clues, guess_theme
from droom.games.droll.doodles.clues import clue_lists
from droom.games.droll.faces import Face
from droom.games.droll.options import USUAL_SECONDS
from droom.games.droll.view import DrollView, RolledDie
from droom.games.droll.words import deck
from droom.games.droll.words.easy import easy_themes


class NormalBot(Bot[DrollView, Action]):
    remembers = False
    faces_looked_at: ClassVar[int] = 5

    def choose(self, view: DrollView, context: Context) -> Action:
        themes = [theme.text for theme in deck(view.language)[: len(clue_lists())]]
        if view.phase == "choosing":
            known = [side for side, text in enumerate(view.card) if text in themes]
            return Choose(context.rng.choice(known or [0]))
        if view.phase == "guessing":
            return self._guess(view, themes, context)
        if view.showing:
            # Asked only when a program runs this bot in a person's seat. It trusts the judge.
            return Vote(agree=False) if view.showing.vote else Ready()
        theme = view.card[view.choice or 0]
        if theme not in themes:
            # Standing in for someone who holds a theme that bots do not know.
            return Ready()
        return Fill(draw_clues(themes.index(theme), context.rng, view.faces))

    def _guess(self, view: DrollView, themes: list[str], context: Context) -> Action:
        taken = {*view.card, *(die.guess for die in view.dice)}
        ruled_out = {number for number, text in enumerate(themes) if text in taken}
        if view.easy:
            ruled_out |= set(range(len(themes))).difference(easy_themes())
        for die in _unguessed(view):
            drawn = [face for face in context.sheets.read(die.faces, Face) if face]
            if drawn:
                number, saw = guess_theme(drawn[: self.faces_looked_at], context.rng, ruled_out)
                return Guess(die.owner, themes[number], typing=view.short, saw=saw)
        return Ready()

    def think_ms(self, view: DrollView, rng: Random) -> int:
        if view.phase == "choosing":
            return rng.randint(1200, 3000)
        if view.phase == "drawing":
            return min(rng.randint(7000, 14_000), view.seconds * 400)
        if view.showing or view.countdown_by is not None:
            return rng.randint(800, 1500)
        usual_ms = min(view.seconds, USUAL_SECONDS) * 1000
        if _unguessed(view):
            return round(rng.uniform(0.07, 0.12) * usual_ms / len(_others(view)))
        # Saying "ready" starts the short game's countdown, so it lets people look round first.
        return round(rng.uniform(0.4, 0.6) * usual_ms) if view.short else rng.randint(800, 1500)

    def is_slow(self, view: DrollView) -> bool:
        return view.phase in ("drawing", "guessing")


class EasyBot(NormalBot):
    """Does not walk round the table: it guesses from the top and one side."""

    faces_looked_at = 2


def _others(view: DrollView) -> list[RolledDie]:
    return [die for die in view.dice if die.may_guess]


def _unguessed(view: DrollView) -> list[RolledDie]:
    return [die for die in _others(view) if not die.guess]
