"""The results page and its picture."""

import re
import struct

from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, LANDSCAPE, check_screen, double_tap
from tests.browser.night.evenings import FAMILY, gather, open_results, play, results_of, table_of

NOTE_WORDS = """window.painted = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        painted.push(text);
        return fillText.call(this, text, ...rest);
    }"""


def expect_table(page, scores):
    rows = page.locator(".night-score .night-row")
    expect(rows.locator(".person-name")).to_have_text([score["name"] for score in scores])
    expect(rows.locator(".night-points")).to_have_text([str(score["points"]) for score in scores])


def look_again(page):
    """As when the tab comes to the front, which spares waiting for the page's next request."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def words_in_picture(page):
    page.evaluate(f"() => {{ {NOTE_WORDS} }}")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save picture").click()
    width, height = struct.unpack(">II", saved.value.path().read_bytes()[16:24])
    assert width == 1080 <= height
    return page.evaluate("painted")


def test_the_page_stays_current_and_reaches_each_game_when_the_host_moves_on(devices, server):
    people = gather(server, FAMILY)
    code = people[0].code
    play(people, "vigil", moves=30)
    page = open_results(devices, server, code, people[1].token)
    expect_table(page, table_of(server, people[0]))

    page.locator(".night-game").click()
    play(people, "drumbl", moves=20)
    people[0].do("end")
    look_again(page)
    expect(page.locator(".night-game")).to_have_count(2)
    expect(page.locator("dialog .night-row")).to_have_count(len(FAMILY))
    check_screen(page, "results-game")
    page.get_by_role("button", name="History").click()
    page.get_by_role("button", name="To the end").click()
    expect(page.locator(".shell-caption strong")).to_be_visible()
    page.go_back()
    expect(page.locator("dialog")).to_have_count(1)
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)

    expect_table(page, table_of(server, people[0]))
    check_screen(page, "results", [(320, 568), LANDSCAPE, DESKTOP])
    words = words_in_picture(page)
    # A long name on the podium takes two lines.
    assert [name for name in (*FAMILY, "Vigil", "Drumbl") if name not in " ".join(words)] == []
    assert not any(code in word for word in words)


def test_the_host_strikes_a_game_out_and_begins_a_new_night(devices, server):
    people = gather(server, FAMILY[:3])
    code = people[0].code
    play(people, "offerings")
    first = table_of(server, people[0])
    play(people, "vigil", moves=12)
    people[0].do("end")
    page = open_results(devices, server, code, people[0].token)
    room_tab = page.context.new_page()
    room_tab.goto(server.url + code)
    expect(room_tab.locator(".night-row")).to_have_count(3)

    page.locator(".night-game", has_text="Vigil").click()
    double_tap(page.get_by_role("button", name="Strike from the score"))
    expect(page.get_by_role("button", name="Count it again")).to_be_visible()
    page.keyboard.press("Escape")
    expect_table(page, first)
    assert "Vigil" not in words_in_picture(page)

    page.get_by_role("button", name="New night").click()
    page.locator("dialog .danger").click()
    expect(page.get_by_text("No points yet")).to_be_visible()
    page.get_by_role("button", name="Earlier night").click()
    expect_table(page, first)
    expect(room_tab.locator(".night-table")).to_contain_text("No points yet")

    people[0] = server.connect(code, people[0].token)
    people[0].code = code
    play(people, "offerings", seed=1)
    look_again(page)
    page.get_by_role("button", name="All nights").click()
    expect_table(page, results_of(server, people[0])["total"])
    check_screen(page, "results-total")


def test_over_the_room_it_stays_open_and_says_that_the_next_game_waits(devices, server):
    ann, bo = people = gather(server, FAMILY[:2])
    play(people, "offerings")
    page = devices.enter(server, ann.code, bo.token)
    page.get_by_role("button", name="All results").click()
    expect_table(page, table_of(server, ann))
    ann.do("rename", name="Annie")
    ann.do("start")
    expect(page.locator(".night-call")).to_contain_text("The game is waiting for you!")
    expect(page.locator(".night-score")).to_contain_text("Annie")
    check_screen(page, "results-over-the-room")
    page.get_by_role("button", name="To the game").click()
    expect(page.locator(".stones-key[aria-disabled=false]")).to_have_count(10)


def test_a_stranger_needs_the_link_which_the_host_can_end(devices, server):
    devices.expect_errors("40[13]")
    people = gather(server, FAMILY[:2])
    code = people[0].code
    play(people, "offerings")
    stranger = open_results(devices, server, code)
    expect(stranger.get_by_role("alert")).to_contain_text("for the people in the room")
    check_screen(stranger, "results-private")

    host = open_results(devices, server, code, people[0].token)
    host.get_by_role("button", name="Link").click()
    link = host.locator(".night-link").inner_text()
    check_screen(host, "results-link")
    stranger.goto(f"{server.url}{code}/results{link.partition('/results')[2]}")
    expect_table(stranger, table_of(server, people[0]))
    assert "key" not in stranger.url
    stranger.reload()
    expect_table(stranger, table_of(server, people[0]))
    stranger.locator(".night-game").click()
    expect(stranger.locator("dialog .night-row")).to_have_count(2)
    expect(stranger.get_by_role("button", name=re.compile("Link|Strike"))).to_have_count(0)

    host.get_by_role("button", name="End this link").click()
    host.locator("dialog .danger").click()
    expect(host.locator(".toast")).to_contain_text("no longer works")
    look_again(stranger)
    expect(stranger.get_by_role("alert")).to_contain_text("for the people in the room")
    expect(stranger.locator("body")).not_to_contain_text("Kwabena")


def test_removed_people_and_names_that_wait_appear_nowhere(devices, server):
    people = gather(server, ["Ann", "Rudolf"])
    host, code = people[0], people[0].code
    host.do("set_family_safe", on=True)
    host.do("allow", items=[item["id"] for item in host.catch_up()["room"]["review"]])
    people.append(server.connect(code, server.join(code, "Rudest")))
    play(people, "offerings")
    page = open_results(devices, server, code, host.token)
    page.locator(".night-game").click()
    page.get_by_role("button", name="History").click()
    expect(page.locator(".shell-history")).to_contain_text("Rudolf")

    host.do("remove", member=people[1].update["member"])
    look_again(page)
    expect(page.locator("dialog .night-row")).to_have_count(2)
    page.get_by_role("button", name="To the end").click()
    assert not re.search("Rud", page.content())
    page.reload()
    assert not any("Rud" in word for word in words_in_picture(page))


def test_the_drawings_of_a_tournaments_round_can_be_seen_again_and_blanked(devices, server):
    people = gather(server, FAMILY[:4])
    play(people, "droo", {"teams": 2, "rounds": 1, "games": ["droll"]})
    people[0].do("end")
    page = open_results(devices, server, people[0].code, people[0].token)
    page.locator(".night-game").click()
    expect(page.locator("dialog .droo-podium")).to_be_visible()
    check_screen(page, "results-tournament")
    page.get_by_role("button", name=re.compile("Droll Round 1")).click()
    expect(page.locator("dialog .droll-exhibit").first).to_be_visible()
    check_screen(page, "results-round", [DESKTOP])

    guest = open_results(devices, server, people[0].code, people[1].token)
    guest.locator(".night-game").click()
    guest.get_by_role("button", name=re.compile("Droll Round 1")).click()
    expect(guest.locator("dialog .droll-exhibit").first).to_be_visible()
    expect(guest.get_by_role("button", name="Blank")).to_have_count(0)
    lines = guest.locator(".night-gallery .droll-exhibit svg path[d^=M]")
    before = lines.count()
    page.get_by_role("button", name="Blank a drawing").click()
    page.locator(".shell-desk-tile:has(svg path)").first.click()
    check_screen(page, "results-desk")
    page.get_by_role("button", name="Done").click()
    expect(lines).to_have_count(before - 1)
