"""Several people to a die, on a phone and the shared screen."""

from playwright.sync_api import expect

from droom.engine.clock import Timing
from droom.games.droll.actions import Fill
from tests.browser.droll.hands import mouse_drag
from tests.browser.droll.seats import PAD, all_act, button, sit_down, skip_the_build_up
from tests.browser.harness import LANDSCAPE, TV, check_screen, double_tap
from tests.games.droll.table import THEMES, drawing

NAMES = [f"{name} {letter}" for letter in "ABCDEFG" for name in ("Ann", "Josephine")]


def test_a_crew_draws_one_die_and_the_reveal_says_who_drew_what(devices, server):
    table = drawing(14, options={"crews_above": 12}, timing=Timing("off"))
    [crew] = table.view(0).crews
    lead, mate = crew[0], max(crew)
    table.act(mate, Fill([[[100, 100, 900, 900]]]))
    page, others = sit_down(devices, server, table, NAMES)
    tv = devices.open(f"{server.url}{others[0].code}/tv", TV, touch=False)
    expect(page.locator(".droll-heading h2")).to_have_text(THEMES[lead])
    expect(page.locator(".droll-thumbs button")).to_have_count(3)
    expect(page.get_by_role("img", name=f"{NAMES[mate]} draws this face")).to_have_count(3)
    expect(tv.locator(".droll-crews li")).to_have_count(7)
    expect(tv.locator(".droll-crews .droll-face:not(.busy)")).to_have_count(3)
    expect(tv.locator(".droll-doodle path")).not_to_have_attribute("d", "")
    assert THEMES[lead] not in tv.content()
    check_screen(tv, "droll-tv-crews")
    check_screen(page, "droll-crew", [LANDSCAPE])

    mouse_drag(page, PAD, [(0.2, 0.2), (0.8, 0.2)])
    button(page, "Done").click()
    all_act(others, {"type": "ready"})
    expect(page.locator(".droll-advice")).to_contain_text("That is your die")
    expect(tv.locator(".droll-near")).to_have_text(f"{NAMES[lead]} & co.")
    ann, bo, *_ = (other for other in others if other.catch_up()["view"]["can_act"])
    all_act([ann], {"type": "guess", "die": lead, "text": THEMES[lead]})
    all_act([bo], {"type": "guess", "die": lead, "text": "nearly"})
    button(page, "Move on").click()
    button(page, "End the guessing").click()
    skip_the_build_up(page)
    expect(page.locator(".droll-heading h2")).to_have_text("Your die")
    expect(tv.locator(".droll-signature")).to_have_count(2)
    assert {*tv.locator(".droll-signature").all_text_contents()} == {NAMES[0], NAMES[mate]}
    expect(tv.locator(".droll-gain")).to_have_text(["+2", "+1", "+1"])
    check_screen(tv, "droll-tv-crew-reveal")
    check_screen(page, "droll-crew-reveal", [LANDSCAPE])

    # The second tap comes once the verdict has turned, and must not turn it back.
    double_tap(page.get_by_role("button", name="nearly"), gap_ms=300)
    page.wait_for_timeout(300)
    assert [each["right"] for each in bo.catch_up()["view"]["showing"]["answers"]] == [True, True]
