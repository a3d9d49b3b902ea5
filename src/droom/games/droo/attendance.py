"""Keeping up with who has arrived, dropped or left."""

from msgspec.structs import replace

from droom.engine import Step
from droom.games.droo.events import Joined, TeamLeft
from droom.games.droo.state import TEAMS_NOTE, Drawing, DrooState, Over, Picking, Scoring, Voting


def take(state: DrooState, step: Step) -> None:
    arrived = len(step.roster) - len(state.team_of)
    state.team_of += [None] * arrived
    state.played += [0] * arrived
    state.presence = [sitter.presence for sitter in step.roster]
    state.shared = {seat: each.people for seat, each in enumerate(step.roster) if each.partners}
    if isinstance(state.phase, Over):
        # Going home afterwards costs nobody their place.
        return
    for team in state.teams_left():
        if not state.members(team):
            state.teams[team] = replace(state.teams[team], out=True)
            step.tell_all(TeamLeft(team))
    if isinstance(state.phase, Voting | Drawing | Picking | Scoring) and state.teams_left():
        _admit_latecomers(state, step)
    step.notes[TEAMS_NOTE] = [
        [person for seat in team.seats for person in step.roster[seat].people]
        for team in state.teams
    ]


def _admit_latecomers(state: DrooState, step: Step) -> None:
    for seat, team in enumerate(state.team_of):
        if team is None and state.presence[seat] != "gone":
            smallest = min(state.teams_left(), key=lambda team: len(state.members(team)))
            joined = state.teams[smallest]
            state.teams[smallest] = replace(joined, seats=(*joined.seats, seat))
            state.team_of[seat] = smallest
            step.tell_all(Joined(seat, smallest))
