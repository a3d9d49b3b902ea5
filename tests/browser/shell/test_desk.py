"""The host's desk: passing what waits, and blanking what is on show."""

from playwright.sync_api import expect

from tests.browser.harness import LANDSCAPE, PHONE, PLAYER_SIZES, check_screen
from tests.browser.shell.rooms import button, shared_screen, told
from tests.browser.steps import wait_for_stage

TILES, ALLOW = ".shell-desk-tile", ".shell-desk footer .primary"
OUT_OF_SIGHT = """tiles => tiles.filter((tile) => {
    const { left, right, bottom } = tile.getBoundingClientRect();
    return !tile.contains(document.elementFromPoint((left + right) / 2, bottom - 3));
}).length"""


def face(number):
    """A house whose roof tells which face it is."""
    walls = [250, 500, 250, 850, 750, 850, 750, 500]
    return [[150, 520, 200 + number * 120, 150, 850, 520], walls]


def drawn_by(server, names, *, family_safe):
    """A game of Droll in which all but the host, who does not play, have handed in a die."""
    new_room = {"name": "Ms Lee", "game": "droll", "watch": True}
    admission = server.request("POST", "api/rooms", new_room | {"family_safe": family_safe}).json
    host = server.connect(**admission)
    players = [server.connect(host.code, server.join(host.code, name)) for name in names]
    host.catch_up()
    host.do("allow", items=[item["id"] for item in host.room["review"]])
    host.do("set_clocks", clocks="off")
    host.do("start")
    drawings = [face(number) for number in range(6)]
    for action in ({"type": "choose", "theme": 0}, {"type": "fill", "drawings": drawings}):
        for player in players:
            player.catch_up()
            player.act(action)
    return admission, players


def test_thirty_names_pass_a_page_at_a_time_and_none_that_was_not_read(devices, server):
    (teacher,) = server.party("droll", names=["Teacher"], start=False)
    teacher.do("set_family_safe", on=True)
    code, watcher = teacher.code, server.connect(teacher.code)
    for number in range(28):
        server.join(code, f"Pupil {number}")
    sly = server.connect(code, server.join(code, "Sly"))
    server.join(code, "Rude")
    screen = shared_screen(devices, server, code)
    expect(screen.locator(".shell-crowd li")).to_have_count(31)
    check_screen(screen, "tv-class")
    assert not screen.locator(".shell-seating").evaluate("x => x.scrollHeight > x.clientHeight")

    page = devices.enter(server, code, teacher.token)
    expect(page.locator(".shell-request")).to_contain_text("30 things wait")
    check_screen(page, "desk-call", [PHONE])
    button(page, "Check").click()
    button(page, "Rude").click()
    sly.catch_up()
    sly.do("rename", name="Ruder")
    server.join(code, "Rudest")
    expect(page.locator(".shell-desk footer")).to_contain_text("2 more")
    check_screen(page, "desk-names", [PHONE])
    expect(button(page, "Allow 28 of 31")).to_be_in_viewport(ratio=1)
    button(page, "Allow 28 of 31").click()
    expect(page.locator(TILES)).to_have_count(2)
    for name in ("Ruder", "Rudest"):
        button(page, name).click()
    button(page, "Allow none").click()
    expect(page.locator("dialog, .shell-request")).to_have_count(0)
    expect(screen.get_by_text("Pupil")).to_have_count(28)
    watcher.catch_up()
    assert "Rude" not in str(watcher.received)


def test_a_class_of_drawings_passes_in_a_few_pages_that_are_each_wholly_in_sight(devices, server):
    admission, _ = drawn_by(server, [f"Pupil {number}" for number in range(30)], family_safe=True)
    page = devices.enter(server, **admission)
    expect(page.locator(".shell-request")).to_contain_text("180 things wait")
    wait_for_stage(page)
    check_screen(page, "desk-call-in-game", [PHONE])
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    button(page, "Check").click()
    tiles, allow, seen = page.locator(TILES), page.locator(ALLOW), []
    while sum(seen) < 180:
        expect(allow).to_have_attribute("aria-disabled", "true")
        expect(page.locator(".shell-desk h3").first).to_have_text(f"Pupil {29 - sum(seen) // 6}")
        allow.dispatch_event("click")  # Too soon to have looked.
        page.clock.run_for(2500)
        expect(allow).to_be_in_viewport(ratio=1)
        assert tiles.evaluate_all(OUT_OF_SIGHT) == 0
        left = 180 - sum(seen)
        seen.append(tiles.count())
        expect(allow).to_have_text(f"Allow {seen[-1]}" + f" of {left}" * (seen[-1] < left))
        allow.click()
    assert len(seen) <= 6
    expect(page.locator(".shell-desk")).to_contain_text("Nothing waits")


