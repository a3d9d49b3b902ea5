"""One recorded game, so that any change to the rules or the views shows up in a diff."""

import os
from difflib import unified_diff
from hashlib import blake2b
from itertools import islice
from pathlib import Path
from random import Random

from droom.engine.playout import Playout
from droom.engine.registry import registered
from droom.testing.conformance import Case
from droom.testing.trial import encode, require

_MOST_STEPS = 150
_MOST_MOVE_CHARACTERS = 90


def check_golden(case: Case, path: Path) -> None:
    """Compare a seeded game with its record. With `DROOM_WRITE_GOLDEN=1`, write the record."""
    with registered(case.game):
        lines = _record(case)
    if os.environ.get("DROOM_WRITE_GOLDEN"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    require(path.exists(), f"{path} is missing; run once with DROOM_WRITE_GOLDEN=1")
    recorded = path.read_text(encoding="utf-8").splitlines()
    difference = "\n".join(islice(unified_diff(recorded, lines, lineterm="", n=1), 20))
    require(not difference, f"{path} differs; if rightly, set DROOM_WRITE_GOLDEN=1\n{difference}")


def _record(case: Case) -> list[str]:
    """The opening step by step, then one digest of the rest. No bot plays, so bots may change."""
    playout = Playout(case.game, [None] * case.seats, case.options, seed=case.seed)
    rng = Random(case.seed)
    viewers = [None, *range(case.seats)]
    digest = blake2b(digest_size=4)
    steps: list[str] = []
    opening = encode(playout.view(0)).decode()
    while (standings := playout.match.standings()) is None:
        description = _take_random_step(playout, rng)
        digest.update(encode([(playout.view(each), playout.events(each)) for each in viewers]))
        steps.append(f"{digest.hexdigest()} {description[:_MOST_MOVE_CHARACTERS]}")
    return [
        f"# {case}, seed {case.seed}. "
        "Each step: a digest of all views and events so far, the move.",
        f"opening {opening}",
        *steps[:_MOST_STEPS],
        f"ending {encode(playout.view(0)).decode()}",
        f"standings {standings} after {len(steps)} steps, digest {digest.hexdigest()}",
    ]


def _take_random_step(playout: Playout, rng: Random) -> str:
    awaited = playout.match.awaited()
    if not awaited:
        playout.time_out()
        return "time out"
    seat = rng.choice(awaited)
    action = rng.choice(playout.game.moves(playout.view(seat)))
    playout.act(seat, action)
    return f"seat {seat} {encode(action).decode()}"
