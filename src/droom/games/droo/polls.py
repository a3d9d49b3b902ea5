"""How a team decides: who votes, on what, and when the matter is settled."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from droom.engine import Refused
from droom.games.droo.actions import VoteGame, VotePlayer, Wish
from droom.games.droo.offers import tiebreakers
from droom.games.droo.state import Contest, DrooState, Naming, Nominee, Picking, Poll, Voting


def voters(state: DrooState, team: int) -> list[int]:
    """The connected people. Bots vote only where there are none, so they never outvote one."""
    if state.has_no_device(team):
        return []
    for presence in ("here", "bot", "away"):
        if found := [seat for seat in state.teams[team].seats if state.presence[seat] == presence]:
            return found
    return []


def left_to_host(state: DrooState, poll: Poll) -> list[int]:
    """The teams with no device that have yet to decide."""
    return [team for team in poll.deciding if state.has_no_device(team)]


def on_the_clock(state: DrooState, poll: Poll) -> list[int]:
    """Teams with devices decide side by side. Then the host asks the others, one at a time."""
    return [team for team in poll.deciding if not state.has_no_device(team)] or poll.deciding[:1]


def may_vote(state: DrooState, poll: Poll, seat: int) -> bool:
    team = state.team_of[seat]
    return team is not None and team in poll.deciding and seat in voters(state, team)


def may_wish(state: DrooState, picking: Picking, seat: int) -> bool:
    return state.is_crowd and state.team_of[seat] not in (None, *picking.deciding)


def yet_to_vote(state: DrooState, poll: Poll, teams: Iterable[int]) -> list[int]:
    return [seat for team in teams for seat in voters(state, team) if seat not in poll.votes]


def votes_of(state: DrooState, poll: Poll, team: int) -> list[int]:
    """A vote stands when its phone falls asleep, but not when its owner leaves."""
    return [poll.votes[seat] for seat in state.members(team) if seat in poll.votes]


def least_played(state: DrooState) -> list[int]:
    """The offers of games not yet played. Once all have been, they all come round again."""
    played = Counter(result.contest.offer.game for result in state.rounds_played())
    times = {n: played[o.game] for n, o in enumerate(state.offers) if o.seats(len(state.teams))}
    fewest = min(times.values())
    return [number for number in times if times[number] == fewest]


def games_to_choose(state: DrooState, poll: Poll) -> list[int]:
    if isinstance(poll, Voting):
        return tiebreakers(state.offers, hands=state.hands)
    return least_played(state)


def choices(state: DrooState, poll: Poll, team: int) -> list[int]:
    if isinstance(poll, Naming):
        return [nominee.choice for nominee in state.nominees(poll.contest, team)]
    return games_to_choose(state, poll)


def read_vote(state: DrooState, poll: Poll, team: int, vote: VoteGame | VotePlayer | Wish) -> int:
    if isinstance(vote, VotePlayer):
        for nominee in state.nominees(poll.contest, team) if isinstance(poll, Naming) else ():
            if nominee.seat == vote.seat and vote.member in (None, nominee.member):
                return nominee.choice
    elif not isinstance(poll, Naming):
        for number in games_to_choose(state, poll):
            offer = state.offers[number]
            if offer.game == vote.game and vote.variant in (None, offer.variant):
                return number
    raise Refused("not_on_ballot", "That is not one of the choices.")


def is_settled(state: DrooState, poll: Poll, team: int) -> bool:
    """By a majority, by everyone having voted, or for want of an alternative."""
    if len(choices(state, poll, team)) <= 1:
        return True
    votes = votes_of(state, poll, team)
    silent = len(yet_to_vote(state, poll, [team]))
    most = max(Counter(votes).values(), default=0)
    return not state.has_no_device(team) and (not silent or 2 * most > len(votes) + silent)


def swap_votes(state: DrooState, poll: Poll, team: int, rng: Random) -> None:
    """For `redeal`. Those who agreed still agree, so the team is no nearer a majority."""
    before = choices(state, poll, team)
    swapped = dict(zip(before, rng.sample(before, len(before)), strict=True))
    poll.votes |= {s: swapped[poll.votes[s]] for s in state.members(team) if s in poll.votes}


def most_voted(votes: Iterable[int]) -> list[int]:
    tally = Counter(votes)
    most = max(tally.values(), default=0)
    return sorted(choice for choice, count in tally.items() if count == most)


def freshest(state: DrooState, contest: Contest, team: int, rng: Random) -> Nominee | None:
    """The nominee who has played least, passing over those who are away."""
    nominees = state.nominees(contest, team)
    wear = {n: (state.presence[n.seat] == "away", state.times_played(n)) for n in nominees}
    least = min(wear.values(), default=None)
    return rng.choice([each for each in nominees if wear[each] == least]) if nominees else None
