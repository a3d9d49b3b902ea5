"""Every screen of the shell fits and passes axe, in German on the smallest phone."""

from playwright.sync_api import expect

from droom.engine import find_game, make_bot
from droom.engine.playout import Playout
from tests.browser.harness import PLAYER_SIZES, TV, check_screen
from tests.browser.shell.rooms import button, finished_race, table_for_two
from tests.browser.steps import give_name, open_menu, results, wait_for_stage
from tests.support.planting import plant

LONGEST_NAME = "W" * 24
NAMES = ("Bo", "مرحبا بالعالم", "山田太郎", "Éva", "Maximiliane")
SPILLS = """node => node.scrollHeight > node.clientHeight + 1"""


def check_dialog(page, name, opener, shows="h2"):
    count = page.locator("dialog").count()
    opener.click()
    expect(page.locator("dialog").nth(count).locator(shows).first).to_be_visible()
    check_screen(page, name)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(count)


def test_home_and_the_doorstep(devices, server):
    page = devices.open(server.url, locale="de")
    expect(button(page, "Spielen")).to_be_in_viewport()
    expect(button(page, "Los")).to_be_in_viewport(ratio=1)
    check_screen(page, "home", PLAYER_SIZES)
    check_dialog(page, "solo", page.locator(".shell-opponents"))
    check_dialog(page, "name", button(page, "Mit Freunden"))
    check_dialog(page, "how-to", button(page, "Anleitung"))

    code, _ = server.create("drumbl", name=LONGEST_NAME)
    page.goto(server.url + code)
    expect(button(page, "Platz nehmen")).to_be_visible()
    check_screen(page, "doorstep", PLAYER_SIZES)
    give_name(page, "Bo")
    expect(page.locator(".shell-lobby")).to_be_visible()
    check_screen(page, "lobby-guest")


def test_the_lobby_and_its_dialogs(devices, server):
    rules = {"mode": "knockout", "no_stacking": True, "seven_zero": True, "hand_size": 5}
    code, token = server.create("drumbl", rules, LONGEST_NAME)
    for name in NAMES:
        server.join(code, name)
    page = devices.enter(server, code, token, locale="de")
    expect(page.locator(".shell-qr svg")).to_be_visible()
    check_screen(page, "lobby", PLAYER_SIZES)
    for fold in page.locator("summary").all():
        fold.click()
    check_screen(page, "lobby-rules")
    check_dialog(page, "invite", page.locator(".shell-bar-code"), ".shell-qr svg")
    check_dialog(page, "shared-screen-help", button(page, "Großer Bildschirm"))
    check_dialog(page, "member", page.locator(".shell-me button"))
    button(page, "Spiel wechseln").click()
    check_screen(page, "games")
    page.locator("dialog").get_by_role("button", name="Droll").click()
    check_dialog(page, "upload", page.get_by_role("button", name="Ändern:"))


def test_the_menu_and_what_lies_over_a_game(devices, server):
    page, bo = table_for_two(devices, server, locale="de")
    bo.do("react", reaction="love")
    button(page, "Reagieren").click()
    check_screen(page, "reactions")
    open_menu(page)
    check_screen(page, "menu", PLAYER_SIZES)
    check_dialog(page, "people", button(page, "Leute"))
    check_dialog(page, "transfer", button(page, "Gerät wechseln"), ".shell-qr svg")
    check_dialog(page, "confirm", button(page, "Spiel beenden"))
    button(page, "Pause").click()
    bo.close()
    expect(page.locator("#announcer")).to_contain_text("Verbindung verloren")
    server.request("POST", f"api/rooms/{bo.code}/members", {"claim": bo.update["member"]})
    expect(page.locator(".shell-request")).to_be_visible()
    check_screen(page, "pause-and-claim", PLAYER_SIZES)


def test_the_end_the_history_and_being_replaced(devices, server):
    ann = finished_race(server, LONGEST_NAME)
    page = devices.enter(server, ann.code, ann.token, locale="de")
    expect(results(page)).to_be_visible()
    check_screen(page, "end", PLAYER_SIZES)
    button(page, "Verlauf").click()
    button(page, "Nächster Zug").click()
    check_screen(page, "history", PLAYER_SIZES)
    server.connect(ann.code, ann.token)
    expect(button(page, "Hier weiterspielen")).to_be_visible()
    check_screen(page, "replaced")


def test_the_shared_screen_from_the_lobby_to_the_end(devices, server):
    ann, bo = server.party("drumbl", {"jump_in": True}, [LONGEST_NAME, "Bo"], start=False)
    screen = devices.open(f"{server.url}{ann.code}/tv", TV, locale="de", touch=False)
    expect(screen.locator(".shell-seats li")).to_have_count(2)
    check_screen(screen, "tv-lobby")
    ann.do("start")
    wait_for_stage(screen)
    check_screen(screen, "tv-play")
    bo.attempt("leave")
    expect(results(screen)).to_be_visible()
    check_screen(screen, "tv-end")


def test_a_hundred_people_fit_the_shared_screens_lobby(devices, server):
    (host,) = server.party("droo", names=[LONGEST_NAME], start=False)
    for number in range(99):
        server.join(host.code, NAMES[number % len(NAMES)])
    screen = devices.open(f"{server.url}{host.code}/tv", TV, locale="de", touch=False)
    for game, shows in {"droo": ".shell-game-panel > *", "vigil": ".shell-crowd li"}.items():
        host.do("configure", game=game)
        expect(screen.locator(shows).first).to_be_visible()
        check_screen(screen, f"tv-hundred-{game}")
        assert not screen.locator(".shell-seating").evaluate(SPILLS)


def test_a_class_of_forty_sees_every_place_on_the_shared_screen(devices, server):
    vigil = find_game("vigil")
    table = Playout(vigil, [make_bot(vigil, "normal") for _ in range(40)])
    while table.match.standings() is None:
        table.advance()
    del table.bots[0]
    code, _ = plant(server, table, [f"{number} {LONGEST_NAME}"[:24] for number in range(40)])
    screen = devices.open(f"{server.url}{code}/tv", TV, locale="de", touch=False)
    expect(results(screen).locator(".shell-places li:visible")).to_have_count(40)
    check_screen(screen, "tv-end-forty")
    assert not screen.locator(".shell-results").evaluate(SPILLS)