def test_equal_answers_share_a_tile_but_each_counts(devices, server):
    names = ["Teacher", "Slow", *"ABCDEF"]
    teacher, _, *pupils = server.party("flock", {}, names, start=False)
    teacher.do("set_family_safe", on=True)
    teacher.do("allow", items=[item["id"] for item in teacher.room["review"]])
    teacher.do("set_clocks", clocks="off")
    teacher.do("start")
    for pupil, text in zip(pupils, ["zork", "blip"] * 3, strict=True):
        pupil.catch_up()
        pupil.act({"type": "answer", "text": text})
    page = devices.enter(server, teacher.code, teacher.token)
    expect(page.locator(".shell-request")).to_contain_text("6 things wait")
    button(page, "Check").click()
    expect(page.locator(TILES)).to_have_count(2)
    expect(page.locator(ALLOW)).to_have_text("Allow 6")
    page.locator(TILES, has_text="blip").click()
    expect(page.locator(ALLOW)).to_have_text("Allow 3 of 6")
    check_screen(page, "desk-equal", [PHONE])


def test_a_phone_that_is_turned_passes_only_what_still_fits(devices, server):
    names = ["Amara", "Maximiliane", "W" * 24, "مرحبا بالعالم", *"EFGHIJ"]
    admission, _ = drawn_by(server, names, family_safe=True)
    page = devices.enter(server, **admission, size=PHONE, locale="de")
    button(page, "Prüfen").click()
    tiles = page.locator(TILES)
    tiles.nth(8).click()
    upright = tiles.count()
    check_screen(page, "desk-drawings", [(360, 640), LANDSCAPE])
    page.set_viewport_size({"width": LANDSCAPE[0], "height": LANDSCAPE[1]})
    sideways = tiles.count()
    assert sideways < upright
    assert tiles.evaluate_all(OUT_OF_SIGHT) == 0
    page.locator(ALLOW).click()
    expect(page.locator(".shell-request")).to_contain_text(f"{60 - sideways} Beiträge")


def test_in_any_room_two_taps_blank_a_drawing_or_all_equal_answers(devices, server):
    admission, (bo, cy, di) = drawn_by(server, ["Bo", "Cy", "Di"], family_safe=False)
    for player in (bo, cy, di):
        player.catch_up()
        for die in {0, 1, 2} - {player.update["seat"]}:
            player.act({"type": "guess", "die": die, "text": "rude word"})
    for player in (bo, cy, di):
        player.catch_up()
        player.act({"type": "ready"})
    page = devices.enter(server, **admission)
    screen = shared_screen(devices, server, bo.code)
    wait_for_stage(page)
    on_show = screen.locator(".shell-stage").get_by_text("rude word")
    expect(on_show.first).to_be_visible()
    expect(told(screen)).to_contain_text("rude word", timeout=15_000)
    check_screen(page, "desk-button", [PHONE])

    button(page, "Blank a drawing or an answer").click()
    page.locator(TILES, has_text="rude word").click()
    expect(on_show).to_have_count(0)
    expect(told(screen)).not_to_contain_text("rude word")
    drawings = page.locator(f"[data-kind=drawing] {TILES}")
    count = drawings.count()
    drawings.last.evaluate("slip => { slip.click(); slip.click(); }")
    drawings.first.click()
    check_screen(page, "desk-shown", PLAYER_SIZES)
    button(page, "Done").click()
    button(page, "Blank a drawing or an answer").click()
    expect(drawings).to_have_count(count - 1)
