"""Tournaments on a real server, under its default limits."""

import pytest

NAMES = [f"Guest {number}" for number in range(100)]
DARTS = [{"name": f"Darts {number}"} for number in range(4)]


def next_move(person):
    """Vote for the first choice, and in Vigil go home at once."""
    view = person.view
    if view["table"]:
        return {"type": "move", "action": {"type": "leave"}}
    if games := view["ballot"]["games"]:
        return {"type": "vote_game", "game": games[0]["offer"]["game"]}
    return {"type": "vote_player", "seat": view["ballot"]["players"][0]["seat"]}


def play_until(people, done):
    while not done(people[0].catch_up()):
        if people[0].view["phase"] == "reporting":
            order = [[team] for team in people[0].view["contest"]["teams"]]
            people[0].do("host_act", action={"type": "report", "order": order})
        for person in people:
            if person.catch_up()["awaited"] and not done(person.update):
                answer = person.attempt(
                    "act", prompt=person.update["prompt"], action=next_move(person)
                )
                assert answer["type"] == "update", answer


def is_playing(update):
    return update["view"]["phase"] == "playing"


@pytest.mark.thorough
def test_a_hundred_sockets_from_one_address_finish_a_tournament(start_server):
    options = {"teams": 5, "all_hands": True, "games": ["vigil"], "table_games": DARTS}
    people = start_server().party("droo", options, NAMES, start=False)
    people[0].do("set_clocks", clocks="off")
    people[0].do("start")
    play_until(people, lambda update: update["phase"] == "finished")
    # All are level in Vigil, and finish the four table games in the order of their teams.
    assert [score["points"] for score in people[0].view["scores"]] == [25, 21, 17, 13, 9]
    assert all(person.catch_up()["standings"] == [1, 2, 3, 4, 5] * 20 for person in people)


def test_the_room_plays_bot_members_and_seats_a_latecomer(server):
    options = {"teams": 2, "all_hands": True, "games": ["vigil"], "rounds": 1}
    (ann,) = server.party("droo", options, ["Ann"], start=False)
    for command in ("add_bot", "add_bot", "start"):
        ann.do(command)
    play_until([ann], is_playing)
    late = server.connect(ann.code, server.join(ann.code, "Late"))
    assert (late.update["seat"], late.view["team"]) == (3, None)
    play_until([ann, late], lambda update: update["phase"] == "finished")
    assert sum(ann.view["results"][0]["shares"]) == 100
    assert ann.view["teams"][1]["seats"] == [1, 3]


def at_three_tables(server):
    options = {"teams": 4, "rounds": 1, "all_hands": True, "games": ["offerings"]}
    people = server.party("droo", options, NAMES[:12])
    play_until(people, is_playing)
    for person in people:
        person.until(is_playing)
        person.catch_up()
    return people


def bid(person, amount):
    return person.act({"type": "move", "action": {"type": "bid", "amount": amount}})


def test_a_move_at_one_table_is_sent_only_to_those_who_see_it(server):
    people = at_three_tables(server)
    watcher = server.connect(people[0].code)
    mover = next(person for person in people if person.view["table"]["number"] == 1)
    before = [person.update["version"] for person in [*people, watcher]]
    bid(mover, 3)
    told = [
        person.view["table"]["number"]
        for person, version in zip([*people, watcher], before, strict=True)
        if person.catch_up()["version"] > version
    ]
    assert told == [1] * 4


def test_a_restart_in_the_middle_of_a_round_resumes_that_round(start_server):
    server = start_server()
    people = at_three_tables(server)
    bid(people[0], 3)
    tables = [person.catch_up()["view"]["table"] for person in people]
    server.crash_and_restart()
    people = [server.connect(person.code, person.token) for person in people]
    assert [person.catch_up()["view"]["table"] for person in people] == tables
    assert [person.update["awaited"] for person in people] == [False, *[True] * 11]
    assert bid(people[1], 4)["view"]["table"] != tables[1]


def test_in_a_family_safe_room_guests_draw_nothing_and_name_no_team_or_game(server):
    ann, bo, _ = server.party("droo", {}, NAMES[:3], start=False)
    ann.do("set_family_safe", on=True)
    for typed in ({"team_names": ["Rude"]}, {"table_games": [{"name": "Rude"}]}):
        assert bo.attempt("configure", options=typed)["code"] == "not_host"
    offered = {each["offer"]["game"]: each["offered"] for each in ann.room["preview"]["games"]}
    assert (offered["drumbl"], offered["droll"]) == (True, False)


def test_the_host_sets_a_lists_settings_from_the_tournaments_lobby(server):
    ann, *_ = server.party("droo", {"games": ["droll"], "rounds": 1}, NAMES[:4], start=False)
    assert not ann.room["lists"]["droll"]["settings"]["own_themes_only"]
    ann.do("configure", game="droll", options={"own_themes_only": True}, choose=False)
    assert (ann.room["game"], ann.room["lists"]["droll"]["settings"]["own_themes_only"]) == (
        "droo",
        True,
    )
