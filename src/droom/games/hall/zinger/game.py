"""Zinger's side of the game contract, and its bot."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from droom.engine import Bot, Context, Step, Variant, Viewer
from droom.engine.together import slowest_seconds
from droom.games.hall.questions import DECK_LANGUAGES, deck
from droom.games.hall.table import HallGame, HallLobby
from droom.games.hall.zinger import rules
from droom.games.hall.zinger.state import (
    Action,
    Answer,
    Line,
    Vote,
    ZingerOptions,
    ZingerState,
    ZingerView,
)


class StockBot(Bot[ZingerView, Action]):
    """Takes its answer from a stock of all-purpose ones, and votes by lot."""

    remembers = False

    def choose(self, view: ZingerView, context: Context) -> Action:
        if view.phase != "writing":
            return context.rng.choice([move for move in view.moves if move != Vote(None)])
        language = view.question.language
        stock = deck("stock", language if language in DECK_LANGUAGES else "en")
        return Answer(context.rng.choice(stock).text)

    def think_ms(self, view: ZingerView, rng: Random) -> int:
        return rng.randint(2000, 8000 if view.phase == "writing" else 5000)


class Zinger(HallGame[ZingerOptions, ZingerState, Action, ZingerView]):
    id = "zinger"
    title = "Zinger"
    position = 8
    variants = (Variant("standard", minutes=5), Variant("quick", minutes=3, options={"rounds": 2}))
    bots = {"normal": StockBot}
    lobby = HallLobby(id)
    absent_seconds = 60

    def set_up(self, options: ZingerOptions, step: Step) -> ZingerState:
        state = ZingerState.opening(self.id, options, options.rounds, step)
        state.answer_seconds, state.vote_seconds = options.answer_seconds, options.vote_seconds
        rules.ask(state, step)
        return state

    def waiting_for(self, state: ZingerState) -> Sequence[int]:
        return state.silent() if state.phase == "writing" else tuple(state.voters)

    def make_move(self, state: ZingerState, seat: int, action: Action, step: Step) -> None:
        if isinstance(action, Answer):
            state.said[seat] = action.text
            state.for_host += filter(step.works.waits, [action.text])
        else:
            state.voters.remove(seat)
            if action.answer is not None:
                state.votes[seat] = action.answer

    def out_of_time_move(self, state: ZingerState, seat: int) -> Action:
        return Answer("") if state.phase == "writing" else Vote(None)

    def resume(self, state: ZingerState, step: Step) -> bool:
        if state.phase == "writing":
            rules.gather(state, step)
        elif state.phase == "heat":
            rules.end_heat(state, step)
        elif state.phase == "final":
            rules.count(state, step)
        elif state.round < state.rounds:
            rules.clear_away(state, step)
            rules.ask(state, step)
        else:
            return False
        has_no_voter = state.phase in ("heat", "final") and not state.voters
        return self.resume(state, step) if has_no_voter else True

    def finish_now(self, state: ZingerState, step: Step) -> None:
        rules.clear_away(state, step)
        state.voters = []
        super().finish_now(state, step)

    def on_roster(self, state: ZingerState, step: Step) -> None:
        rules.follow_rulings(state, step)
        super().on_roster(state, step)

    def view(self, state: ZingerState, viewer: int | None) -> ZingerView:
        shared = self.shared_fields(state)
        view = ZingerView(phase=state.phase, heat=state.heat, question=state.question, **shared)
        if state.places is not None:
            view.phase, view.best = "over", list(state.best)
        elif state.phase == "count":
            view.count = rules.ranked(state)
        elif state.phase == "writing":
            view.phase = "checking" if state.for_host and view.awaited == [] else "writing"
            if viewer is not None:
                view.mine = state.words_of(viewer)
                view.moves = [] if viewer in state.said else [Answer("")]
        elif viewer is None:
            # A watcher reads every answer of the heats, and so the host can blank any of them.
            numbers = rules.standing(state) if state.phase == "heat" else rules.ballot(state, 0)
            view.lines = [Line(number, state.entries[number].texts[0]) for number in numbers]
        else:
            view.voted = state.votes.get(viewer)
            view.lines = [
                Line(number, state.entries[number].texts[0], rules.is_ours(state, viewer, number))
                for number in rules.ballot(state, viewer)
            ]
            if viewer in state.voters:
                view.moves = [*(Vote(line.id) for line in view.lines if not line.ours), Vote(None)]
        return view

    def view_for(self, state: ZingerState, viewer: Viewer) -> ZingerView:
        view = super().view_for(state, viewer)
        if viewer.role == "screen" and state.phase == "heat":
            view.lines = []
        return view

    def estimate_minutes(self, options: ZingerOptions, seats: int) -> float:
        heats = rules.HEATS if seats > rules.MOST_WITHOUT_HEATS else 0
        seconds = (
            slowest_seconds(28, seats, options.answer_seconds)
            + heats * slowest_seconds(7, seats, options.vote_seconds)
            + slowest_seconds(9, seats, options.vote_seconds)
            + rules.count_seconds(1 + seats // 2)
        )
        return options.rounds * seconds / 60

    def redeal(self, state: ZingerState, viewer: int | None, rng: Random) -> None:
        if state.phase == "count":
            return
        state.shuffle_words(viewer, rng)
        numbers = rules.standing(state)
        others = [n for n in numbers if viewer is None or not rules.is_ours(state, viewer, n)]
        authors = rng.sample([state.entries[number].seats for number in others], len(others))
        for number, seats in zip(others, authors, strict=True):
            state.entries[number] = replace(state.entries[number], seats=seats)
        for seat in sorted(state.votes.keys() - {viewer}):
            state.votes[seat] = rng.choice(rules.ballot(state, seat) or [state.votes[seat]])
