"""Moments in Flock and Zinger that stand still to be looked at."""

from random import Random

from droom.engine.clock import Timing
from droom.games.hall.questions import deck
from droom.games.hall.zinger.state import Vote
from tests.games.hall.tables import answer, sit
from tests.support.planting import plant

NAMES = ["Ann", "Maximiliane Sonnenschein", "Bo", "Cy", "Dinah", "Ezra", "Fay", "Gus"]
YELLOW = ["banana", "sun", "lemon", "cheese", "a rubber duck", "chick", "taxi", "custard"]
ODD = ["my uncle’s old raincoat, maybe", "W" * 30, "submarine", "bee", "sweetcorn", "canary"]
ODD += [theme.also[-1].partition("/")[0] for theme in deck("name-it", "en")[20:60]]
LONGEST = "Good news, everyone: we have found the instructions. Bad news: they are in Latin"
SLOW = Timing("longest", pace=100)


def put(server, table):
    """Put the position into a room. Returns its code and each seat's token."""
    names = [*NAMES, *(f"Guest {number}" for number in range(9, 101))][: len(table.roster)]
    return plant(server, table, names)


def flock_answers(seats):
    rng, odd = Random(seats), iter(ODD)
    common = rng.choices(YELLOW, [0.55**rank for rank in range(len(YELLOW))], k=seats)
    return [next(odd) if seat % 6 == 2 else text for seat, text in enumerate(common)]


def asking(seats, question="Something yellow", **details):
    """All but seat 0 and the last third have answered."""
    table = sit("flock", seats, ask=[question], timing=SLOW, **details)
    people = table.view(0).question.people
    for seat, text in list(enumerate(flock_answers(seats)))[1 : seats - seats // 3]:
        point = people and {"type": "point", "seat": people[seat**2 % 7 % len(people)]}
        table.act(seat, point or {"type": "answer", "text": text})
    return table


def flocks(seats, **details):
    table = sit("flock", seats, ask=["Something yellow"], **{"timing": SLOW} | details)
    return answer(table, *flock_answers(seats))


def zingers(seats):
    stock = [theme.text for theme in deck("stock", "en")]
    return [
        LONGEST if seat == 1 else stock[seat % 60] + " again" * (seat // 60)
        for seat in range(seats)
    ]


def zinger(seats, phase, **details):
    opening = "The worst thing to hear from a pilot"
    table = sit("zinger", seats, ask=[opening], **{"timing": SLOW} | details)
    if phase == "writing":
        return answer(table, *zingers(seats)[1 : seats - seats // 3], first=1)
    answer(table, *zingers(seats))
    while table.view(0).phase != phase:
        all_vote(table)
    return table


def all_vote(table, but=None):
    """Most like the longest answer on their ballot."""
    for seat in sorted(set(table.match.awaited()) - {but}):
        lines = sorted(
            (line for line in table.view(seat).lines if not line.ours),
            key=lambda line: -len(line.text),
        )
        table.act(seat, Vote(lines[max(0, seat**2 % 11 - 5) % len(lines)].id))


def after_the_last_beat(table):
    table.now_ms += table.state.clock.length_ms // 2
    return table


def finished(game_id, seats):
    table = sit(game_id, seats)
    while table.match.standings() is None:
        view = table.view(0)
        if view.phase == "asking" and view.question.people:
            for seat in range(seats):
                table.act(seat, view.moves[seat % 2])
        elif view.phase in ("asking", "writing"):
            answer(table, *(flock_answers if game_id == "flock" else zingers)(seats))
        elif view.phase in ("heat", "final"):
            all_vote(table)
        else:
            table.time_out()
    return table
