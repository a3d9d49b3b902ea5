"""What the host does, and what must not happen by accident."""

from playwright.sync_api import expect

from droom.engine.clock import Timing
from droom.games.droo.actions import Move
from tests.browser import steps
from tests.browser.harness import DESKTOP, check_screen, double_tap
from tests.games.droo.evening import Evening
from tests.support.planting import plant

NAMES = ["Ann", "Bo", "Cy", "Di"]
DARTS = [{"name": f"Darts {number}"} for number in range(3)]


def button(page, name):
    return page.get_by_role("button", name=name)


def team_in_order(page, name):
    return page.locator(".droo-order .droo-choice", has_text=name)


def add_people(page, names):
    """With no device, and no partner."""
    button(page.locator(".droo-format"), "Add people with no device").tap()
    page.get_by_label("Their names").fill(names)
    page.locator("dialog .primary").tap()
    expect(page.locator("dialog h2")).to_contain_text("play with?")
    expect(page.locator("dialog")).to_contain_text("Table games need no partner.")
    page.keyboard.press("Escape")


def test_one_device_runs_a_tournament_and_no_second_tap_decides_anything(devices, server):
    options = {"teams": 3, "rounds": 1, "games": [], "table_games": DARTS}
    code, token = server.create("droo", options)
    page = devices.enter(server, code, token)
    watcher = server.connect(code)
    add_people(page, "Bo, Cy")
    expect(page.locator(".droo-person", has_text="Cy")).to_be_visible()
    double_tap(button(page, "Vigil"))
    expect(button(page, "Vigil")).to_have_attribute("aria-pressed", "true")
    steps.start_game(page)

    for team, waiting in (("Moons", [1, 2]), ("Oaks", [2])):
        double_tap(button(page, "Darts 0"))
        expect(page.locator(".droo-welcome")).to_contain_text(f"Over to {team}")
        expect(page.locator(".droo-heading")).to_contain_text(f"Ask {team}")
        assert watcher.catch_up()["view"]["ballot"]["deciding"] == waiting
    button(page, "Darts 0").tap()
    expect(page.locator(".droo-heading")).to_contain_text("Pick the next game")
    button(page, "Darts 1").tap()

    double_tap(button(page, "Enter the result"))
    expect(page.locator("dialog")).to_contain_text("Who came 1st?")
    for name in ("Cy", "Ann", "Bo"):
        double_tap(team_in_order(page, name))
    double_tap(button(page, "Confirm"))
    expect(steps.results(page)).to_contain_text("Champions: Oaks!")
    assert watcher.until(lambda update: update["standings"])["standings"] == [2, 3, 1]


def test_a_team_with_no_device_gets_a_bot_that_is_shown_as_one(devices, server):
    code, token = server.create("droo", {"teams": 2, "rounds": 1, "games": ["offerings"]})
    page = devices.enter(server, code, token)
    add_people(page, "Gran")
    expect(page.get_by_text("A team with no device gets a bot.")).to_be_visible()
    check_screen(page, "droo-no-device-lobby")
    steps.start_game(page)
    button(page, "Offerings").first.tap()
    expect(page.locator(".droo-table-stage")).to_contain_text("Bot (Moons)")
    check_screen(page, "droo-no-device-table")


def test_the_result_sheet_keeps_up_with_a_team_that_leaves_and_a_new_name(devices, server):
    evening = Evening(3, 3, games=[], table_games=DARTS, timing=Timing(pace=9))
    evening.pick("table:0")
    evening.skip_to("reporting")
    code, tokens = plant(server, evening, NAMES[:3])
    page = devices.enter(server, code, tokens[0])
    bo, cy = (server.connect(code, token) for token in tokens[1:])
    button(page, "Enter the result").tap()
    team_in_order(page, "Cy").tap()
    cy.send({"type": "leave", "id": 1})
    bo.do("rename", name="Bodil")
    expect(team_in_order(page, "Cy")).to_have_count(0)
    for name in ("Bodil", "Ann"):
        team_in_order(page, name).tap()
    button(page, "Confirm").tap()
    results = bo.until(lambda update: update["view"]["results"])["view"]["results"]
    assert results[0]["points"] == [4, 5, 0]


def test_in_a_round_of_droll_the_host_blanks_a_die_and_finishes_the_round(devices, server):
    evening = Evening(6, 3, games=["droll"], repeats=True, all_hands=True, timing=Timing(pace=9))
    evening.pick("droll")
    evening.skip_to("playing")
    while evening.public.table.view.phase != "drawing":
        evening.time_out()
    artist = next(seat for seat in evening.public.table.seats if seat != 0)
    evening.act(artist, Move({"type": "stroke", "face": 1, "points": [9, 9, 500, 500]}))
    while evening.public.table.view.phase != "guessing":
        evening.time_out()
    code, tokens = plant(server, evening, [*NAMES, "Ed", "Flo"])
    watcher = server.connect(code)

    def is_ink_on_show():
        dice = watcher.view["table"]["view"]["dice"]
        return any("500" in str(watcher.sheets.get(die["faces"])) for die in dice)

    page = devices.enter(server, code, tokens[0], DESKTOP)
    assert is_ink_on_show()
    button(page, "Blank a drawing or an answer").tap()
    page.locator("[data-kind=drawing] .shell-desk-tile").first.tap()
    watcher.until(lambda _: not is_ink_on_show())
    button(page.get_by_role("dialog"), "Done").tap()

    steps.open_menu(page)
    button(page, "Finish now").tap()
    expect(button(page, "Finish the tournament")).to_be_visible()
    button(page, "Finish this round").tap()
    assert watcher.until(lambda update: update["view"]["results"])["standings"] is None


