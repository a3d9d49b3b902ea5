"""In a tournament, a player's figure has the colour of their team."""

from playwright.sync_api import expect

from droom.engine.clock import Timing
from tests.games.droo.evening import Evening
from tests.support.planting import plant

ROBES_AND_GROUNDS = """(figures) => figures.map((figure) => [
    figure.style.getPropertyValue("--robe"),
    figure.querySelector(".avatar").style.background,
])"""


def test_vigils_figures_wear_their_teams_colours(devices, server):
    evening = Evening(3, 3, games=None, timing=Timing(pace=9))
    evening.pick("vigil")
    evening.skip_to("playing")
    code, tokens = plant(server, evening, ["Ann", "Bo", "Cy"])
    figures = devices.enter(server, code, tokens[0]).locator(".stones-figure")
    expect(figures).to_have_count(3)
    robes, grounds = zip(*figures.evaluate_all(ROBES_AND_GROUNDS), strict=True)
    assert robes == grounds
    assert len(set(robes)) == 3
