"""The example package's screen, on a server that knows it only through its entry point."""

import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.harness import PLAYER_SIZES, TV, announcements, check_screen, has_focus
from tests.examples.fibs import server_with_fibs

NAMES = ["Ann", "W" * 24, "<b>Bo</b>", "محمد", "Eve", "Fay"]


@pytest.fixture(scope="module")
def fibs_server(tmp_path_factory):
    with server_with_fibs(tmp_path_factory, pace=0.02) as server:
        yield server


def open_moves(page):
    return page.locator(".fibs-pad button[aria-disabled=false]")


def test_it_is_on_the_home_page_and_can_be_played_by_keyboard(devices, fibs_server):
    page = devices.open(fibs_server.url)
    steps.choose_game(page, "fibs")
    expect(page.get_by_role("radio", name="Fibs")).to_be_checked()
    check_screen(page, "fibs-home")

    page.get_by_role("button", name="Play", exact=True).click()
    steps.wait_for_stage(page)
    for number in steps.how_to_pages(page):
        check_screen(page, f"fibs-how-to-{number}")
    page.get_by_role("button", name="Fib!").focus()
    while not steps.results(page).is_visible():
        assert has_focus(page)
        # Tries a call and a bid on sixes by turns. A dimmed button does nothing.
        page.keyboard.press("Enter")
        page.keyboard.press("Shift+Tab" if page.locator(".danger:focus").count() else "Tab")
        expect(open_moves(page).or_(steps.results(page)).filter(visible=True).first).to_be_visible()
    assert any("loses a die" in said or "lose a die" in said for said in announcements(page))


@pytest.mark.thorough
def test_a_full_table_fits_every_screen_and_shows_only_ones_own_dice(devices, fibs_server):
    people = fibs_server.party("fibs", {"dice": 5}, NAMES, start=False)
    people[0].do("set_clocks", clocks="longest")
    people[0].do("start")
    for face in (2, 3, 4, 5, 6, 6):
        mover = next(person for person in people if person.catch_up()["awaited"])
        mover.act({"type": "bid", "face": face})
    doubter = next(person for person in people if person.catch_up()["awaited"])

    page = devices.enter(fibs_server, doubter.code, doubter.token, locale="de")
    expect(page.get_by_role("img", name="verdeckt")).to_have_count(25)
    check_screen(page, "fibs-full", [*PLAYER_SIZES, (320, 568)])
    tv = devices.open(f"{fibs_server.url}{doubter.code}/tv", TV)
    expect(tv.get_by_role("img", name="hidden")).to_have_count(30)
    expect(open_moves(tv)).to_have_count(0)
    check_screen(tv, "fibs-tv")

    page.get_by_role("button", name="Gelogen!").tap()
    expect(page.locator("#announcer")).to_contain_text("Du glaubst es nicht!")
    expect(page.locator("#announcer")).to_contain_text("einen Würfel")


def test_it_is_picked_and_played_inside_droo(devices, fibs_server):
    ann, bo = fibs_server.party("droo", {"teams": 2, "rounds": 1}, start=False)
    ann.do("set_clocks", clocks="longest")
    ann.do("start")
    pages = [devices.enter(fibs_server, ann.code, person.token) for person in (ann, bo)]
    while not any(open_moves(page).count() for page in pages):
        for page in pages:
            choice = page.locator("button.droo-choice:visible", has_text="Fibs")
            choice.evaluate_all("([button]) => button?.click()")
    mover = next(page for page in pages if open_moves(page).count())
    mover.get_by_role("button", name="1 × five").tap()
    for page in pages:
        expect(page.locator(".fibs h2")).to_have_accessible_name("1 × five among 8 dice")
    check_screen(pages[0], "fibs-in-droo")
