"""The course of the evening: vote, lot, then pick, name, play and score until a team has won."""

from msgspec.structs import replace

from droom.engine import Step
from droom.games.droo import attendance, pacing, polls, scoring
from droom.games.droo.events import Corrected, GamePicked, PlayerNamed, Scored, TiebreakerChosen
from droom.games.droo.length import timed_offers
from droom.games.droo.lobby import form_teams, problem_with
from droom.games.droo.offers import default_variants, table_game_id, tiebreakers
from droom.games.droo.options import DrooOptions
from droom.games.droo.seating import lay_tables
from droom.games.droo.state import (
    Contest,
    Contesting,
    Drawing,
    DrooState,
    Gathering,
    Naming,
    Nominee,
    Offer,
    Over,
    Picking,
    Playing,
    Poll,
    Reporting,
    Result,
    Scoring,
    Voting,
)

DECISION_SECONDS = 45
LOT_SECONDS = 6
GATHER_SECONDS = 6
READY_SECONDS = 15
LESSON_SECONDS = 45
SCORE_SECONDS = 9
MOST_TIEBREAKS = 3


def start(options: DrooOptions, step: Step) -> DrooState:
    teams = form_teams(options, step.roster, step.party)
    if problem := problem_with(options, teams, step.roster, step.party):
        raise problem
    team_of = {seat: number for number, team in enumerate(teams) for seat in team.seats}
    voting = Voting(clock=step.clock(DECISION_SECONDS), deciding=list(range(len(teams))))
    state = DrooState(
        teams=teams,
        offers=timed_offers(options, len(teams), len(step.roster)),
        rounds=options.rounds or len(teams),
        all_hands=options.all_hands,
        language=options.language,
        phase=voting,
        hands=min(len(team.seats) for team in teams) if options.all_hands else 1,
        team_of=[team_of[seat] for seat in range(len(step.roster))],
        played=[0] * len(step.roster),
        notes={table_game_id(n): g.note for n, g in enumerate(options.table_games) if g.note},
    )
    follow_roster(state, step)
    return state


def follow_roster(state: DrooState, step: Step) -> None:
    attendance.take(state, step)
    phase = state.phase
    if isinstance(phase, Over):
        return
    scoring.tally(state)
    if len(state.teams_left()) < 2:
        _finish(state, step)
    elif isinstance(phase, Playing):
        phase.tables.on_roster(step)
        play_on(state, phase, step)
    elif isinstance(phase, Naming | Gathering | Reporting):
        phase.contest = _without_leavers(state, phase.contest)
        if len(phase.contest.teams) < 2:
            next_contest(state, step)
    elif isinstance(phase, Picking) and state.picker not in state.teams_left():
        next_contest(state, step)
    if isinstance(state.phase, Poll):
        count_votes(state, state.phase, step)


def count_votes(state: DrooState, poll: Poll, step: Step, *, timed_out: bool = False) -> None:
    """Settle each team's decision that can be, and move on once all are."""
    poll.deciding = [team for team in poll.deciding if not state.teams[team].out]
    if isinstance(poll, Naming):
        able = {
            choice for team in poll.contest.teams for choice in polls.choices(state, poll, team)
        }
        poll.votes = {seat: named for seat, named in poll.votes.items() if named in able}
    late = polls.on_the_clock(state, poll) if timed_out else []
    for team in [t for t in poll.deciding if t in late or polls.is_settled(state, poll, t)]:
        favourites = polls.most_voted(polls.votes_of(state, poll, team))
        _decide(state, poll, team, step.rng.choice(favourites) if favourites else None, step)
    _move_on(state, poll, step)


def decide_for(state: DrooState, poll: Poll, team: int, choice: int, step: Step) -> None:
    _decide(state, poll, team, choice, step)
    _move_on(state, poll, step)


def _decide(state: DrooState, poll: Poll, team: int, choice: int | None, step: Step) -> None:
    poll.deciding.remove(team)
    if isinstance(poll, Naming):
        poll.contest = _name(state, poll.contest, team, choice, step)
    elif isinstance(poll, Picking):
        _pick(state, team, choice, step)
    elif isinstance(poll, Voting) and choice is not None:
        poll.decided.append(choice)


