import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.droo import positions
from tests.browser.harness import (
    DESKTOP,
    LANDSCAPE,
    TV,
    announcements,
    check_screen,
    has_focus,
)
from tests.support.planting import plant

MOST_TABS = 40


def press(page, control):
    """Reach a control with Tab alone, and press it."""
    expect(control).to_be_visible()
    assert has_focus(page)
    for _ in range(MOST_TABS):
        if control.evaluate("(node) => node === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {control}")


def button(page, name):
    return page.get_by_role("button", name=name)


def heard(page, sentence):
    expect(page.locator("#announcer")).to_contain_text(sentence)


def when(person, phase):
    return person.until(lambda update: update["awaited"] and update["view"]["phase"] == phase)


def vigil_won_by_leaving(page, stayer):
    """One who always stays loses everything in every vigil, so one who leaves at once wins."""
    leave = page.locator("button.stones-leave")
    serial = when(stayer, "playing")["view"]["serial"]
    vigil = None
    while stayer.view["serial"] == serial:
        if stayer.view["table"]["view"]["vigil"] != vigil:
            vigil = stayer.view["table"]["view"]["vigil"]
            expect(leave).to_be_enabled()
            press(page, leave)
        stayer.act({"type": "move", "action": {"type": "stay"}})
        stayer.until(lambda update: update["awaited"] or update["view"]["serial"] != serial)


def test_two_teams_play_through_a_table_game_and_a_tiebreaker_by_keyboard(devices, server):
    options = {"teams": 2, "games": ["vigil"], "table_games": [{"name": "Darts"}]}
    host, bo, cy = server.party("droo", options, ["Ann", "Bo", "Cy"], start=False)
    host.do("set_clocks", clocks="off")
    ann = devices.enter(server, host.code, host.token, touch=False)
    mate = devices.enter(server, host.code, cy.token)
    expect(mate.locator(".droo-teams")).to_be_visible()
    ann.locator(".shell-start .button").focus()
    ann.keyboard.press("Enter")
    heard(ann, "How to play Droo")
    press(ann, ann.locator(".lesson-go"))

    def both_choose(label, to_ann="", to_mate=""):
        press(ann, button(ann, f"{to_ann} {label}"))
        expect(button(mate, f"{to_mate} {label}")).to_contain_text("1 vote")
        button(mate, f"{to_mate} {label}").tap()

    heard(ann, "Vote for the tiebreaker")
    expect(mate.locator(".droo-welcome")).to_contain_text("You play for Sunswith Ann")
    both_choose("Vigil")
    when(bo, "voting")
    bo.act({"type": "vote_game", "game": "vigil"})
    heard(ann, "The tiebreaker is Vigil.")
    if bo.until(lambda update: update["view"]["phase"] == "picking")["awaited"]:
        bo.act({"type": "vote_game", "game": "vigil"})
    else:
        both_choose("Vigil Standard")
    both_choose("not played yet", "You", "Ann")
    heard(ann, "You play for Suns.")
    expect(mate.locator(".droo-status")).to_have_text("Cheer forAnn")
    vigil_won_by_leaving(ann, bo)
    heard(ann, "Your team scores 5, and has 5.")

    both_choose("not played yet", "Cy", "You")
    expect(mate.locator(".droo-heading")).to_contain_text("The host enters the result")
    press(ann, button(ann, "Enter the result"))
    for name in ("Moons", "Suns"):
        press(ann, ann.locator(".droo-order .droo-choice", has_text=name))
    assert announcements(ann)[-1] == "1st: Moons. 2nd: Suns. Is this right?"
    press(ann, button(ann, "Confirm"))

    expect(ann.locator(".droo-status")).to_have_text("Tiebreak")
    both_choose("played once", "You", "Ann")
    vigil_won_by_leaving(ann, bo)
    for page in (ann, mate):
        expect(steps.results(page)).to_contain_text("Champions: Suns!")
        expect(steps.results(page)).to_contain_text("Decided by the tiebreaker.")
    assert bo.until(lambda update: update["standings"])["standings"] == [1, 2, 1]

    with ann.expect_download() as saved:
        press(ann, button(ann, "Save picture"))
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")

    press(ann, button(ann, "Details"))
    press(ann, button(ann, "Correct the result of Darts"))
    press(ann, button(ann, "Tie: Suns"))
    press(ann, button(ann, "Confirm"))
    expect(mate.locator(".droo-ending .droo-sum")).to_have_text(["10", "9"])


