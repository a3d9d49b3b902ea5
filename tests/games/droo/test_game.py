"""Whole tournaments."""

import json
from random import Random

import pytest
from click.testing import CliRunner
from msgspec.json import decode, encode
from msgspec.structs import replace

from droom.cli import main
from droom.engine import Lobby, Match
from droom.engine.clock import Timing
from droom.games.droo import Droo
from droom.games.droo.actions import Decide, FinishRound, Report
from droom.games.droo.options import DrooOptions, TableGame
from droom.games.droo.view import moves_in
from droom.testing import registered
from tests.games.droo.evening import TOYS, Evening, toy


@pytest.mark.parametrize("all_hands", ["false", "true"])
@pytest.mark.parametrize(("seats", "teams"), [(2, 2), (7, 3), (22, 5)])
def test_simulate_finishes(seats, teams, all_hands):
    command = (
        f"simulate droo --seats {seats} --games 1 --seed 1 --json"
        f" --option teams={teams} --option all_hands={all_hands}"
    )
    result = CliRunner().invoke(main, command, catch_exceptions=False)
    assert sum(json.loads(result.stdout)["wins"]) == pytest.approx(1, abs=0.01)


def test_warming_up_reaches_each_variant_on_offer():
    warmed = []

    class Cold(Lobby):
        def warm_up(self, options):
            warmed.append(options.length)

    with registered(toy("cold", lobby=Cold())):
        Droo.lobby.warm_up(DrooOptions(games=("cold",), table_games=(TableGame("Darts"),)))
    assert warmed == [1, 3]


def hosts_duty(evening, rng):
    view = evening.hosts
    if view.proxy:
        return Decide(
            view.proxy.team, rng.choice(moves_in(replace(view, ballot=view.proxy.ballot)))
        )
    if view.phase == "reporting":
        return Report([[team] for team in view.contest.teams])
    return None


def meddle(evening, rng):
    seat = rng.randrange(len(evening.roster))
    if rng.random() < 0.15:
        evening.arrive()
    elif rng.random() < 0.1 and evening.phase == "playing":
        evening.host_act(FinishRound(evening.public.serial))
    elif rng.random() < 0.2 and evening.phase != "playing" and not evening.roster[seat].gone:
        evening.add_by_name(seat)
    elif not evening.roster[seat].gone:
        rng.choice([evening.drop, evening.reconnect, evening.leave])(seat)


@pytest.mark.usefixtures("toys")
@pytest.mark.parametrize("seed", range(100))
def test_no_coming_and_going_stalls_it_and_every_offered_move_is_accepted(seed):
    rng = Random(seed)
    teams = rng.randint(2, 5)
    evening = Evening(
        rng.randint(teams, 12),
        teams,
        seed=seed,
        timing=Timing(rng.choice(["normal", "off"])),
        all_hands=rng.random() < 0.5,
        games=[game.id for game in TOYS],
        table_games=[{"name": "Darts"}, {"name": "Pair", "max_seats": 2, "places": 1}],
    )
    while evening.match.standings() is None:
        evening.match = decode(encode(evening.match), type=Match)
        seats = [*range(len(evening.roster)), *evening.match.extra_seats()]
        offers = {seat: evening.game.moves(evening.view(seat)) for seat in seats}
        prompted = [seat for seat in seats if evening.match.prompt(seat) is not None]
        assert [seat for seat in seats if offers[seat]] == prompted
        deadline = evening.match.deadline(evening.roster)
        duty = hosts_duty(evening, rng)
        assert deadline or duty or evening.match.awaited()
        if rng.random() < 0.15:
            meddle(evening, rng)
        elif duty:
            evening.host_act(duty)
        elif deadline and (not prompted or rng.random() < 0.2):
            evening.time_out()
        else:
            seat = rng.choice(prompted)
            evening.act(seat, rng.choice(offers[seat]))
    assert len(evening.match.standings()) == len(evening.roster)
    assert min(evening.match.standings()) == 1
