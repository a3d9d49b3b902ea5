"""A crowd's reveal, and a host who looks at everything first."""

import json

from playwright.sync_api import expect

from droom.engine.clock import Timing
from droom.games.droll.actions import Guess
from tests.browser.droll.seats import all_act, button, sit_down, skip_the_build_up
from tests.browser.harness import LANDSCAPE, TV, check_screen, double_tap
from tests.games.droll.table import THEMES, party


def test_a_crowd_s_guesses_are_gathered_and_its_host_decides_and_blanks(devices, server):
    table = party(14, seed=1).skip_to("guessing")
    owner = table.view(None).dice[0].owner
    guessers = [seat for seat in range(1, 14) if seat != owner]
    texts = [THEMES[owner]] * 3 + ["Boats", "boats!", "boats", "rude"]
    for seat, text in zip(guessers, texts, strict=False):
        table.act(seat, Guess(owner, text))
    names = [f"Player {letter}" for letter in "ABCDEFGHIJKLMN"]
    table.skip_to("scoring").state.clock = Timing("off").clock(table.now_ms, 12, 12)
    page, others = sit_down(devices, server, table, names)
    tv = devices.open(f"{server.url}{others[0].code}/tv", TV, touch=False)
    expect(tv.locator(".droll-said")).to_have_text(["rude", "Boats", THEMES[owner]])
    expect(tv.locator("[data-outcome=right] .avatar")).to_have_count(3)
    check_screen(page, "droll-crowd", [LANDSCAPE])
    expect(page.locator(".shell-due")).to_have_count(0)
    assert "Your turn" not in page.title()

    all_act([others[guessers[3] - 1]], {"type": "challenge", "guesser": guessers[3]})
    expect(tv.locator(".droll-vote")).to_contain_text("The host decides")
    double_tap(button(page, "Yes"))
    expect(tv.locator(".droll-cheer")).to_have_text("6 got it!")
    button(page, "Blank a drawing or an answer").click()
    button(page, "rude").click()
    button(page, "Done").click()
    expect(tv.locator(".droll-said").first).to_have_text("blanked")

    for die in range(2, 6):
        button(page, "Move on").click()
        button(page, "Next die").click()
        expect(page.locator(".droll-step")).to_contain_text(f"Die {die} of 5")
    # With its timers stopped, the leaders stay for as long as the test needs.
    tv.evaluate("void (window.setTimeout = () => 0)")
    button(page, "Move on").click()
    button(page, "Next die").click()
    expect(tv.locator(".droll-leaders li").first).to_have_text(f"1st{names[owner]}6")


def test_a_family_safe_host_refuses_a_face_counts_one_guess_and_passes_another(devices, server):
    host, *pupils = server.party("droll", {"turns": 1}, ("Ms T", "Bo", "Cy", "Di"), start=False)
    host.do("set_family_safe", on=True)
    host.catch_up()
    host.do("allow", items=[item["id"] for item in host.room["review"]])
    host.do("set_clocks", clocks="off")
    host.do("start")
    page = devices.enter(server, host.code, host.token)
    all_act(pupils, {"type": "choose", "theme": 0})
    for number, pupil in enumerate(pupils):
        all_act([pupil], {"type": "fill", "drawings": [[[666 + number, 1]], [[500, 500]]]})
    tv = devices.open(f"{server.url}{host.code}/tv", TV, touch=False)
    expect(tv.locator(".droll-advice")).to_have_text("The host is looking at the dice.")
    expect(page.locator(".droll-advice")).to_contain_text("until you have checked")
    check_screen(page, "droll-reviewing", [LANDSCAPE])
    button(page, "Check").click()
    page.locator(".shell-desk-tile:has([d^='M666 '])").click()
    button(page, "Allow 5 of 6").click()
    page.keyboard.press("Escape")

    pupils[1].until(lambda update: update["view"]["phase"] == "guessing")
    assert "[666, 1]" not in json.dumps(pupils[1].received)
    for pupil, text in zip(pupils[1:], ["nearly", "funny"], strict=True):
        all_act([pupil], {"type": "guess", "die": 0, "text": text})
    button(page, "End the guessing").click()
    expect(tv.locator(".droll-held")).to_have_text("2 guesses held back")
    skip_the_build_up(page)
    page.get_by_role("button", name="nearly").click()
    theme = pupils[0].catch_up()["view"]["showing"]["theme"]
    expect(tv.locator("[data-outcome=right] .droll-said")).to_have_text(theme)
    check_screen(tv, "droll-tv-held")
    check_screen(page, "droll-held", [LANDSCAPE])

    button(page, "Check").click()
    page.locator(".shell-desk-tile", has_text="nearly").click()
    button(page, "Allow 1 of 2").click()
    expect(tv.locator("[data-outcome=wrong] .droll-said")).to_have_text("funny")
    assert pupils[2].catch_up()["view"]["showing"]["points"] == [1, 1, 0]
    assert "nearly" not in json.dumps(pupils[2].received)