def _move_on(state: DrooState, poll: Poll, step: Step) -> None:
    """To the next team that the host must ask, which has the full time; or out of the poll."""
    if poll.deciding:
        first = polls.on_the_clock(state, poll)[0]
        asked = first if state.has_no_device(first) else None
        if asked != poll.asked:
            poll.asked, poll.clock = asked, step.clock(DECISION_SECONDS)
    elif isinstance(poll, Voting):
        _choose_tiebreaker(state, poll, step)
    elif isinstance(poll, Naming):
        _name_next(state, poll.contest, step)


def _open(state: DrooState, poll: Picking | Naming, step: Step) -> None:
    state.enter(poll)
    count_votes(state, poll, step)


def _choose_tiebreaker(state: DrooState, voting: Voting, step: Step) -> None:
    favourites = polls.most_voted(voting.decided) or polls.games_to_choose(state, voting)
    state.tiebreaker = state.offers[step.rng.choice(favourites)]
    state.picker = step.rng.choice(state.teams_left())
    step.tell_all(TiebreakerChosen(state.tiebreaker.game))
    state.enter(Drawing(step.pause(LOT_SECONDS)))


def next_contest(state: DrooState, step: Step) -> None:
    if len(state.rounds_played()) < state.rounds:
        if state.picker is None or state.teams[state.picker].out:
            state.picker = step.rng.choice(state.teams_left())
        _open(state, Picking(clock=step.clock(DECISION_SECONDS), deciding=[state.picker]), step)
        return
    level = _leaders(state)
    if len(level) > 1 and len(state.tiebreaks()) < MOST_TIEBREAKS:
        offer = _tiebreaker_for(state, len(level), step)
        contest = Contest(offer, None, tuple(level), (None,) * len(state.teams))
        left = state.teams_left()
        if (
            state.is_crowd
            and state.all_hands
            and not offer.is_table_game
            and offer.seats(len(left))
        ):
            # Otherwise most of a hall would end its evening by waiting.
            others = (t for t in left if t not in level and state.candidates(contest, t))
            contest = replace(contest, unranked=tuple(others))
        _name_next(state, contest, step)
    else:
        _finish(state, step)


def _leaders(state: DrooState) -> list[int]:
    return [team for team, score in enumerate(state.scores) if score.place == 1]


def _tiebreaker_for(state: DrooState, teams: int, step: Step) -> Offer:
    """The game that was voted for or, if it cannot seat all who are level, one drawn that can."""
    if state.tiebreaker is not None and state.tiebreaker.seats(teams):
        return state.tiebreaker
    fitting = [state.offers[number] for number in tiebreakers(state.offers, teams, state.hands)]
    return step.rng.choice(fitting or [o for o in state.offers if o.max_seats >= teams])


def _pick(state: DrooState, team: int, choice: int | None, step: Step) -> None:
    if choice is None:
        # Each game has one chance, however many variants it has, and is played its default way.
        choice = step.rng.choice(default_variants(state.offers, polls.least_played(state)))
    offer = state.offers[choice]
    step.tell_all(GamePicked(team, offer.game, offer.variant))
    contest = Contest(offer, team, tuple(state.teams_left()), (None,) * len(state.teams))
    _name_next(state, contest, step)


def _name_next(state: DrooState, contest: Contest, step: Step) -> None:
    """The picking team names its player, then the others name theirs, and then play begins."""
    if not (unnamed := state.to_name(contest)):
        state.enter(_gathering(state, contest, step))
    else:
        deciding = [team for team in unnamed if team == contest.picker] or unnamed
        _open(state, Naming(contest, clock=step.clock(DECISION_SECONDS), deciding=deciding), step)


