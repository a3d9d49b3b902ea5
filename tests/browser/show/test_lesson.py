"""The three cards before a game that is new to most."""

import pytest
from playwright.sync_api import expect

from droom.engine import installed_games
from tests.browser.harness import PLAYER_SIZES, check_screen
from tests.browser.shell.rooms import button, finished_race, shared_screen
from tests.browser.steps import wait_for_stage

CARDS = """async (id) => {
    const main = document.querySelector("[type=module]");
    const { loadGame } = await import(new URL("kit.js", main.src));
    const game = await loadGame(id);
    return (await game.lesson()).map(({ text, art }) => [text, art instanceof Element]);
}"""


def test_play_begins_when_the_last_has_read_the_cards_and_said_ready(devices, server):
    ann, bo, cy = server.party("vigil", names=["Ann", "Bo", "Cy"], start=False)
    host, guest = (devices.enter(server, ann.code, each.token) for each in (ann, bo))
    screen = shared_screen(devices, server, ann.code)
    button(host, "Start").click()
    for page in (host, guest, screen):
        expect(page.locator(".lesson-card")).to_have_count(3)
        expect(page.locator(".lesson-roll")).to_contain_text("Waiting for Ann, Bo")
    expect(button(guest, "Go")).to_have_count(0)
    button(guest, "Ready").click()
    expect(screen.locator(".lesson-roll")).to_contain_text("Waiting for Ann and Cy")
    check_screen(host, "lesson", PLAYER_SIZES)
    check_screen(screen, "tv-lesson")
    button(host, "Ready").click()
    expect(guest.locator(".lesson-roll")).to_contain_text("Waiting for Cy")
    cy.do("ready")
    for page in (host, guest, screen):
        wait_for_stage(page)


def test_the_host_can_go_back_or_say_go_and_a_rematch_teaches_newcomers(devices, server):
    ann = finished_race(server)
    for name in ("Bo", "Cy"):
        server.connect(ann.code, server.join(ann.code, name))
    host = devices.enter(server, ann.code, ann.token)
    button(host, "Play again").click()
    button(host, "Back to the lobby").click()
    button(host, "Start").click()
    button(host, "Go").click()
    wait_for_stage(host)


@pytest.mark.parametrize("locale", ["en", "de", "es", "fr"])
def test_every_game_has_three_pictures_with_at_most_twenty_words_each(devices, server, locale):
    page = devices.open(server.url, locale=locale)
    page.locator(".shell-tiles").wait_for()
    for game in installed_games():
        cards = page.evaluate(CARDS, game)
        assert [has_picture for _, has_picture in cards] == [True] * 3
        for text, _ in cards:
            assert sum(any(map(str.isalnum, word)) for word in text.split()) <= 20, text


@pytest.mark.thorough
@pytest.mark.parametrize("game", installed_games())
@pytest.mark.parametrize("locale", ["en", "de"])
def test_each_lesson_fits_every_screen(devices, server, game, locale):
    ann, *_ = server.party(game, names=["Ann", "Bo", "Cy", "Dinah"], start=False)
    ann.do("start", lesson=True)
    host = devices.enter(server, ann.code, ann.token, locale=locale)
    screen = shared_screen(devices, server, ann.code, locale=locale)
    for page in (host, screen):
        expect(page.locator(".lesson-card")).to_have_count(3)
    check_screen(host, f"lesson-{game}-{locale}", PLAYER_SIZES)
    check_screen(screen, f"tv-lesson-{game}-{locale}")
