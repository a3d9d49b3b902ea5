"""A child who cannot read, two on one phone, a bot, and someone who leaves early."""

from pathlib import Path

from playwright.sync_api import expect

from droom.games.droll.actions import Guess
from tests.browser.droll.hands import lines_on
from tests.browser.droll.seats import NAMES, all_act, button, sit_down
from tests.browser.harness import LANDSCAPE, TV, check_screen
from tests.games.droll.table import Table, guessing
from tests.support.planting import plant

VOICES = Path(__file__).parents[1] / "show" / "voices.js"
NOTE_WORDS = """() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.painted = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, x, ...more) {
        if (this.canvas.width > 1400) painted[text.split(" ")[0]] = x + this.getTransform().e;
        fillText.call(this, text, x, ...more);
    };
}"""
POSTER_COLUMN = 488


def test_an_easy_theme_has_a_picture_and_is_read_aloud(devices, server):
    table = Table(options={"easy": True})
    table.state.clock = table.timing.clock(table.now_ms, 0, 900)
    page, others = sit_down(devices, server, table)
    page.add_init_script(path=VOICES)
    page.reload()
    expect(page.locator(".droll-picture path[d^=M]")).to_have_count(2)
    pictures = [lines_on(each) for each in page.locator(".droll-picture").all()]
    check_screen(page, "droll-easy-card", [LANDSCAPE])
    button(page, "Read aloud").last.click()
    page.locator(".droll-theme").last.click()
    all_act(others, {"type": "choose", "theme": 0})
    page.locator(".droll-pad").wait_for()
    assert lines_on(page.locator(".droll-picture")) == pictures[1] != pictures[0]
    button(page, "Read aloud").click()
    assert page.evaluate("spoken") == [["Local", table.view(0).card[1]]] * 2


def test_a_bot_s_miss_says_what_it_saw(devices, server):
    table = guessing(2, 1)
    table.act(2, Guess(0, "heatwave", saw=["sun", "fan"]))
    code, tokens = plant(server, table.skip_to("scoring"), NAMES)
    page = devices.enter(server, code, tokens[0])
    expect(page.locator(".droll-answer .droll-saw")).to_have_text("saw: sun, fan")


def test_two_on_one_phone_are_two_faces_in_the_reveal_and_the_gallery(devices, server):
    people = host, bo, _ = server.party("droll", {"turns": 1}, NAMES, start=False)
    host.do("add_person", name="Gran", partner=bo.catch_up()["member"])
    host.do("set_clocks", clocks="off")
    host.do("start")
    for action in ({"type": "choose", "theme": 0}, {"type": "ready"}):
        all_act(people, action)
    all_act([bo], {"type": "guess", "die": 0, "text": "ours"})
    all_act(people, {"type": "ready"})
    tv = devices.open(f"{server.url}{host.code}/tv", TV, touch=False)
    expect(tv.locator(".droll-answer .person-name")).to_have_text("Bo & Gran")
    both = tv.locator(".droll-answer .avatar").inner_html()
    assert both.count("<path") > 1.5 * tv.locator(".droll-emblem .avatar path").count()
    all_act(people, {"type": "ready"})
    expect(tv.locator(".droll-heading h2")).to_have_text("Bo & Gran’s die")
    assert tv.locator(".droll-emblem .avatar").inner_html() == both
    host.do("finish")
    shown = tv.locator(".droll-artist:has-text('Bo & Gran') .avatar, .droll-heard .avatar")
    expect(shown).to_have_count(2)
    assert [each.inner_html() for each in shown.all()] == [both, both]
    check_screen(tv, "droll-tv-gallery")


def test_the_saved_gallery_keeps_each_die_under_its_artist_after_someone_has_left(devices, server):
    table = Table(4, options={"turns": 2})
    table.leave(1)
    [gallery] = table.skip_to("finished").seen_by(None).values()
    names = [*NAMES, "Di"]
    page, _ = sit_down(devices, server, table, names)
    page.evaluate(NOTE_WORDS)
    with page.expect_download():
        button(page, "Save it").click()
    painted = page.evaluate("painted")
    columns = [painted[each["theme"].split()[0]] // POSTER_COLUMN for each in gallery]
    assert columns == [0, 1, 2, 3, 0, 2, 3]
