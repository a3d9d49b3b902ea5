import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.hall import positions
from tests.browser.harness import (
    LANDSCAPE,
    PLAYER_SIZES,
    TV,
    announcements,
    check_screen,
    has_focus,
)
from tests.browser.steps import how_to_pages, play_alone, results
from tests.games.hall.tables import answer, sit
from tests.support.server import Server

FIELD = ".hall-form .field"
WHO = "Who here would stay up all night to see a shooting star?"
NAMES_ON_THE_LARGEST_PATCH = """(wanted) => {
    const patch = document.querySelector(".is-largest").getBoundingClientRect();
    const names = [...document.querySelectorAll(".hall-name")].filter((name) => {
        const { x, y, width } = name.getBoundingClientRect();
        const middle = x + width / 2;
        return patch.left < middle && middle < patch.right && patch.top < y && y < patch.bottom;
    });
    return names.map((name) => name.textContent).join() === wanted;
}"""
MOMENTS = {
    "flock-asking": positions.asking,
    "flock-who": lambda seats: positions.asking(seats, WHO),
    "flock-reveal": lambda seats: positions.after_the_last_beat(positions.flocks(seats)),
    "flock-end": lambda seats: positions.finished("flock", seats),
    "zinger-writing": lambda seats: positions.zinger(seats, "writing"),
    "zinger-heat": lambda seats: positions.zinger(seats, "heat" if seats > 8 else "final"),
    "zinger-final": lambda seats: positions.zinger(seats, "final"),
    "zinger-count": lambda seats: positions.after_the_last_beat(positions.zinger(seats, "count")),
    "zinger-end": lambda seats: positions.finished("zinger", seats),
}


@pytest.fixture(scope="module")
def unhurried(tmp_path_factory):
    """A server whose reveals last."""
    with Server(tmp_path_factory.mktemp("hall"), pace=20) as server:
        yield server


def shared_screen(devices, server, code):
    page = devices.open(f"{server.url}{code}/tv", TV, touch=False)
    expect(page.locator(".hall")).to_be_attached()
    return page


def enter(devices, server, table, seat=0, **details):
    code, tokens = positions.put(server, table)
    page = devices.enter(server, code, tokens[seat], **details)
    expect(page.locator(".hall")).to_be_attached()
    return page, code, tokens


def type_and_send(page, text):
    """The field has the focus as soon as it appears."""
    expect(page.locator(FIELD)).to_be_focused()
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def tab_to(page, selector):
    for _ in range(20):
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_flock_is_played_to_its_end_by_keyboard(devices, server):
    ann, *others = server.party("flock", {"rounds": 3}, ["Ann", "Bo", "Cy"])
    page = devices.enter(server, ann.code, ann.token, touch=False)
    for number in (1, 2):
        expect(page.locator(".hall-top")).to_contain_text(f"Question {number}/3")
        type_and_send(page, "<b>fig</b>")
        expect(page.locator(".hall-said")).to_have_text("<b>fig</b>")
        expect(page.locator(".hall-status")).to_have_text("Waiting for Bo and Cy…")
        assert page.locator(".hall-question").inner_text() in announcements(page)
        for other, text in zip(others, ["<b>fig</b>", "plum"], strict=True):
            other.until(lambda update: update["awaited"])
            other.act({"type": "answer", "text": text})
    expect(page.locator(".flock-person")).to_have_count(3)
    assert has_focus(page)
    tab_to(page, ".flock-person")
    page.keyboard.press("Enter")
    for other in others:
        other.until(lambda update: update["awaited"])
        other.act({"type": "point", "seat": 0})
    expect(results(page)).to_contain_text("4 points")
    expect(page.locator(".hall-highlights .flock-sign")).to_have_text(["Ann", *2 * ["<b>fig</b>"]])


def test_zinger_is_played_to_its_end_by_keyboard(devices, server):
    ann, bo, cy = server.party("zinger", {"rounds": 1}, ["Ann", "Bo", "Cy"])
    page = devices.enter(server, ann.code, ann.token, touch=False)
    type_and_send(page, "A walrus")
    expect(page.locator(".hall-said")).to_be_visible()
    for other, text in ((bo, "Soup"), (cy, "")):
        other.catch_up()
        other.act({"type": "answer", "text": text})
    expect(page.get_by_role("button", name="A walrus")).to_be_disabled()
    tab_to(page, ".zinger-card[aria-disabled=false]")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Soup", pressed=True)).to_be_visible()
    for other in (bo, cy):
        lines = other.catch_up()["view"]["lines"]
        [walrus] = (line["id"] for line in lines if line["text"] == "A walrus")
        other.act({"type": "vote", "answer": walrus})
    expect(page.locator(".hall-highlights .zinger-row")).to_have_text(["A walrusAnn+8", "SoupBo+4"])


def test_what_is_typed_outlasts_a_reload_and_counts_when_time_runs_out(devices, unhurried):
    table = answer(sit("flock", timing=positions.SLOW), "banana", "banana", first=1)
    page, *_ = enter(devices, unhurried, table)
    page.locator(FIELD).fill("banana")
    page.wait_for_timeout(1500)
    page.reload()
    expect(page.locator(FIELD)).to_have_value("banana")

    table.state.clock = table.state.clock.ending_at(3000)
    page, *_ = enter(devices, unhurried, table)
    page.locator(FIELD).fill("bananas")
    expect(page.locator(".hall-status")).to_contain_text("2 others think like you: +2")
    assert "Time was up, so what you had typed counts." in announcements(page)


