"""A tournament of a hundred people in five teams, stopped in each of its phases."""

from droom.engine.clock import Timing
from droom.games.droo.actions import VoteGame
from tests.games.droo.evening import Evening

FIRST_NAMES = (
    "Ann Bo Cy Dalia Emeka Farah Gus Hana Ivo Jun Kaya Luc Mina Noor Otto Pia Raj Sol Tom Zoë"
)
NAMES = [f"{name} {initial}" for initial in "KLMRT" for name in FIRST_NAMES.split()]
NAMES[5], NAMES[6], NAMES[7] = "W" * 24, "<b>Maximiliane</b>", "محمد عبد الله"

OPTIONS = {
    "games": None,
    "team_names": ["", "", "M" * 24, "Quiz Khalifa"],
    "table_games": [
        {"name": "Chariots of Stonehenge", "min_seats": 3, "max_seats": 5},
        {"name": "Darts"},
        {"name": "Stackhenge"},
        {"name": "First Druid", "min_seats": 3, "max_seats": 5},
        {"name": "Stonerush", "min_seats": 3, "max_seats": 5},
    ],
}
ORDERS = [
    [[2], [0, 3], [1], [4]],
    [[0], [1], [2], [4], [3]],
    [[1], [4], [0], [3], [2]],
    [[3], [0], [2], [1], [4]],
    [[0, 2], [4], [1], [3]],
]


def after(rounds, **options):
    # Pauses are slowed down so that they outlast the checks.
    evening = Evening(len(NAMES), 5, timing=Timing(pace=9), **OPTIONS, **options)
    for number, order in enumerate(ORDERS[:rounds]):
        evening.table_round(number, order)
    return evening


def at(phase, rounds=2, game="drumbl", **options):
    """Seat 0 is the host, and after two rounds its team picks."""
    evening = after(rounds, **options)
    if phase in ("naming", "gathering", "playing", "reporting"):
        evening.pick(game)
    evening.skip_to(phase)
    return evening


def voting():
    evening = after(0)
    for seat, game in [(5, "vigil"), (10, "vigil"), (15, "drumbl")]:
        evening.act(seat, VoteGame(game))
    return evening


def watching_other_tables():
    evening = at("playing", game="offerings", all_hands=True)
    tables = evening.state.phase.tables.all
    own = next(table for table in tables if 0 in table.seats)
    for seat in (*own.seats, *tables[3].seats, *tables[8].seats):
        if seat != 0:
            evening.leave(seat)
    return evening


def ended_with_three_in_third_place():
    evening = after(0)
    for number in range(len(ORDERS)):
        evening.table_round(number, [[0], [1], [2, 3, 4]])
    evening.skip_to("over")
    return evening
