"""What the two games share: their options, their scores, and answers that several have given."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Any, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from droom.engine import (
    Lobby,
    Options,
    Party,
    SimpleGame,
    SimpleState,
    Step,
    Viewer,
    are_allies,
    named,
    option,
)
from droom.games.hall.questions import Language, asks_who
from droom.words.judging import load_language
from droom.words.lists import QuestionList

LONGEST_QUESTION = 120


class HallOptions(Options, frozen=True):
    language: Language = "en"
    own_questions_only: Annotated[bool, option(group="upload")] = False


class Alike(Struct, frozen=True):
    """One answer, with all who gave it."""

    seats: tuple[int, ...]
    texts: tuple[str, ...]
    """Each one's own words. A page shows the first that it has been sent."""

    def after_rulings(self, step: Step) -> Self:
        """Without those who were removed. Blanking one of its texts blanks them all."""
        given = dict(zip(self.seats, self.texts, strict=True))
        lost = {seat for seat, text in given.items() if text and step.works.read(text) is None}
        erased = {seat for seat in lost if step.roster[seat].partly_removed}
        kept = {s: text for s, text in given.items() if not (step.roster[s].removed or s in erased)}
        if not lost.isdisjoint(kept):
            self.discard(step)
            kept = dict.fromkeys(kept, "")
        return replace(self, seats=tuple(kept), texts=tuple(kept.values()))

    def discard(self, step: Step, but: Sequence[str] = ()) -> None:
        for text in self.texts:
            if text not in but:
                step.works.discard(text)


class HallState(SimpleState, kw_only=True):
    language: str
    own_questions_only: bool
    rounds: int
    round: int = 0
    """From 1."""
    scores: list[int] = []
    gains: list[int] = []
    """The part of each score that has just been revealed."""
    sides: list[int] = []
    """Seats with the same number cannot give each other points."""
    said: dict[int, str] = {}
    """By seat, what has been handed in this round."""
    asked: dict[str, list[int]] = {}
    """By pile, the questions of this game."""

    @classmethod
    def opening(cls, game_id: str, options: HallOptions, rounds: int, step: Step) -> Self:
        if options.own_questions_only:
            rounds = min(rounds, step.party.listed.get(game_id) or rounds)
        state = cls(
            language=options.language, own_questions_only=options.own_questions_only, rounds=rounds
        )
        state.seat_newcomers(step)
        return state

    def seat_newcomers(self, step: Step) -> None:
        teams = [sitter.team for sitter in step.roster]
        for seat in range(len(self.scores), len(teams)):
            mate = teams.index(teams[seat])
            self.sides.append(mate if are_allies(step.roster, seat, mate) else seat)
            self.scores.append(0)
            self.gains.append(0)

    def silent(self) -> list[int]:
        return [seat for seat in range(len(self.scores)) if seat not in self.said]

    def words_of(self, seat: int) -> str:
        return self.said.get(seat, self.unsent.get(seat, ""))

    def shuffle_words(self, viewer: int | None, rng: Random) -> None:
        """For `redeal`: the others change answers."""
        others = [seat for seat in self.said if seat != viewer]
        words = rng.sample([self.said[seat] for seat in others], len(others))
        self.said.update(zip(others, words, strict=True))

    def award(self, gains: Sequence[int]) -> None:
        """These take the place of the round's gains so far."""
        for seat, gain in enumerate(gains):
            self.scores[seat] += gain - self.gains[seat]
        self.gains = list(gains)

    def next_round(self) -> None:
        self.round += 1
        self.said, self.gains = {}, [0] * len(self.scores)


class HallView(Struct, kw_only=True):
    """In a reveal it is the same for all, so that its texts are filled in only once."""

    round: int
    rounds: int
    scores: list[int]
    gains: list[int]
    awaited: list[int] | None
    """None while more than ten are, except on the shared screen."""
    mine: str = ""
    """What this seat has typed so far or has handed in, until the answers are shown."""


class HallLobby(Lobby):
    def __init__(self, game_id: str) -> None:
        self._game_id = game_id

    def suggest(self, options: Any, party: Party) -> dict[str, Any]:
        return {"own_questions_only": party.listed.get(self._game_id, 0) >= options.rounds}

    def items_needed(self, options: Any, players: int) -> int:
        return int(options.rounds)

    def warm_up(self, options: HallOptions) -> None:
        load_language(options.language)
        asks_who("")


OptionsT = TypeVar("OptionsT", bound=HallOptions)
StateT = TypeVar("StateT", bound=HallState)
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT", bound=HallView)


class HallGame(SimpleGame[OptionsT, StateT, ActionT, ViewT]):
    min_seats = 3
    max_seats = 100
    all_at_once = True
    seats_latecomers = True
    quiet_moves = True
    user_content = "reviewed"
    lists = QuestionList(longest=LONGEST_QUESTION)

    def results(self, state: StateT) -> Sequence[int]:
        return state.scores

    def scores_shown(self, view: ViewT) -> Sequence[int]:
        """A tournament's standings must not give a reveal away."""
        return [score - gain for score, gain in zip(view.scores, view.gains, strict=True)]

    def view_for(self, state: StateT, viewer: Viewer) -> ViewT:
        view = self.view(state, viewer.seat)
        if viewer.role == "screen":
            view.awaited = list(self.awaited(state))
        return view

    def finish_now(self, state: StateT, step: Step) -> None:
        state.gains = [0] * len(state.scores)
        super().finish_now(state, step)

    def on_roster(self, state: StateT, step: Step) -> None:
        if state.places is None:
            state.seat_newcomers(step)
        super().on_roster(state, step)

    def shared_fields(self, state: StateT) -> dict[str, Any]:
        """Those of a `HallView`."""
        return {
            "round": state.round,
            "rounds": state.rounds,
            "scores": list(state.scores),
            "gains": list(state.gains),
            "awaited": named(self.awaited(state)),
        }