def test_the_smallest_flock_comes_out_first_and_the_points_only_with_the_last(devices, unhurried):
    table = sit("flock", 6, ask=["A fruit"])
    page, *_ = enter(devices, unhurried, answer(table, *["fig"] * 3, "plum", "plum", "kiwi"))
    page.wait_for_function("() => document.querySelector('.flock-patch.is-out')")
    assert page.evaluate(
        """() => !!document.querySelector(".is-largest.is-out")
            || !document.querySelector(".hall-my-score").textContent.includes("2")"""
    )
    expect(page.locator(".hall-my-score")).to_have_text("1st · 2 points")
    told = [line for line in announcements(page) if line.startswith(("kiwi", "plum", "fig"))]
    assert told == ["kiwi: one of a kind.", "plum: 2.", "fig: 3."][-len(told) :]


def test_a_lone_flocks_word_grows_only_as_far_as_it_stays_whole(devices, unhurried):
    table = sit("flock", 3, ask=["Something you climb"], timing=positions.SLOW)
    answer(table, *["Kilimanjaro"] * 3)
    page, *_ = enter(devices, unhurried, positions.after_the_last_beat(table))
    expect(page.locator(".flock-pasture:not([aria-busy=true]) .is-out")).to_be_visible()
    check_screen(page, "flock-one-word")


def test_the_host_joins_two_flocks_and_their_animals_stand_together(devices, unhurried):
    table = sit("flock", ask=["A seat"], timing=positions.SLOW)
    positions.after_the_last_beat(answer(table, "sofa", "couch", "stool"))
    page, *_ = enter(devices, unhurried, table)
    page.get_by_role("button", name="Join").click()
    expect(page.locator(".hall-status")).to_contain_text("joining flocks")
    for words in ("sofa", "couch"):
        page.locator("dialog").get_by_role("button", name=words).click()
    check_screen(page, "flock-join", [LANDSCAPE])
    page.locator(".flock-join").click()
    expect(page.locator(".hall-status")).to_contain_text("One other thinks like you: +1")
    expect(page.locator(".flock-pasture")).to_have_attribute("aria-busy", "false")
    page.wait_for_function(NAMES_ON_THE_LARGEST_PATCH, arg="You,Maximiliane Sonnenschein")


def test_a_family_safe_flock_gets_its_word_when_the_host_passes_it(devices, unhurried):
    host, *people = unhurried.party("flock", names=["Host", "Ann", "Bo", "Cy"], start=False)
    host.do("set_family_safe", on=True)
    host.do("start")
    screen = shared_screen(devices, unhurried, host.code)
    for person in people:
        person.until(lambda update: update["awaited"])
        person.act({"type": "answer", "text": "qzx"})
    sign = screen.locator(".flock-sign")
    expect(sign.get_by_role("img", name="Words not shown", include_hidden=True)).to_be_attached()
    assert "qzx" not in screen.content()
    host.catch_up()
    host.do("allow", items=[next(it["id"] for it in host.room["review"] if it["kind"] == "text")])
    expect(sign).to_contain_text("qzx")


def test_a_name_in_an_opening_follows_a_rename_and_a_removal(devices, server):
    table = sit("zinger", 4, ask=["What {name} keeps in $& bag"], timing=positions.SLOW)
    table.state.question = replace(table.state.question, about=(3, 0))
    page, code, tokens = enter(devices, server, table, seat=1)
    host = server.connect(code, tokens[0])
    host.do("rename", member=4, name="$& Zed")
    expect(page.locator(".hall-question")).to_have_text("What $& Zed keeps in $& bag")
    host.do("remove", member=4)
    expect(page.locator(".hall-question")).not_to_contain_text("Zed")


@pytest.mark.parametrize("game", ["flock", "zinger"])
def test_alone_with_bots_and_the_how_to_play(devices, server, game):
    page = play_alone(devices, server, game, locale="de-DE")
    expect(page.locator(".hall-question")).to_have_attribute("lang", "de")
    for number in how_to_pages(page):
        check_screen(page, f"{game}-how-to-{number}")


def sweep():
    usual = {"flock-reveal": 30, "zinger-final": 8}
    for moment in MOMENTS:
        for seats in (3, 8, 30, 100):
            marks = () if usual.get(moment) == seats else pytest.mark.thorough
            yield pytest.param(moment, seats, marks=marks)


@pytest.mark.parametrize(("moment", "seats"), list(sweep()))
def test_every_moment_fits_a_phone_and_the_shared_screen(devices, server, moment, seats):
    page, code, _ = enter(devices, server, MOMENTS[moment](seats))
    screen = shared_screen(devices, server, code)
    for device, (width, height) in [*((page, size) for size in PLAYER_SIZES), (screen, TV)]:
        device.set_viewport_size({"width": width, "height": height})
        device.wait_for_timeout(100)
        expect(device.locator(".hall [aria-busy=true]")).to_have_count(0)
        check_screen(device, f"{moment}-{seats}")