def _gathering(state: DrooState, contest: Contest, step: Step) -> Gathering:
    if not state.unready(contest):
        return Gathering(step.pause(GATHER_SECONDS), contest)
    players = (step.roster[seat] for seat in state.on_screen(contest))
    lesson = step.party.needs_lesson(contest.offer.game, players)
    seconds = LESSON_SECONDS if lesson else READY_SECONDS
    return Gathering(step.pause(seconds), contest, lesson=lesson)


def _name(state: DrooState, contest: Contest, team: int, choice: int | None, step: Step) -> Contest:
    chosen = None if choice is None else Nominee.from_choice(choice)
    seat, member = chosen or polls.freshest(state, contest, team, step.rng) or (None, None)
    players = (*contest.players[:team], seat, *contest.players[team + 1 :])
    singled_out = [each for each in contest.singled_out if each[0] in players]
    if seat is not None:
        step.tell_all(PlayerNamed(team, seat))
        singled_out += [] if member is None else [(seat, member)]
    return replace(contest, players=players, singled_out=tuple(singled_out))


def _without_leavers(state: DrooState, contest: Contest) -> Contest:
    def stayed(teams: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(team for team in teams if not state.teams[team].out)

    return replace(contest, teams=stayed(contest.teams), unranked=stayed(contest.unranked))


def begin_play(state: DrooState, contest: Contest, step: Step) -> None:
    for team in state.to_name(contest) + state.played_by_bots(contest):
        contest = _name(state, contest, team, None, step)
    if not contest.offer.is_table_game:
        state.enter(playing := lay_tables(state, contest, step))
        playing.standing = scoring.standing_so_far(contest, playing.tables.all)
        return
    state.count_as_played(contest.players)
    if set(state.presence) <= {"bot", "gone"}:
        # Nobody could play it, as in a simulation, so the lot decides.
        order = [[team] for team in step.rng.sample(contest.teams, len(contest.teams))]
        record(state, scoring.result_of_order(contest, order), step)
    else:
        state.enter(Reporting(contest))


def play_on(state: DrooState, playing: Playing, step: Step) -> None:
    """After each step at the tables: score the round if it is over."""
    contest = _without_leavers(state, playing.contest)
    if playing.tables.are_cleared:
        record(state, scoring.result_of_tables(contest, playing.tables.all), step)
    else:
        pacing.follow_tables(playing, contest, step)


def record(state: DrooState, result: Result, step: Step) -> None:
    step.tell_all(Scored(len(state.results)))
    state.results.append(result)
    scoring.tally(state)
    more_rounds = len(state.rounds_played()) < state.rounds
    pickers = scoring.winners(result) or state.teams_left()
    state.picker = step.rng.choice(pickers) if more_rounds else None
    state.enter(Scoring(step.pause(SCORE_SECONDS)))
    attendance.take(state, step)


def correct(state: DrooState, number: int, result: Result, step: Step) -> None:
    """A tiebreaker that is under way is called off unless its teams are still the level ones."""
    state.results[number] = result
    scoring.tally(state)
    step.tell_all(Corrected(number))
    phase = state.phase
    if isinstance(phase, Contesting) and phase.contest.is_tiebreak:
        contenders = _without_leavers(state, phase.contest).teams
        if set(contenders) != set(_leaders(state)):
            _clear_tables(state, step)
            next_contest(state, step)


def finish_now(state: DrooState, step: Step) -> None:
    """A round on screen counts as it stands, and a tiebreaker only if it has been played out.

    With no round scored, it is left without standings.
    """
    phase = state.phase
    if isinstance(phase, Playing) and (phase.tables.are_over or not phase.contest.is_tiebreak):
        phase.tables.finish_now(step)
        phase.tables.clear_all(step)
        result = scoring.result_of_tables(_without_leavers(state, phase.contest), phase.tables.all)
        if any(result.places):
            record(state, result, step)
    if not isinstance(phase, Over) and any(any(result.places) for result in state.results):
        _finish(state, step)


def _clear_tables(state: DrooState, step: Step) -> None:
    if isinstance(state.phase, Playing):
        state.phase.tables.clear_all(step)


def _finish(state: DrooState, step: Step) -> None:
    _clear_tables(state, step)
    state.picker = None
    state.enter(Over())
