import pytest
from playwright.sync_api import expect

from tests.browser import steps
from tests.browser.droo.crowd import Crowd
from tests.browser.harness import check_screen


def test_fifteen_play_one_game_of_flock_and_see_their_teams_throughout(devices, server):
    crowd = Crowd(devices, server, 15, {"teams": 3, "rounds": 1, "games": ["flock"]})
    phone, tv = crowd.phone, crowd.tv
    expect(tv.locator(".droo-roll li li")).to_have_count(15)
    expect(phone.locator(".droo-fold").first).to_contain_text("Oaks")
    for stage in crowd.stages():
        expect(phone.locator(".droo-band")).to_contain_text("Oaks5 Cy K Farah K Ivo K Luc K")
        if stage.startswith("playing"):
            assert len(crowd.host.view["table"]["seats"]) == 15
            expect(tv.locator(".droo-race li")).to_have_count(3)
            expect(phone.locator(".droo-metered")).to_have_count(3)
            expect(phone.locator(".droo-metered.mine")).to_contain_text("Oaks")
    view = crowd.host.view
    assert sum(view["results"][0]["shares"]) == pytest.approx(150, abs=0.2)
    champions = ["Suns", "Moons", "Oaks"][[score["place"] for score in view["scores"]].index(1)]
    for page in (phone, tv):
        expect(steps.results(page)).to_contain_text(f"Champions: {champions}!")

    phone.goto(f"{server.url}{crowd.host.code}/results")
    expect(phone.locator(".night-game .night-crowns")).to_have_text(champions)
    phone.locator(".night-game").tap()
    expect(phone.locator("dialog .night-detail", has_text="Oaks")).to_have_count(5)


@pytest.mark.thorough
@pytest.mark.timeout(900)
def test_sixty_play_a_whole_evening_with_default_options(devices, server):
    crowd = Crowd(devices, server, 60, {})
    expect(crowd.tv.locator(".droo-roll li li")).to_have_count(60)
    for stage in crowd.stages():
        for page in (crowd.phone, crowd.tv):
            expect(page.locator(".droo-panel, .droo-table-stage > *").first).to_be_attached()
            check_screen(page, f"evening-{stage}")
    rounds = [result["contest"]["offer"] for result in crowd.host.view["results"][:5]]
    assert sorted(offer["tables"] for offer in rounds) == [1, 1, 1, 1, 12]
    expect(steps.results(crowd.tv)).to_contain_text("hampions")
