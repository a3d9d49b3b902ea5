"""The kit passes games whose content goes through works, and fails each way round them."""

import pytest
from msgspec import Struct

from droom.engine import Options, SimpleGame, Tagged
from droom.testing import check_game
from tests.testing.quip import Quip, QuipState, Say
from tests.testing.toy import Toy


class Draw(Tagged):
    line: list[int]


class Done(Tagged):
    pass


class SketchState(QuipState):
    drafts: list[str] = []


class SketchView(Struct):
    draft: str | None
    drawings: list[list[list[int]] | None]
    moves: list[Draw | Done]


class Sketch(SimpleGame[Options, SketchState, Draw | Done, SketchView]):
    """Each draws on a sheet of their own and hands it in, and may start again until all have."""

    id = title = "sketch"
    min_seats = max_seats = 4
    user_content = "reviewed"
    has_secrets = False
    checks_moves = True
    waiting_for, results = Quip.waiting_for, Quip.results

    def set_up(self, options, step):
        return SketchState([None] * 4, drafts=[step.works.new_sheet(seat) for seat in range(4)])

    def prompt(self, state, seat):
        return state.decision if self.awaited(state) else None

    def make_move(self, state, seat, action, step):
        if isinstance(action, Draw):
            step.sheets.append(state.drafts[seat], action.line)
        else:
            lines = step.sheets.read(state.drafts[seat], list)
            state.said[seat] = step.works.add(seat, "drawing", lines)

    def out_of_time_move(self, state, seat):
        return Done()

    def view(self, state, viewer):
        if viewer is None or not self.awaited(state):
            return SketchView(None, state.said[:], [])
        return SketchView(state.drafts[viewer], state.said[:], [Draw([0, 0, 5, 9]), Done()])

    def sheets(self, view):
        return [view.draft] if view.draft else []


class ShowsADraftOnceItWasPassed(Sketch):
    def on_roster(self, state, step):
        passed = [seat for seat, mark in enumerate(state.said) if mark and step.works.read(mark)]
        if step.family_safe:
            state.shown = [state.drafts[s] for s in passed if not step.works.waits(state.said[s])]
        super().on_roster(state, step)

    def view(self, state, viewer):
        view = super().view(state, viewer)
        view.draft = view.draft or next(iter(state.shown), None)
        return view


class DrawsOnAPlainSheet(Sketch):
    def set_up(self, options, step):
        return SketchState([None] * 4, drafts=[step.sheets.new_id() for _ in range(4)])


def quip_that(misuses, content="reviewed"):
    class Leaky(Quip):
        user_content = content
        event_type = Say
        min_seats = max_seats = 3

        def make_move(self, state, seat, action, step):
            super().make_move(state, seat, action, step)
            if text := step.works.read(action.text):
                misuses(state, step, text)

    return Leaky()


class PassesForTheHost(Quip):
    def resume(self, state, step):
        step.works.allow(state.said)
        return super().resume(state, step)

    def make_move(self, state, seat, action, step):
        state.said[seat] = action.text


class ShowsTheScreenEarly(Quip):
    quiet_moves = False

    def make_move(self, state, seat, action, step):
        state.said[seat] = step.works.read(action.text) or ""

    def view_for(self, state, viewer):
        view = self.view(state, viewer.seat)
        view.shown = [text or "" for text in state.said] if viewer.role == "screen" else []
        return view


class KeepsACopy(Sketch):
    def make_move(self, state, seat, action, step):
        super().make_move(state, seat, action, step)
        state.shown.append(str(action))


class OffersNoWork(Toy):
    user_content = "reviewed"


def shows(state, step, text):
    state.shown = [text.upper()]


@pytest.mark.parametrize("game", [Quip(), Sketch()], ids=lambda game: game.id)
def test_a_game_that_uses_works_passes(game):
    check_game(game)


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (quip_that(shows), "view .* not passed"),
        (quip_that(shows, content="none"), 'is "none"'),
        (
            quip_that(lambda _, step, text: step.tell_all(Say("x" * len(text)))),
            "event .* not passed",
        ),
        (quip_that(lambda _, step, text: step.tell([], Say(text))), "event .* only its mark"),
        (quip_that(lambda _, step, text: step.notes.update({text: 1})), "notes .* removed"),
        (KeepsACopy(), "state .* removed"),
        (PassesForTheHost(), "view .* not passed"),
        (ShowsTheScreenEarly(), "screen.* not passed"),
        (ShowsADraftOnceItWasPassed(), "sheet .* not passed"),
        (DrawsOnAPlainSheet(), "sheet .* removed"),
        (OffersNoWork(), "no move on offer"),
    ],
)
def test_a_way_round_works_fails_with_its_fault_named(game, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_game(game)
