"""The kit passes a sound game, and names the fault in each broken one."""

import random

import pytest

from droom.engine import Game, Options, Variant, installed_games
from droom.testing import cases, check_game, conformance
from tests.testing.toy import Buried, Bury, Toy

BROKEN = []


def caught_as(complaint):
    def add(game_type):
        BROKEN.append(pytest.param(game_type, complaint, id=game_type.__name__))
        return game_type

    return add


@caught_as("has not ended")
class NeverEndsOnTimeOuts(Toy):
    def on_deadline(self, state, step):
        state.clock = step.clock(10)


@caught_as("nobody can move")
class Stalls(Toy):
    def awaited(self, state):
        return [] if state.moves == 4 else super().awaited(state)

    def deadline(self, state, roster):
        return None if state.moves == 4 else super().deadline(state, roster)


@caught_as("deadline")
class WaitsForTheAbsentForEver(Toy):
    def deadline(self, state, roster):
        return None if state.clock.off else super().deadline(state, roster)


@caught_as("offered Bury.* was refused")
class OffersAnIllegalMove(Toy):
    def moves(self, view):
        return [Bury(card) for card in [*view.playable, 99] if view.playable]


@caught_as("is offered no move")
class OffersNoMove(Toy):
    def moves(self, view):
        return []


@caught_as("has no prompt")
class AwaitsWithoutAsking(Toy):
    def prompt(self, state, seat):
        return None


@caught_as("a prompt that it has answered")
class NeverChangesItsPrompt(Toy):
    def prompt(self, state, seat):
        return None if super().prompt(state, seat) is None else 1


@caught_as("changed the game")
class MutatesBeforeRefusing(Toy):
    def apply(self, state, seat, action, step):
        state.hands[seat].reverse()
        super().apply(state, seat, action, step)


@caught_as("pieces appeared")
class LosesAPiece(Toy):
    def apply(self, state, seat, action, step):
        super().apply(state, seat, action, step)
        if state.moves == 7:
            state.buried[seat].pop()


@caught_as("on its way through JSON")
class DoesNotRoundTrip(Toy):
    def apply(self, state, seat, action, step):
        super().apply(state, seat, action, step)
        state.buried = tuple(state.buried)

    def pieces(self, state):
        return ()


@caught_as("can tell hidden things")
class LeaksThroughAView(Toy):
    def view_for(self, state, viewer):
        view = super().view_for(state, viewer)
        view.gossip = state.hands[0][0]
        return view


@caught_as("can tell hidden things")
class LeaksThroughItsPrompt(Toy):
    def prompt(self, state, seat):
        asked = super().prompt(state, seat)
        return asked and 100 * asked + state.hands[seat - 1][0]


@caught_as("can tell hidden things")
class LeaksAHandThroughAnEvent(Toy):
    def apply(self, state, seat, action, step):
        super().apply(state, seat, action, step)
        step.tell_all(Buried(seat, state.hands[seat - 1][0]))


@caught_as("can tell hidden things")
class LeaksASecretMoveThroughAnEvent(Toy):
    def apply(self, state, seat, action, step):
        super().apply(state, seat, action, step)
        step.tell_all(Buried(seat, action.card))


@caught_as("can tell hidden things")
class LeaksThroughATimeOutsEvent(Toy):
    def on_deadline(self, state, step):
        step.tell_all(Buried(0, state.hands[0][0]))
        super().on_deadline(state, step)


@caught_as("who was left out")
class LiesInAffectsOnly(Toy):
    def apply(self, state, seat, action, step):
        super().apply(state, seat, action, step)
        step.affects_only([seat])


@caught_as("must declare `event_type`")
class TellsUndeclaredEvents(Toy):
    event_type = None


@caught_as("someone must come first")
class HasNoWinner(Toy):
    def standings(self, state):
        return super().standings(state) and [2, 2, 2]


@caught_as("same luck")
class UsesTheGlobalRandom(Toy):
    def apply(self, state, seat, action, step):
        super().apply(state, seat, action, step)
        state.clock = step.clock(10 + random.random() * 1000)


@caught_as("a finished game awaits nobody")
class GoesOnAskingWhenFinishedEarly(Toy):
    def finish_now(self, state, step):
        state.moves = 99

    def standings(self, state):
        return [1, 1, 1] if state.moves == 99 else super().standings(state)

    def awaited(self, state):
        return [0] if state.moves == 99 else super().awaited(state)


@caught_as("`max_seats` must be 4")
class MisstatesItsSeats(Toy):
    def seat_range(self, options):
        return 3, 4


@pytest.fixture(autouse=True)
def short_patience(monkeypatch):
    monkeypatch.setattr(conformance, "_MOST_STEPS", 500)


def test_a_sound_game_passes_and_is_not_left_installed():
    check_game(Toy())
    assert "toy" not in installed_games()


@pytest.mark.parametrize(("game_type", "complaint"), BROKEN)
def test_a_broken_game_fails_with_its_fault_named(game_type, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_game(game_type())


@pytest.mark.parametrize("role", ["host", "watcher", "screen"])
def test_a_leak_to_one_kind_of_viewer_fails(role):
    class Leaks(Toy):
        def view_for(self, state, viewer):
            view = super().view_for(state, viewer)
            view.gossip = state.hands[1][0] if viewer.role == role else None
            return view

    with pytest.raises(AssertionError, match=f"{role}.* can tell hidden things"):
        check_game(Leaks())


class LeaksAndNeverRedeals(LeaksThroughAView):
    redeal = Game.redeal


class RedealsNothing(LeaksThroughAView):
    def redeal(self, state, viewer, rng):
        pass


@pytest.mark.parametrize("game_type", [LeaksAndNeverRedeals, RedealsNothing])
def test_a_game_whose_secrets_cannot_be_checked_fails(game_type):
    with pytest.raises(AssertionError, match="`redeal`"):
        check_game(game_type())


def test_a_game_that_declares_no_secrets_needs_no_redeal():
    class Open(LeaksAndNeverRedeals):
        has_secrets = False

    check_game(Open())


def test_the_cases_follow_the_seats_of_each_variant():
    class RoomyOptions(Options, frozen=True):
        seats: int = 3

    class Roomy(Toy):
        max_seats = 4
        variants = (Variant("standard", 1), Variant("four", 1, {"seats": 4}))

        def seat_range(self, options):
            return 3, options.seats

    Roomy.options_type = RoomyOptions
    expected = ["toy-3", "toy-3-seats=4", "toy-4-seats=4"]
    assert list(map(str, cases(Roomy()))) == expected
