"""The traits of a move that the hard bot weighs. Each is a number, mostly from 0 to 1."""

from typing import TypeAlias, cast

from droom.games.drumbl.actions import Action, Play
from droom.games.drumbl.bots.base import seats_after
from droom.games.drumbl.bots.memory import Odds
from droom.games.drumbl.cards import CARDS, NAMED, WILDS, Card, Colour
from droom.games.drumbl.choices import rotates
from droom.games.drumbl.legal import answers_to_bill, answers_to_demand, matches
from droom.games.drumbl.view import DrumblView

Features: TypeAlias = dict[str, float]

_FAMILIES = {"draw6": "draw4", "draw10": "draw4"}


class Position:
    """One decision, as the seat that must make it sees it."""

    def __init__(self, view: DrumblView, odds: Odds) -> None:
        self.view = view
        self.odds = odds
        self.rivals = seats_after(view)
        self.next = self.rivals[0]
        self.next_threat = 1 / view.counts[self.next]
        self.shortest = min(view.counts[seat] for seat in self.rivals)

    def features(self, move: Action) -> Features:
        if not isinstance(move, Play):
            return self._declining()
        card = CARDS[move.card]
        rest = list(self.view.hand)
        for name in (move.card, *(move.throw or ())):
            rest.remove(name)
        if not rest:
            return {"goes_out": 1}
        if move.target is not None:
            return self._trading(card, rest, move.target, move)
        if rotates(card, self.view.house):
            return self._trading(card, rest, self.rivals[-1], move)
        family = "number" if card.number is not None else _FAMILIES.get(card.kind, card.kind)
        return {
            family: 1,
            f"{family}_at_threat": self.next_threat,
            f"{family}_near_end": 1 / len(rest),
            f"{family}_before_swap": "swap" in rest,
            "points": card.points / 50 if self.view.target else 0,
            "thrown": len(move.throw or ()),
            **self._hand_left(rest),
            **self._next_turn(card, rest, move),
            **self._knockout_risks(family, card, rest, move),
        }

    def _knockout_risks(self, family: str, card: Card, rest: list[str], move: Play) -> Features:
        """A knocked-out hand scores so much that one knockout mostly decides a match of two."""
        view, limit = self.view, self.view.knockout_at
        if limit is None:
            return {}
        my_room, next_room = limit - len(rest), limit - view.counts[self.next]
        guard = max(10 if name == "deflect" else CARDS[name].weight for name in rest)
        features: Features = {
            f"{family}_at_full_hand": min(4 / next_room, 1),
            f"{family}_from_full_hand": min(4 / my_room, 1),
            "guard_left": guard / 10,
            "guard_left_in_danger": guard / 10 * (my_room <= 10),
        }
        if card.weight or (view.bill and card.kind == "deflect"):
            bill, weight = view.bill + card.weight, card.weight or view.bill_weight
            answers = answers_to_bill(weight)
            answered = self.odds.holds(self.next, answers)
            features["bill_knocks_out"] = (bill >= next_room) * (1 - answered)
            features["bill_backfires"] = (
                (bill + weight >= my_room) * answered * answers.isdisjoint(rest)
            )
        elif card.kind in ("fetch", "dig"):
            answers = answers_to_demand(cast(Colour | int, move.colour or move.number or 0))
            never_found = (1 - self.odds.share(answers)) ** (next_room - 1)
            features["demand_knocks_out"] = (1 - self.odds.holds(self.next, answers)) * never_found
        return features

    def _declining(self) -> Features:
        view = self.view
        # A long hand is no burden to someone who can trade it for a short one.
        can_swap = "swap" in view.hand
        return {
            "decline": 1,
            "decline_at_threat": 1 / self.shortest,
            "decline_bill": view.bill / 4,
            "decline_demand": view.demand is not None,
            "keep": view.can_keep,
            "decline_with_swap": can_swap,
            "decline_with_swap_at_threat": can_swap / self.shortest,
            "decline_with_swap_at_last_card": can_swap and self.shortest == 1,
            "decline_with_swap_by_size": can_swap * len(view.hand) / 10,
            "decline_with_swap_bill": can_swap and view.bill > 0,
            "decline_with_scramble": "scramble" in view.hand,
            **self._hand_left(view.hand),
        }

    def _trading(self, card: Card, rest: list[str], giver: int, move: Play) -> Features:
        received = self.view.counts[giver]
        wanted = NAMED[self._colour_after(card, move)]
        return {
            "trade": 1,
            "trade_spends_wild": card.colour is None,
            "trade_gain": min(max(len(rest) - received, -5), 5) / 5,
            "trade_loses": len(rest) < received,
            "trade_for_few": 1 / received,
            "trade_for_last_card": received == 1,
            "trade_gives_few": 1 / len(rest),
            "trade_gives_wilds": min(sum(name in WILDS for name in rest), 3) / 3,
            "trade_gives_swap": "swap" in rest,
            "trade_colour_given": sum(name in wanted for name in rest) / len(rest),
            "trade_colour_received": self.odds.holds(giver, wanted),
        }

    def _hand_left(self, rest: list[str]) -> Features:
        colours = {CARDS[name].colour for name in rest} - {None}
        return {
            "colours_left": len(colours) / 2,
            "colours_left_near_end": len(colours) / len(rest),
            "only_wilds_left": not colours,
            "wild_left": not WILDS.isdisjoint(rest),
        }

    def _next_turn(self, card: Card, rest: list[str], move: Play) -> Features:
        """How well the table that this card leaves suits the bot, and the player after it."""
        colour = self._colour_after(card, move)
        fitting = matches(colour, card.name)
        suit = sum(name in NAMED[colour] for name in rest)
        can_follow = any(name in fitting and name not in WILDS for name in rest)
        features: Features = {"suit_share": suit / len(rest), "suit_length": min(suit, 4) / 4}
        if card.kind in ("skip", "reverse"):
            if len(self.rivals) == 1:
                return {**features, "goes_again": can_follow, "goes_again_stuck": not can_follow}
            new_next = self.rivals[1 if card.kind == "skip" else -1]
            return {**features, "turn_to_threat": 1 / self.view.counts[new_next]}
        if card.weight:
            answers = answers_to_bill(card.weight)
            return {
                **features,
                "bill_answered": self.odds.holds(self.next, answers),
                "bill_backed": not answers.isdisjoint(rest),
                "bill_stacked": self.view.bill > 0,
                "bill_then_follow": can_follow,
            }
        if card.kind in ("fetch", "dig"):
            wanted = cast(Colour | int, move.colour or move.number or 0)
            answers = answers_to_demand(wanted)
            unmet = 1 - self.odds.holds(self.next, answers)
            return {
                "demand_unmet": unmet,
                "demand_draws": unmet / (10 * self.odds.share(answers) + 0.2),
                "demand_named": self.odds.holds(self.next, NAMED[wanted]),
                "demand_suits": sum(name in NAMED[wanted] for name in rest) / len(rest),
            }
        stuck = 1 - self.odds.holds(self.next, fitting)
        return {
            **features,
            "can_follow": can_follow,
            "next_stuck": stuck,
            "next_stuck_at_threat": stuck * self.next_threat,
            "next_stuck_before_swap": stuck * ("swap" in rest),
            "twin_kind_left": any(CARDS[name].kind == card.kind for name in rest),
            "colour_unseen": 4 * self.odds.share(NAMED[colour]),
        }

    def _colour_after(self, card: Card, move: Play) -> Colour:
        return card.colour or cast(Colour | None, move.colour) or self.view.colour