def test_the_host_makes_teams_and_finds_enough_games(devices, server):
    names = ["Ann", "Bo", "Cy", "Di"]
    host, guest, *_ = server.party("droo", {"games": ["vigil"]}, names, start=False)
    page = devices.enter(server, host.code, host.token)
    expect(page.locator(".droo-note.problem")).to_contain_text("One more game is needed")
    button(page, "Add a table game").tap()
    button(page, "Stackhenge").tap()
    expect(button(page, "Stackhenge").last).to_have_attribute("aria-pressed", "true")
    check_screen(page, "droo-ready-titles")
    button(page, "Name your own").tap()
    button(page, "Save").tap()
    expect(page.get_by_role("alert").last).to_have_text("Give the game a name.")
    page.get_by_label("Name of the game").fill("<b>Darts</b>")
    button(page, "Winner only").tap()
    page.get_by_label("Variants").fill("301\n" + "x" * 25)
    page.get_by_label("Its rules").fill("Three darts each.\n<i>No leaning.</i>")
    button(page, "Save").tap()
    expect(page.get_by_role("alert").last).to_contain_text("up to 24 characters")
    page.get_by_label("Variants").fill("301\n\nCricket ")
    check_screen(page, "droo-table-game")
    button(page, "Save").tap()
    expect(page.locator("dialog")).to_have_count(1)
    expect(page.locator("dialog")).to_contain_text("<b>Darts</b>")
    check_screen(page, "droo-own-title")
    page.keyboard.press("Escape")
    expect(page.locator(".droo-shelf")).to_contain_text("<b>Darts</b>")
    guest.catch_up()
    assert [game["places"] for game in guest.room["options"]["table_games"]] == [None, 1]
    assert guest.room["options"]["table_games"][1]["variants"] == ["301", "Cricket"]
    reader = devices.enter(server, guest.code, guest.token)
    button(reader, "Darts").tap()
    expect(reader.locator("dialog .droo-rules")).to_have_text(
        "Three darts each. <i>No leaning.</i>"
    )

    button(page, "Name and banner of Suns").tap()
    page.get_by_label("Team name").fill("Druids")
    page.locator(".droo-banners").get_by_label("Moons").tap()
    check_screen(page, "droo-team")
    button(page, "Save").tap()
    expect(page.locator(".droo-fold .person-name")).to_have_text(["Druids", "Suns"])

    page.locator(".droo-person", has_text="Bo").tap()
    page.locator("dialog").get_by_text("Druids").tap()
    button(page, "Even them out").tap()
    expect(page.locator(".droo-note.problem")).to_have_count(0)
    button(page, "Shuffle the teams").tap()
    for teams in (3, 4):
        button(page, "One team more").tap()
        expect(page.locator(".droo-fold")).to_have_count(teams)
    check_screen(page, "droo-too-few-games")
    button(page, "Play just 3 rounds").tap()
    steps.start_game(page)
    expect(page.locator(".droo-status")).to_have_text("3 rounds")


def test_a_box_owner_adds_every_title_that_fits_with_one_tap(devices, server):
    (host,) = server.party("droo", {"teams": 2, "games": []}, ["Ann"], start=False)
    page = devices.enter(server, host.code, host.token)
    button(page, "Add a table game").tap()
    button(page, "Stackhenge").tap()
    button(page, "Add all that fit").tap()
    expect(page.locator(".droo-ready [aria-pressed=true] .display")).to_have_text(
        [
            "Sacrifice Roulette",
            "Battle of the Gods",
            "Stonehenge Darts",
            "The High Council",
            "Crossing Stonehenge",
            "Stackhenge",
        ]
    )


def test_one_person_starts_from_the_home_page_and_reads_the_rules(devices, server):
    page = steps.play_alone(devices, server, "droo", locale="de-DE")
    expect(page.locator(".droo-tiles button").first).to_be_visible()
    for number in steps.how_to_pages(page):
        check_screen(page, f"droo-how-to-{number}")


