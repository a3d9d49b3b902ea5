"""The shared screen's voice and captions, and a phone that reads aloud."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.harness import TV, check_screen
from tests.browser.night.evenings import gather, play
from tests.browser.shell.rooms import button

VOICES = (Path(__file__).parent / "voices.js").read_text("utf-8")
SAY = """async (lines) => {
    const { say } = await import(new URL("kit.js", document.querySelector("[type=module]").src));
    lines.forEach(say);
}"""


def speaking_screen(devices, server, code, locale="en-GB"):
    page = devices.open(size=TV, touch=False, locale=locale)
    page.add_init_script(VOICES)
    page.goto(f"{server.url}{code}/tv")
    expect(page.locator(".shell-door")).to_be_visible()
    return page


def hear(page, count):
    """Wait until so many sentences have been begun, and return them."""
    page.wait_for_function("(count) => spoken.length >= count", arg=count)
    return [text for _, text in page.evaluate("spoken")]


def test_the_lesson_is_read_in_a_voice_of_the_device_and_a_phone_waits_to_be_asked(devices, server):
    ann, _ = server.party("vigil", start=False)
    screen = speaking_screen(devices, server, ann.code)
    phone = devices.enter(server, ann.code, ann.token)
    phone.add_init_script(VOICES)
    phone.reload()
    button(phone, "Start").click()
    hear(screen, 1)
    first = screen.locator(".lesson-view .lesson-now > p").inner_text()
    assert screen.evaluate("spoken") == [["Local", first]]
    # The words are on the card, so there is no caption.
    expect(screen.locator(".toast")).to_have_count(0)
    check_screen(phone, "lesson-aloud")
    assert phone.evaluate("spoken") == []
    button(phone, "Read aloud").first.click()
    assert phone.evaluate("spoken") == [["Local", f"Gather gold. {first}"]]
    button(phone, "Go").click()
    screen.wait_for_function("() => !speechSynthesis.speaking?.text.startsWith('Day cards')")


def test_lines_wait_their_turn_until_newer_ones_come_and_a_pause_cuts_them_off(devices, server):
    ann, _ = server.party("clans", {"decision_seconds": 120})
    screen = speaking_screen(devices, server, ann.code)
    screen.evaluate(SAY, ["One.", "One.", "Two.", "Stale."])
    expect(screen.locator(".toast")).to_have_text("One.")
    check_screen(screen, "tv-caption")
    screen.evaluate("endSpeech()")
    expect(screen.locator(".toast")).to_have_text("Two.")
    ann.do("lock", locked=True)
    expect(screen.locator(".shell-shut")).to_be_visible()
    screen.evaluate(SAY, ["Two.", "Three.", "Unsaid."])
    screen.evaluate("endSpeech()")
    assert hear(screen, 3) == ["One.", "Two.", "Three."]
    ann.do("pause")
    screen.wait_for_function("() => !speechSynthesis.speaking")
    screen.evaluate(SAY, ["Paused."])
    expect(screen.locator(".toast")).to_have_count(0)
    assert hear(screen, 3) == ["One.", "Two.", "Three."]


def test_with_no_voice_on_the_device_there_are_captions_and_nothing_waits(devices, server):
    ann, _ = server.party("clans", {"decision_seconds": 120})
    screen = speaking_screen(devices, server, ann.code, locale="fr")
    screen.evaluate("voices.push({ name: 'Nuage', lang: 'fr-FR', localService: false })")
    screen.evaluate(SAY, ["Premier."])
    expect(screen.locator(".toast")).to_have_text("Premier.")
    ann.do("lock", locked=True)
    expect(screen.locator(".shell-shut")).to_be_visible()
    screen.evaluate(SAY, ["Deux."])
    expect(screen.locator(".toast")).to_have_text("Deux.")
    assert screen.evaluate("spoken") == []


def test_the_winner_is_named_but_never_by_a_name_that_the_host_has_not_passed(devices, server):
    (ann,) = gather(server, ["Ann"])
    ann.do("set_family_safe", on=True)
    guests = [server.connect(ann.code, server.join(ann.code, f"Rude {n}")) for n in "AB"]
    ann.do("sit_out", out=True)
    screen = speaking_screen(devices, server, ann.code)
    screen.evaluate("setInterval(endSpeech, 20)")
    play([ann, *guests], "vigil", moves=4)
    headline = screen.locator(".shell-results > h2").inner_text()
    screen.wait_for_function("(text) => spoken.at(-1)?.[1] === text", arg=headline)
    assert "win" in headline
    assert "Rude" not in str(screen.evaluate("spoken"))


def test_the_voice_drops_what_the_host_has_just_taken_away(devices, server):
    ann, bo = server.party("clans", {"decision_seconds": 120})
    screen = speaking_screen(devices, server, ann.code)
    screen.evaluate(SAY, ["Rude leads.", "Rude again."])
    expect(screen.locator(".toast")).to_have_text("Rude leads.")
    ann.do("rename", member=bo.update["member"], name="Cy")
    screen.wait_for_function("() => !speechSynthesis.speaking")
    screen.evaluate(SAY, ["Next."])
    assert hear(screen, 2) == ["Rude leads.", "Next."]
