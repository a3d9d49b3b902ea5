"""How a team decides: who votes, on what, and when the matter is settled."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from droom.engine import Refused
from droom.games.droo.actions import VoteGame, VotePlayer
from droom.games.droo.offers import tiebreakers
from droom.games.droo.state import DrooState, Naming, Poll, Voting


def voters(state: DrooState, team: int) -> list[int]:
    """The connected people. Bots vote only where there are none, so they never outvote one."""
    seats = state.teams[team].seats
    for presence in ("here", "bot", "away"):
        if found := [seat for seat in seats if state.presence[seat] == presence]:
            return found
    return []


def may_vote(state: DrooState, poll: Poll, seat: int) -> bool:
    team = state.team_of[seat]
    return team is not None and team in poll.deciding and seat in voters(state, team)


def yet_to_vote(state: DrooState, poll: Poll, teams: Iterable[int]) -> list[int]:
    return [seat for team in teams for seat in voters(state, team) if seat not in poll.votes]


def votes_of(state: DrooState, poll: Poll, team: int) -> list[int]:
    """A vote stands when its phone falls asleep, but not when its owner leaves."""
    return [poll.votes[seat] for seat in state.members(team) if seat in poll.votes]


def unplayed(state: DrooState) -> list[int]:
    played = {result.contest.offer.game for result in state.rounds_played()}
    return [
        number
        for number, offer in enumerate(state.offers)
        if offer.game not in played and offer.seats(len(state.teams))
    ]


def games_to_choose(state: DrooState, poll: Poll) -> list[int]:
    return tiebreakers(state.offers) if isinstance(poll, Voting) else unplayed(state)


def choices(state: DrooState, poll: Poll, team: int) -> list[int]:
    return state.members(team) if isinstance(poll, Naming) else games_to_choose(state, poll)


def read_vote(state: DrooState, poll: Poll, team: int, vote: VoteGame | VotePlayer) -> int:
    if isinstance(vote, VotePlayer):
        if isinstance(poll, Naming) and vote.seat in state.members(team):
            return vote.seat
    elif not isinstance(poll, Naming):
        for number in games_to_choose(state, poll):
            offer = state.offers[number]
            if offer.game == vote.game and vote.variant in (None, offer.variant):
                return number
    raise Refused("not_on_ballot", "That is not one of the choices.")


def is_settled(state: DrooState, poll: Poll, team: int) -> bool:
    """By a majority, by everyone having voted, or for want of an alternative."""
    votes = votes_of(state, poll, team)
    silent = len(yet_to_vote(state, poll, [team]))
    most = max(Counter(votes).values(), default=0)
    return not silent or 2 * most > len(votes) + silent or len(choices(state, poll, team)) == 1


def most_voted(votes: Iterable[int]) -> list[int]:
    tally = Counter(votes)
    most = max(tally.values(), default=0)
    return sorted(choice for choice, count in tally.items() if count == most)


def freshest(state: DrooState, team: int, rng: Random) -> int:
    """The member who has played least, passing over those who are away."""
    wear = {s: (state.presence[s] == "away", state.played[s]) for s in state.members(team)}
    least = min(wear.values())
    return rng.choice([seat for seat in wear if wear[seat] == least])