@pytest.mark.thorough
def test_a_lobby_of_a_hundred(devices, server):
    options = {"teams": 5, **positions.OPTIONS}
    code, token = server.create("droo", options, positions.NAMES[0])
    for name in positions.NAMES[1:]:
        server.join(code, name)
    page = devices.enter(server, code, token, locale="de-DE")
    expect(page.locator(".droo-person")).to_have_count(100)
    check_screen(page, "droo-lobby", [LANDSCAPE, DESKTOP])
    tv = devices.open(f"{server.url}{code}/tv", TV, locale="de-DE")
    expect(tv.locator(".droo-roll li li")).to_have_count(100)
    check_screen(tv, "droo-lobby")


def test_the_shared_lobby_has_room_for_the_names_of_twelve_teams(devices, server):
    code, _ = server.create("droo", {"teams": 12}, positions.NAMES[0])
    for name in positions.NAMES[1:24]:
        server.join(code, name)
    tv = devices.open(f"{server.url}{code}/tv", TV, locale="de-DE")
    expect(tv.locator(".droo-roll h3")).to_have_count(12)
    check_screen(tv, "droo-lobby-of-twelve")
    assert tv.locator(".droo-roll h3 *").evaluate_all(
        "(nodes) => nodes.every((node) => node.scrollWidth <= node.clientWidth + 1)"
    )


def fits_without_scrolling(tv):
    return tv.evaluate(
        """[...document.querySelectorAll(".droo-panel, .droo-sidebar, .shell-results")]
            .every((node) => node.scrollHeight <= node.clientHeight + 1)"""
    )


SCREENS = {
    "voting": (positions.voting, None),
    "lot": (lambda: positions.at("drawing", rounds=0), None),
    "picking": (lambda: positions.at("picking"), None),
    "naming": (lambda: positions.at("naming"), None),
    "gathering": (lambda: positions.at("gathering"), None),
    "tables": (positions.watching_other_tables, ".droo-status button"),
    "table-game": (lambda: positions.at("reporting", game="table:2"), ".droo-entry button"),
    "result": (lambda: positions.at("scoring"), ".droo-scores"),
    "podium": (lambda: positions.at("over", rounds=5), None),
}


@pytest.mark.thorough
@pytest.mark.parametrize("name", SCREENS)
def test_a_hundred_people_in_german_on_a_phone_and_on_tv(devices, server, name):
    position, opens_dialog = SCREENS[name]
    code, tokens = plant(server, position(), positions.NAMES)
    page = devices.enter(server, code, tokens[0], locale="de-DE")
    tv = devices.open(f"{server.url}{code}/tv", TV, locale="de-DE")
    for screen in (page, tv):
        expect(screen.locator(".droo-panel, .droo-finish")).to_be_attached()
    # The other panels are laid out on a desktop as they are on TV.
    has_controls = name in ("picking", "naming", "podium")
    check_screen(page, f"droo-{name}", [LANDSCAPE, DESKTOP] if has_controls else [LANDSCAPE])
    check_screen(tv, f"droo-{name}")
    assert fits_without_scrolling(tv)
    if opens_dialog:
        page.locator(opens_dialog).tap()
        check_screen(page, f"droo-{name}-dialog")


def test_all_who_share_a_place_stand_on_the_podium(devices, server):
    code, tokens = plant(server, positions.ended_with_three_in_third_place(), positions.NAMES)
    page = devices.enter(server, code, tokens[0])
    places = page.locator(".droo-night .droo-step .display")
    expect(places).to_have_text(["1st", "2nd", "3rd", "3rd", "3rd"])
    check_screen(page, "droo-podium-shared", [DESKTOP])


def test_someone_whose_table_has_finished_watches_another(devices, server):
    code, tokens = plant(server, positions.watching_other_tables(), positions.NAMES)
    page = devices.enter(server, code, tokens[0])
    expect(page.locator(".droo-finish h2")).to_have_text("You win!")
    button(page, "Watch another table").tap()
    button(page, "Table 17").tap()
    expect(page.locator(".droo-status")).to_contain_text("17 tables leftTable 17")
    expect(page.locator(".droo-finish")).to_have_count(0)
    expect(page.locator(".droo-table-stage > *").first).to_be_visible()
