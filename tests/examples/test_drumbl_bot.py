import json
import subprocess
import sys

from tests.examples.fibs import EXAMPLES
from tests.support.drumbl import simple_move
from tests.support.server import DROOM


def test_the_doc_shows_the_whole_file_and_it_fits_on_a_screen():
    source = (EXAMPLES / "drumbl_bot.py").read_text(encoding="utf-8")
    assert f"```python\n{source}```" in (EXAMPLES.parent / "docs/bots.md").read_text("utf-8")
    assert len(source.splitlines()) <= 40


def test_it_beats_chance_in_simulate():
    command = [*DROOM, "simulate", "drumbl", "--bots", "drumbl_bot:Hoarder,random", "--json"]
    flags = ["--games", "200", "--seed", "1", "--option", "mode=knockout"]
    hoarder, chance = json.loads(subprocess.check_output(command + flags, cwd=EXAMPLES))["wins"]
    assert hoarder > chance


def test_it_joins_a_live_room_and_plays_to_the_end(server):
    (ann,) = server.party("drumbl", {"mode": "race"}, ["Ann"], start=False)
    # The file as a user runs it, but for its human pauses.
    source = (EXAMPLES / "drumbl_bot.py").read_text(encoding="utf-8")
    hasty = source.replace("play(Hoarder())", "play(Hoarder(), pace=0)")
    command = [sys.executable, "-c", hasty, server.url + ann.code]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as program:
        try:
            ann.until(lambda _: len(ann.room["members"]) == 2)
            ann.do("start")
            while not ann.until(lambda u: u["awaited"] or u["standings"])["standings"]:
                ann.act(simple_move(ann.view))
            printed, _ = program.communicate(timeout=30)
        finally:
            program.kill()
    assert printed == f"Place: {ann.update['standings'][1]}\n"
