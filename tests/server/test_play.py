from tests.support.drumbl import play_out, simple_move


def test_two_people_play_a_race_to_its_end_and_a_rematch(server):
    ann, bo = people = server.party("drumbl", {"mode": "race"})
    play_out(people)
    assert sorted(ann.catch_up()["standings"]) == [1, 2]
    assert bo.catch_up()["standings"] == ann.update["standings"]
    assert ann.do("start")["phase"] == "playing"
    assert len(ann.view["hand"]) == 7


def test_one_person_plays_against_bots(server):
    (ann,) = server.party("drumbl", {"mode": "race"}, ["Ann"], start=False)
    ann.do("add_bot", level="normal")
    ann.do("add_bot", level="hard")
    ann.do("start")
    while ann.until(lambda u: u["prompt"] is not None or u["standings"])["phase"] == "playing":
        ann.act(simple_move(ann.view))
    assert sorted(ann.update["standings"]) == [1, 2, 3]
