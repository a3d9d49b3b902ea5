"""Bots that give one of a question's likely answers. They do not know the host's questions."""

from random import Random
from typing import ClassVar

from droom.engine import Bot, Context
from droom.games.hall.flock.state import Action, Answer, FlockView, Question
from droom.games.hall.questions import DECK_LANGUAGES, deck


class NormalBot(Bot[FlockView, Action]):
    remembers = False
    fading: ClassVar[float] = 0.6
    """How much less often it gives each likely answer than the one before."""

    def choose(self, view: FlockView, context: Context) -> Action:
        if not (likely := _likely(view.question)):
            return context.rng.choice(view.moves)
        [answer] = context.rng.choices(likely, [self.fading**rank for rank in range(len(likely))])
        return Answer(answer.partition("/")[0])

    def think_ms(self, view: FlockView, rng: Random) -> int:
        return rng.randint(1500, 4500)


class EasyBot(NormalBot):
    fading: ClassVar[float] = 1.3


def _likely(question: Question) -> tuple[str, ...]:
    known = deck("name-it", question.language) if question.language in DECK_LANGUAGES else ()
    return next((each.also for each in known if each.text == question.text), ())
