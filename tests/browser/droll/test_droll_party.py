"""A crowd's reveal, and a host who looks at everything first."""

import json

from playwright.sync_api import expect

from droom.engine.clock import Timing
from droom.games.droll.actions import Guess
from tests.browser.droll.hands import lines_on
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
    button(page, "Blank something").click()
    button(page, "Blank “rude”").click()
    expect(tv.locator(".droll-said").first).to_have_text("blanked")

    for die in range(2, 6):
        button(page, "Blank something").click()
        button(page, "Next die").click()
        expect(page.locator(".droll-step")).to_contain_text(f"Die {die} of 5")
    # With its timers stopped, the leaders stay for as long as the test needs.
    tv.evaluate("void (window.setTimeout = () => 0)")
    button(page, "Blank something").click()
    button(page, "Next die").click()
    expect(tv.locator(".droll-leaders li").first).to_have_text(f"1st{names[owner]}6")


def test_a_family_safe_host_blanks_a_face_and_allows_the_rest(devices, server):
    host, *pupils = server.party("droll", {"turns": 1}, ("Ms T", "Bo", "Cy", "Di"), start=False)
    host.do("set_family_safe", on=True)
    host.do("set_clocks", clocks="off")
    host.do("start")
    page = devices.enter(server, host.code, host.token)
    all_act(pupils, {"type": "choose", "theme": 0})
    for number, pupil in enumerate(pupils):
        all_act([pupil], {"type": "fill", "drawings": [[[666 + number, 1]], [[500, 500]]]})
    rude = page.locator(".droll-proof .droll-face").first
    assert lines_on(rude) == [[(666, 1)]]
    rude.click()
    expect(button(page, "Allow 3")).to_be_enabled()
    check_screen(page, "droll-review", [LANDSCAPE])
    assert pupils[1].catch_up()["view"]["reviewing"]
    double_tap(button(page, "Allow 3"))

    pupils[1].until(lambda update: update["view"]["phase"] == "guessing")
    assert "[666, 1]" not in json.dumps(pupils[1].received)
    all_act([pupils[1]], {"type": "guess", "die": 0, "text": "nearly"})
    button(page, "End the guessing").click()
    skip_the_build_up(page)
    page.get_by_role("button", name="nearly").click()
    expect(page.locator("[data-outcome=right]")).to_contain_text("nearly")
    assert pupils[2].catch_up()["view"]["showing"]["points"] == [1, 1, 0]
    assert "nearly" not in json.dumps(pupils[2].received)
