"""Every screen fits and passes axe, in German, with six seats and the longest words."""

from random import Random

import pytest
from playwright.sync_api import expect

from droom.engine.clock import Timing
from droom.games.droll.doodles import draw_clues
from droom.words.theme import Theme
from tests.browser.droll.hands import mouse_drag
from tests.browser.droll.seats import FRAME, PAD, all_act, sit_down, skip_the_build_up
from tests.browser.harness import PLAYER_SIZES, SMALL_PHONE, TV, check_screen
from tests.browser.steps import how_to_pages
from tests.games.droll.table import Table

LONG_NAMES = ["W" * 24, "Maximilian-Alexander von", "محمد عبد الله", "Dee", "Émile", "Fay"]
LONG_THEME = "Donaudampfschifffahrtsgesellschaft und ihre Kapitänsmützen!"
GUESSES = ["W" * 60, "Kapitänsmützen", LONG_THEME, "W" * 60, "Kapitänsmützen"]
KEYBOARD_UP = (360, 340)
READY = {"type": "ready"}


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def check_with_the_keyboard_up(page):
    last_box = page.locator(".droll-guess input").last
    last_box.focus()
    resize(page, KEYBOARD_UP)
    check_screen(page, "droll-typing")
    expect(last_box).to_be_in_viewport(ratio=1)
    assert page.locator(FRAME).bounding_box()["height"] > 150
    resize(page, SMALL_PHONE)


@pytest.mark.thorough
def test_a_turn_on_a_phone_and_the_shared_screen(devices, server):
    table = Table(6, options={"turns": 1, "language": "de"}, timing=Timing("longest"))
    table.state.dice[0].card = (Theme(LONG_THEME), Theme("Weihnachtsmarkt"))
    # The checks take longer than the card's own clock would allow on a slow machine.
    table.state.clock = table.timing.clock(table.now_ms, 900, 900)
    page, others = sit_down(devices, server, table, LONG_NAMES, locale="de")
    tv = devices.open(f"{server.url}{others[0].code}/tv", TV, touch=False, locale="de")

    def check(name, on_phone, on_tv):
        expect(page.locator(on_phone).first).to_be_visible()
        check_screen(page, f"droll-{name}", PLAYER_SIZES)
        expect(tv.locator(on_tv).first).to_be_visible()
        check_screen(tv, f"droll-tv-{name}")
        for screen in (page, tv):
            assert "droll." not in screen.inner_text("main"), "a message shows as its key"
        expect(tv.locator(".droll :is(button, input):visible")).to_have_count(0)

    check("choosing", ".droll-card", ".droll-onlooker")
    for number in how_to_pages(page):
        expect(page.locator(".droll-lesson > *").first).to_be_visible()
        check_screen(page, f"droll-how-to-{number}")
    all_act(others, {"type": "choose", "theme": 0})
    page.locator(".droll-theme").first.click()
    mouse_drag(page, PAD, [(0.2, 0.2), (0.5, 0.8), (0.8, 0.2)])
    check("drawing", ".droll-onward", ".droll-step:has-text('Zeichnen')")

    all_act(others, {"type": "fill", "drawings": draw_clues(0, Random(0))})
    page.locator(".droll-ready").click()
    check("guessing", ".droll-guess", ".droll-step:has-text('Raten')")
    check_with_the_keyboard_up(page)

    for other, text in zip(others, GUESSES, strict=True):
        all_act([other], {"type": "guess", "die": 0, "text": text})
    all_act(others, READY)
    page.locator(".droll-ready").click()
    skip_the_build_up(page)
    check("scoring", ".droll-banner", ".droll-gain:not(:empty)")

    all_act(others[:1], {"type": "challenge", "guesser": 1})
    check("vote", ".droll-vote", ".droll-vote")
    all_act(others[1:4], {"type": "vote", "agree": False})
    for die in range(1, 7):
        expect(page.locator(".droll-step")).to_contain_text(f"{die} von 6")
        skip_the_build_up(page)
        all_act(others, READY)
        page.locator(".droll-ready").dispatch_event("click")
    check("finished", ".droll-gallery", ".droll-gallery")
