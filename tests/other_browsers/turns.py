"""Join, take a turn of each game, draw and reload. `scripts/test-other-browsers` runs this."""

import pytest

from droom.engine import find_game
from tests.other_browsers.drivers import firefox, webkit
from tests.other_browsers.page import Page
from tests.support import cloudflared
from tests.support.operator import Operator

THEMES = ["desert", "pirates", "bakery", "winter", "circus", "farm", "castle", "space"]
PAD = ("img", "drawing on")


@pytest.fixture(scope="module", params=[webkit, firefox])
def page(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as command:
        yield Page(request.param.__name__, command)


@pytest.fixture
def sit_down(page, server, request):
    """Bo joins Ann by her link, and she starts a game with no clocks. Afterwards Bo reloads."""

    def sit_down(game, options=None, upload=None):
        (ann,) = server.party(game, options, ["Ann"], start=False)
        if upload:
            server.request("PUT", f"api/rooms/{ann.code}/upload", upload, token=ann.token)
        page.open(server.url + ann.code)
        page.write("Your name", "Bo")
        ann.until(lambda _: [each["connected"] for each in ann.room["members"]] == [True, True])
        for _ in range(find_game(game).min_seats - 2):
            ann.do("add_bot")
        ann.do("set_clocks", clocks="off")
        ann.do("start")
        return ann

    yield sit_down
    page.save_picture(request.node.originalname.removeprefix("test_"))
    page.reload()
    page.find("button", "^Menu")
    assert page.faults == []


def test_drumbl(page, sit_down):
    ann = sit_down("drumbl")
    while ann.update["prompt"] is not None:
        ann.act({"type": "keep" if ann.view["can_keep"] else "draw"})
    page.press("button", "Deck")
    page.wait_until_accepted("draw")


def test_droll(page, sit_down):
    ann = sit_down("droll", {"turns": 1, "own_themes_only": True}, "\n".join(THEMES).encode())
    if ann.view["phase"] == "choosing":
        ann.act({"type": "choose", "theme": 0})
        page.press("button", "|".join(THEMES))
    page.drag(*PAD, [(0.2, 0.3), (0.5, 0.7), (0.8, 0.3)])
    page.wait_until_accepted("stroke")
    page.reload()
    assert page.lines_in(*PAD) == 1
    page.save_picture("droll-drawing")

    ann.catch_up()
    ann.act({"type": "stroke", "face": 0, "points": [100, 100, 900, 900]})
    ann.act({"type": "ready"})
    page.press("button", "^Done")
    page.write("Ann", "pirates")
    page.wait_until_accepted("guess")


def test_droo(page, sit_down):
    sit_down("droo", {"teams": 2, "games": ["vigil", "clans", "offerings"]})
    page.press("button", "Vigil")
    page.wait_until_accepted("vote_game")


def test_offerings(page, sit_down):
    sit_down("offerings")
    page.press("button", "^7$")
    page.press("button", "^Seal")
    page.wait_until_accepted("bid")


def test_clans(page, sit_down):
    ann = sit_down("clans")
    if ann.update["prompt"] is not None:
        ann.act(ann.view["choices"][0]["action"])
    page.press("button", r"([Dd]ay|[Nn]ight) \d")
    page.press("button", "^Place")
    page.wait_until_accepted("play")


def test_vigil(page, sit_down):
    sit_down("vigil")
    page.press("button", "^Stay")
    page.wait_until_accepted("stay")


def test_flock(page, sit_down):
    ann = sit_down("flock", {"rounds": 3})
    for fruit in ("fig", "plum"):
        ann.until(lambda update: update["awaited"])
        page.write("Your answer", fruit)
        ann.act({"type": "answer", "text": fruit})
        ann.until(lambda update: update["view"]["flocks"])
    ann.until(lambda update: update["awaited"])
    page.press("button", "Ann")
    page.wait_until_accepted("point")
    ann.act({"type": "point", "seat": 0})
    ann.until(lambda update: update["standings"])
    assert ann.view["scores"][1] >= 3


def test_zinger(page, sit_down):
    ann = sit_down("zinger", {"rounds": 2})
    page.write("Your answer", "A walrus")
    page.wait_until_accepted("answer")
    ann.catch_up()
    ann.act({"type": "answer", "text": "Soup"})
    page.press("button", "Soup")
    page.wait_until_accepted("vote")
    assert "A walrus" in [line["text"] for line in ann.catch_up()["view"]["lines"]]


def test_a_guest_comes_through_the_tunnel_in_few_requests(
    page, start_server, tmp_path, monkeypatch
):
    cloudflared.install(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    far = Operator(start_server("--share", command=cloudflared.hurried())).through_tunnel()
    ann, *_ = far.party("droll", names=["Ann", "Cy", "Dee"], start=False)
    page.open(far.url + ann.code)
    page.write("Your name", "Bo")
    ann.until(lambda _: sum(each["connected"] for each in ann.room["members"]) == 4)
    ann.do("start")
    page.find(*PAD)
    page.save_picture("tunnel")
    assert far.request("GET", "_seen").json["requests"] < 60
    assert page.faults == []