def test_between_rounds_finish_now_says_that_it_ends_the_tournament(devices, server):
    ann, bo = server.party("droo")
    page = devices.enter(server, ann.code, ann.token)
    expect(page.locator(".droo-heading")).to_contain_text("Vote for the tiebreaker")
    steps.open_menu(page)
    button(page, "Finish now").tap()
    expect(button(page, "Finish this round")).to_have_count(0)
    button(page, "Finish the tournament").tap()
    bo.until(lambda update: update["phase"] != "playing")


def test_a_host_who_sits_out_chooses_the_table_on_show(devices, server):
    options = {"teams": 2, "rounds": 1, "all_hands": True, "games": ["clans"]}
    host, *guests = server.party("droo", options, ["Host", *NAMES, "Ed", "Flo"], start=False)
    host.do("sit_out", out=True)
    host.do("set_clocks", clocks="off")
    host.do("start")
    picker = guests[0].until(lambda update: (update["view"] or {}).get("phase") == "picking")
    for guest in guests:
        if guest.catch_up()["awaited"] and guest.view["phase"] == picker["view"]["phase"]:
            guest.act({"type": "vote_game", "game": "clans"})
    page = devices.enter(server, host.code, host.token)
    button(page, "Watch another table").tap()
    button(page, "Table 2").tap()
    expect(page.locator(".droo-status")).to_contain_text("Table 2")
    assert server.connect(host.code).view["table"]["number"] == 1


def test_a_game_that_names_only_a_winner_takes_no_second_place(devices, server):
    crown = {"name": "Crown", "places": 1, "variants": ["Long"], "note": "Mind the cat."}
    evening = Evening(3, 3, games=[], table_games=[crown, *DARTS], timing=Timing(pace=9))
    evening.pick("table:0")
    evening.skip_to("reporting")
    code, tokens = plant(server, evening, NAMES[:3])
    page = devices.enter(server, code, tokens[0])
    expect(page.locator(".droo-billing")).to_contain_text("Long · Table gameMind the cat.")
    button(page, "Enter the result").tap()
    places = page.locator(".droo-order .droo-place")
    for name, shown in (("Ann", ["1st", "", ""]), ("Bo", ["", "1st", ""])):
        team_in_order(page, name).tap()
        expect(places).to_have_text(shown)
    button(page, "Tie: Oaks").tap()
    expect(places).to_have_text(["", "1st", "1st"])
    check_screen(page, "droo-winner-only")
    button(page, "Confirm").tap()
    results = server.connect(code).until(lambda update: update["view"]["results"])["view"][
        "results"
    ]
    assert results[0]["points"] == [0, 5, 5]


def test_the_results_list_table_games_and_mark_a_tiebreaker_that_a_correction_voided(
    devices, server
):
    options = {"teams": 2, "rounds": 1, "games": [], "table_games": DARTS[:1]}
    ann, _ = server.party("droo", options)
    for played, order in enumerate(([[0, 1]], [[1], [0]])):
        while (ann.view["phase"], len(ann.view["results"])) != ("reporting", played):
            ann.next("update")
        ann.do("host_act", action={"type": "report", "order": order})
    ann.until(lambda update: update["standings"] == [2, 1])
    ann.do("host_act", action={"type": "correct", "result": 0, "order": [[0], [1]]})
    page = devices.enter(server, ann.code, ann.token)
    expect(page.locator(".droo-ending caption")).to_contain_text("Tiebreaker (void): Darts 0")
    page.goto(f"{server.url}{ann.code}/results")
    page.locator(".night-game", has_text="Suns").tap()
    expect(page.locator(".night-parts > li")).to_have_text(
        [
            "Darts 0 Round 1 · A win for Suns!",
            "Tiebreaker (void): Darts 0 It does not count: the tie is gone.",
        ]
    )
    check_screen(page, "droo-results")


def test_only_my_themes_is_set_from_the_tournaments_lobby(devices, server):
    ann, bo, *_ = server.party("droo", {"games": ["droll"], "rounds": 1}, NAMES, start=False)
    upload = f"api/rooms/{ann.code}/upload?game=droll"
    assert server.request("PUT", upload, b"lighthouse\ncanteen", token=ann.token).status == 200
    page = devices.enter(server, ann.code, ann.token)
    page.get_by_text("Your own themes and questions").tap()
    expect(page.locator(".droo-upload")).to_contain_text("so that none comes twice")
    page.locator(".droo-upload").get_by_role("switch").check()
    bo.until(lambda _: bo.room["lists"]["droll"]["settings"]["own_themes_only"])
    assert bo.room["game"] == "droo"
    check_screen(page, "droo-lists")


def test_a_table_game_that_is_being_typed_is_not_thrown_away_without_asking(devices, server):
    page = devices.enter(server, *server.create("droo"), DESKTOP)
    button(page, "Add a table game").tap()
    button(page, "Name your own").tap()
    note = page.get_by_label("Its rules")
    note.fill("Mind the cat.")
    for slip in (lambda: page.mouse.click(5, 300), lambda: note.press("Escape"), page.go_back):
        slip()
        button(page, "Cancel").tap()
        expect(note).to_have_value("Mind the cat.")
    button(page, "Close").last.tap()
    button(page, "Throw away").tap()
    expect(note).to_have_count(0)
