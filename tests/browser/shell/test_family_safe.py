"""A teacher's room: the switch, the owner's link, names, and what the shared screen shows."""

from playwright.sync_api import expect

from tests.browser.harness import check_screen
from tests.browser.shell.rooms import button, shared_screen, table_for_two, until_room
from tests.browser.steps import give_name, open_menu, wait_for_stage

PUPILS = [f"Pupil {number}" for number in range(28)]
SPILLS = "node => node.scrollHeight > node.clientHeight"


def test_thirty_names_pass_in_three_taps_and_a_rude_one_never_shows(devices, server):
    code, token = server.create("droll", {"party": True}, "Teacher")
    page = devices.enter(server, code, token)
    page.get_by_role("switch", name="Family-safe").click()
    with page.expect_response("**/owner-link?*") as answer:
        button(page, "Make the link").click()
    expect(page.locator("dialog .shell-qr svg")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".shell-game-card")).to_contain_text("so you do not play")

    watcher = server.connect(code)
    for name in (*PUPILS, "Rude"):
        server.join(code, name)
    sly = server.connect(code, server.join(code, "Sly"))
    screen = shared_screen(devices, server, code)
    expect(screen.locator(".shell-crowd li")).to_have_count(31)
    check_screen(screen, "tv-class")
    assert not screen.locator(".shell-seating").evaluate(SPILLS)

    expect(page.locator(".shell-request")).to_contain_text("30 names wait")
    button(page, "Check names").click()
    button(page, "Rude").click()
    check_screen(page, "names")
    page.locator("dialog .dialog-scroller").evaluate("node => node.scrollTo(0, 0)")
    last, allow = (button(page, name).bounding_box() for name in ("Sly", "Allow 29 names"))
    assert allow["y"] >= last["y"] + last["height"]
    sly.catch_up()
    sly.do("rename", name="Ruder")
    button(page, "Allow 29 names").click()
    expect(page.locator(".shell-names li")).to_have_text(["Ruder"])
    button(page, "Ruder").click()
    button(page, "Allow none").click()
    expect(page.locator("dialog, .shell-request")).to_have_count(0)
    expect(screen.get_by_text("Pupil")).to_have_count(len(PUPILS))
    watcher.catch_up()
    assert "Rude" not in str(watcher.received)

    laptop = devices.open(answer.value.json()["url"])
    expect(laptop.get_by_role("switch", name="Family-safe")).to_be_checked()


def test_a_guest_sees_their_given_name_until_the_host_renames_them(devices, server):
    (ann,) = server.party("drumbl", names=["Ann"], start=False)
    ann.do("set_family_safe", on=True)
    guest = devices.enter(server, ann.code, server.join(ann.code, "xX Bo Xx"))
    alias = until_room(ann, lambda room: len(room["members"]) == 2)["members"][1]["alias"]
    expect(guest.locator(".shell-notices")).to_contain_text(f"The others see you as {alias}")

    host = devices.enter(server, ann.code, ann.token)
    host.locator(".shell-seats").get_by_role("button", name=f"Shown as {alias}").click()
    button(host, "Rename").click()
    give_name(host, "Bo")
    expect(guest.locator(".shell-me bdi")).to_have_text("Bo")
    expect(guest.locator(".shell-notices")).to_be_hidden()


def test_a_game_that_does_not_say_what_it_shows_is_marked(devices, server):
    (ann,) = server.party("drumbl", names=["Ann"], start=False)
    ann.do("set_family_safe", on=True)
    page = devices.enter(server, ann.code, ann.token)
    expect(page.locator(".shell-game-card")).not_to_contain_text("Not checked")

    def as_an_outside_game(route):
        games = route.fetch().json()["games"]
        route.fulfill(json={"games": [game | {"user_content": "unknown"} for game in games]})

    page.route("**/api/games", as_an_outside_game)
    page.reload()
    expect(page.locator(".shell-game-card")).to_contain_text("Not checked")


def test_a_pause_covers_the_shared_screen_while_the_host_looks(devices, server):
    page, bo = table_for_two(devices, server)
    screen = shared_screen(devices, server, bo.code)
    wait_for_stage(screen)
    open_menu(page)
    button(page, "Pause").click()
    button(page, "See the table").click()
    expect(page.locator(".shell-stage")).not_to_have_attribute("inert", "")
    expect(screen.locator(".shell-stage")).to_have_css("opacity", "0")
    button(page, "Resume").click()
    expect(screen.locator(".shell-stage")).to_be_visible()
