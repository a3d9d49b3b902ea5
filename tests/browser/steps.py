"""Things that a player does in the shell, in any language, for every game's browser tests."""

from playwright.sync_api import expect


def choose_game(page, game):
    page.locator(f".shell-tile input[value={game}]").check()


def play_alone(devices, server, game, *, bots=None, **details):
    """From the home page to a started game against bots."""
    page = devices.open(server.url, **details)
    choose_game(page, game)
    if bots is None:
        page.locator(".shell-ways .primary").click()
    else:
        page.locator(".shell-opponents").click()
        choose(page.locator("dialog .shell-row").first, str(bots))
        page.locator("dialog .primary.large").click()
    wait_for_stage(page)
    return page


def open_room(devices, server, game, name="Ann", **details):
    """From the home page to a lobby, as its host. Returns the page and the room's code."""
    page = devices.open(server.url, **details)
    choose_game(page, game)
    page.locator(".shell-friends").click()
    give_name(page, name)
    expect(page.locator(".shell-lobby")).to_be_visible()
    return page, page.url.rpartition("/")[2]


def join_by_link(devices, server, code, name, **details):
    page = devices.open(server.url + code, **details)
    give_name(page, name)
    expect(page.locator(".shell-bar-controls")).to_be_visible()
    return page


def give_name(page, name):
    page.locator(".shell-name-field").fill(name)
    page.keyboard.press("Enter")


def choose(row, label):
    """Pick a value in a row of a form, whether it shows radio buttons or a list."""
    expect(row).to_be_visible()
    if row.locator("select").count():
        row.locator("select").select_option(label=label)
    else:
        row.get_by_role("radio", name=label, exact=True).check()


def start_game(host):
    host.locator(".shell-start .large").click()
    skip_lesson(host)


def skip_lesson(host):
    """Say Go, if a start has led to a lesson."""
    expect(host.locator(".lesson-go, .shell-play > .shell-stage")).to_be_attached()
    if host.locator(".lesson-view .lesson-go").count():
        host.locator(".lesson-view .lesson-go").click()
    wait_for_stage(host)


def wait_for_stage(page):
    """Wait until the game's own screen has been mounted."""
    expect(page.locator(".shell-play > .shell-stage")).to_be_attached()
    expect(page.locator(".shell-waiting")).to_have_count(0)


def open_menu(page):
    page.locator(".shell-bar button").first.click()
    expect(page.locator("dialog .shell-menu-grid").first).to_be_visible()


def how_to_pages(page):
    """Open the how-to-play, yield each page's number while it shows, and end with it closed."""
    page.locator(".shell-bar-controls > button").last.click()
    count = int(page.locator(".how-to-steps > span").inner_text().partition("/")[2])
    for number in range(1, count + 1):
        yield number
        page.locator(".how-to-steps .primary").click()
    # Reading pauses a game played alone, and until it goes on, its controls take no focus.
    expect(page.locator(".shell-stage[inert]")).to_have_count(0)


def results(page):
    """The end-of-game panel."""
    return page.locator(".shell-end")
