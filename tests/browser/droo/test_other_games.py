"""Every other game, on its own screen inside Droo."""

import pytest
from playwright.sync_api import expect

from droom.engine.clock import Timing
from tests.browser.harness import check_screen, double_tap
from tests.games.droo.evening import Evening
from tests.support.planting import plant

NAMES = ["Ann", "Bo", "Cy"]
CONFIRM = ".stones-controls .primary"
FIRST_MOVE = {
    "drumbl": [".drumbl-stage.acting button.drumbl-deck"],
    "droll": [".droll-theme"],
    "offerings": [".stones-key[aria-disabled=false]", CONFIRM],
    "clans": [".stones-held-card[aria-disabled=false]", CONFIRM],
    "vigil": [".stones-leave[aria-disabled=false]"],
}


def about_to_play(game):
    evening = Evening(len(NAMES), len(NAMES), games=None, timing=Timing(pace=9))
    evening.pick(game)
    return evening


@pytest.mark.parametrize("game", FIRST_MOVE)
def test_a_game_is_mounted_and_takes_a_move(devices, server, game):
    evening = about_to_play(game)
    evening.skip_to("playing")
    while not evening.match.awaited():
        evening.time_out()
    seat = evening.match.awaited()[0]
    code, tokens = plant(server, evening, NAMES)
    watcher = server.connect(code)
    page = devices.enter(server, code, tokens[seat])
    expect(page.locator(FIRST_MOVE[game][0]).first).to_be_visible()
    expect(page.locator(".droo-status")).to_contain_text(game.title())
    check_screen(page, f"droo-{game}")
    before = watcher.catch_up()["view"]["table"]["view"]
    for control in FIRST_MOVE[game]:
        page.locator(control).first.tap()
    watcher.until(lambda update: update["view"]["table"]["view"] != before)


def test_the_rules_close_when_the_game_begins(devices, server):
    code, tokens = plant(server, about_to_play("vigil"), NAMES)
    bo = server.connect(code, tokens[1])
    page = devices.enter(server, code, tokens[0])
    double_tap(page.get_by_role("button", name="I’m ready"))
    expect(page.locator(".droo-heading")).to_contain_text("Waiting for Bo")
    double_tap(page.get_by_role("button", name="Rules"))
    expect(page.locator("dialog h2")).to_contain_text("Vigil")
    bo.act({"type": "ready"})
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".stones-leave")).to_be_visible()
