"""Rooms in the states that the shell's tests start from."""

from tests.browser.harness import TV
from tests.browser.steps import open_menu, wait_for_stage
from tests.support.drumbl import simple_move

DECK = "button.drumbl-deck"
UNHURRIED_RACE = {"mode": "race", "turn_seconds": 600}


def table_for_two(devices, server, *, first=True, **details):
    """A started race in which Ann, the host, is on a page and Bo on a plain socket.

    With `first` it is Ann's turn, and otherwise Bo's.
    """
    ann, bo = server.party("drumbl", UNHURRIED_RACE)
    pass_turn(bo if first else ann)
    page = devices.enter(server, ann.code, ann.token, **details)
    wait_for_stage(page)
    bo.catch_up()
    return page, bo


def pass_turn(client):
    """Draw, and keep the card, until it is someone else's turn."""
    client.catch_up()
    while client.update["prompt"] is not None:
        client.act({"type": "keep" if client.view["can_keep"] else "draw"})


def finished_race(server, name="Ann"):
    """A short race between one person and two bots, played to its end."""
    (person,) = server.party("drumbl", UNHURRIED_RACE | {"hand_size": 3}, [name], start=False)
    person.do("add_bot")
    person.do("add_bot")
    person.do("start")
    while person.until(lambda now: now["awaited"] or now["standings"])["awaited"]:
        person.act(simple_move(person.view))
    return person


def until_room(client, holds):
    """Wait for a room of which `holds` is true."""
    client.until(lambda _: holds(client.room))
    return client.room


def member(room, name):
    return next((each for each in room["members"] if each["name"] == name), None)


def button(page, name):
    """A button in the topmost dialog, or on the page if there is none."""
    return page.locator("body:not(:has(dialog)), dialog").last.get_by_role(
        "button", name=name, exact=True
    )


def row(page, label):
    return page.locator(".shell-row").filter(has=page.get_by_text(label, exact=True)).last


def manage(page, name, action):
    """Do something about a member, by way of the menu's list of people."""
    if not page.locator("dialog .shell-people").count():
        open_menu(page)
        button(page, "People").click()
    page.locator("dialog .shell-people").get_by_role("button", name=name).click()
    button(page, action).click()


def shared_screen(devices, server, code, **details):
    return devices.open(f"{server.url}{code}/tv", TV, touch=False, **details)


def told(page):
    """All that the page has said, aloud or in a notice."""
    return page.locator("#announcer")
