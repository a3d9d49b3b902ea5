"""Changing what a viewer must not know: other teams' votes, and the secrets at every table."""

from random import Random

from droom.games.droo import polls
from droom.games.droo.state import DrooState, Playing, Poll


def redeal(state: DrooState, viewer: int | None, rng: Random) -> None:
    phase = state.phase
    if isinstance(phase, Playing):
        phase.tables.redeal(viewer, rng)
    elif isinstance(phase, Poll):
        for team in phase.deciding:
            if viewer not in state.teams[team].seats:
                _swap_votes(state, phase, team, rng)


def _swap_votes(state: DrooState, poll: Poll, team: int, rng: Random) -> None:
    """Those who agreed still agree, so the team is no nearer a majority."""
    choices = polls.choices(state, poll, team)
    swapped = dict(zip(choices, rng.sample(choices, len(choices)), strict=True))
    for seat in state.members(team):
        if seat in poll.votes:
            poll.votes[seat] = swapped[poll.votes[seat]]
