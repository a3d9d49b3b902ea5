"""Friends who come back, with whatever device, a week later."""

from droom.rooms.model import access, devices
from tests.rooms.scenes import DAY, NAMES, hosts, refusal_of, scores, win


async def a_week_later(world, people, coming):
    for phone in people:
        await phone.drop()
    await world.wait(7 * DAY, step=DAY)
    return [await world.connect(phone.token) for phone in coming]


async def test_a_new_week_is_a_new_night_and_only_those_who_came_are_dealt_in(world):
    people = await world.party(names=NAMES)
    await win(world, people[0], people[6])
    await people[3].do("sit_out")
    ann, bo, *_ = await a_week_later(world, people, coming=people[:4])
    assert (ann.update["phase"], ann.room["away"]) == ("lobby", [5, 6, 7])
    assert ann.room["night"]["over"]
    assert (await world.results())["over"]
    await win(world, ann, bo)
    assert len(ann.view["counts"]) == 4
    assert (ann.room["night"]["number"], ann.room["night"]["over"]) == (2, False)
    assert [name for name, *_ in scores(ann)] == ["Bo", "Cy", "Di", "Ann"]
    results = await world.results()
    assert [night["games"] for night in results["nights"]] == [1, 1]
    assert len(results["total"]) == 7


async def test_someone_who_comes_without_their_phone_can_share_a_seat(world):
    people = await world.party(names=NAMES[:3])
    ann, bo = await a_week_later(world, people, coming=people[:2])
    await ann.do("pair", member=3, partner=bo.id)
    assert ann.listed("seat") == [0, 1, 1]
    await ann.do("pair", member=3, partner=None)
    assert ann.room["away"] == [3]
    await ann.do("pair", member=3, partner=bo.id)
    await world.connect(people[2].token)
    assert ann.listed("seat") == [0, 1, 2]


async def test_a_long_evening_is_one_night(world):
    ann, bo = await world.party()
    for _ in range(3):
        await win(world, ann, bo)
        await world.wait(7 * 3600, step=3600)
    assert (ann.room["night"]["number"], ann.room["night"]["games"]) == (1, 3)


async def test_someone_who_dropped_is_dealt_in_for_ten_minutes(world):
    ann, _, cy = await world.party(names=NAMES[:3])
    await cy.drop()
    await world.wait(590, step=59)
    assert (ann.listed("seat"), ann.room["away"]) == ([0, 1, 2], [])
    await world.wait(11)
    assert (ann.listed("seat"), ann.room["away"]) == ([0, 1, None], [cy.id])
    await world.connect(cy.token)
    assert ann.listed("seat") == [0, 1, 2]


async def test_the_host_says_that_two_are_one_and_their_points_add_up(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    await bo.do("leave")
    again = await world.join("Bo")
    await win(world, ann, again)
    assert scores(ann) == [("Bo", 10, 1), ("Bo 2", 10, 1), ("Ann", 0, 0)]
    assert ann.room["left"] == [{"id": bo.id, "name": "Bo"}]
    await ann.do("same_person", member=again.id, same_as=bo.id)
    assert (scores(ann), ann.room["left"]) == ([("Bo", 20, 2), ("Ann", 0, 0)], [])
    assert (await world.connect(again.token)).id == bo.id


async def test_someone_who_is_playing_keeps_their_seat_on_becoming_their_old_self(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    await bo.do("leave")
    again = await world.join("Bob")
    await ann.do("start")
    assert await ann.attempt("same_person", member=again.id, same_as=ann.id) == "game_in_progress"
    await ann.do("same_person", member=again.id, same_as=bo.id)
    assert (ann.listed("name"), again.update["seat"], again.closed) == (["Ann", "Bo"], 1, False)
    assert scores(ann)[0] == ("Bo", 10, 1)


async def test_a_copy_who_owns_the_room_becomes_one_with_the_original(world):
    ann, bo = await world.party()
    await win(world, ann, ann)
    copy = await world.join("Ann")
    await ann.do("make_host", member=copy.id)
    await copy.do("same_person", member=copy.id, same_as=ann.id)
    assert (hosts(bo), scores(bo)[0]) == (("Ann", "Ann"), ("Ann", 10, 1))


async def test_an_acting_host_cannot_become_someone_else(world):
    ann, bo, cy = await world.party(names=NAMES[:3])
    await win(world, ann, cy)
    await ann.drop()
    await world.wait(31)
    for other in (ann, cy):
        assert await bo.attempt("same_person", member=bo.id, same_as=other.id) == "not_owner"


async def test_the_owner_can_sign_out_a_device_that_a_guest_confirmed_and_not_it_her(world):
    ann, bo = await world.party()
    await win(world, ann, bo)
    key = await world.run(access.owner_key)
    await ann.drop()
    await world.wait(31)
    new = await world.claim(ann.id)
    await bo.do("approve", member=new.id)
    new = await world.connect(new.token)
    assert await new.attempt("sign_out") == "new_device"
    await world.run(lambda room: devices.redeem_owner_key(room, key, "laptop"))
    laptop = await world.connect("laptop")
    assert laptop.member("Ann")["new_devices"] == 1
    await laptop.do("sign_out")
    assert "new_devices" not in laptop.member("Ann")
    assert await refusal_of(world.connect(new.token)) == "bad_token"


async def test_whoever_sat_out_a_game_that_was_left_running_plays_again_next_week(world):
    people = await world.party(names=NAMES[:3])
    await win(world, people[0], people[0])
    await people[2].do("sit_out")
    await people[0].do("start")
    ann, *_ = await a_week_later(world, people, coming=people)
    await ann.do("end")
    assert ann.listed("seat") == [0, 1, 2]


async def test_whoever_sat_out_last_week_plays_although_they_come_late(world):
    people = await world.party(names=NAMES[:3])
    await win(world, people[0], people[0])
    await people[2].do("sit_out")
    ann, bo = await a_week_later(world, people, coming=people[:2])
    await win(world, ann, bo)
    await world.connect(people[2].token)
    assert ann.listed("playing_next") == [True, True, True]


async def test_sitting_out_ends_with_the_night_also_with_no_device(world):
    people = await world.party(names=NAMES[:3])
    await people[0].do("add_person", name="Gran", partner=people[1].id)
    for member in (3, 4):
        await people[0].do("sit_out", member=member)
    await win(world, people[0], people[0])
    ann, *_ = await a_week_later(world, people, coming=people)
    assert ann.listed("seat") == [0, 1, 2, 1]


async def test_whoever_sits_out_before_tonights_first_game_stays_out_and_so_does_the_owner(world):
    people = await world.party(names=NAMES[:4])
    await win(world, people[0], people[0])
    await people[0].do("sit_out")
    ann, bo, _, di = await a_week_later(world, people, coming=people)
    await di.do("sit_out")
    await di.drop()
    await world.wait(3600, step=600)
    await world.connect(di.token)
    await win(world, ann, bo)
    assert ann.listed("seat") == [None, 0, 1, None]


async def test_last_weeks_visitor_does_not_come_with_a_partner_who_is_late(world):
    people = await world.party(names=NAMES[:4])
    await people[3].drop()
    await people[0].do("pair", member=4, partner=3)
    await win(world, people[0], people[0])
    ann, bo = await a_week_later(world, people[:3], coming=people[:2])
    await win(world, ann, bo)
    await world.connect(people[2].token)
    assert [each["id"] for each in ann.room["members"] if each.get("playing_next")] == [1, 2, 3]


async def test_sitting_out_ends_after_a_week_in_which_nothing_was_played(world):
    people = await world.party(names=NAMES[:3])
    await win(world, people[0], people[0])
    people = await a_week_later(world, people, coming=people)
    await people[2].do("sit_out")
    ann, *_ = await a_week_later(world, people, coming=people)
    assert ann.listed("seat") == [0, 1, 2]


async def teams_after_a_tournament(world, leaving=(), joining=()):
    people = await world.party("droo", {"teams": 2}, names=NAMES[:6])
    ann = people[0]
    await ann.do("start")
    await ann.do("end")
    for number in leaving:
        await people[number].do("leave")
    for name in joining:
        await ann.do("add_person", name=name)
    await ann.do("start")
    names = {each["seat"]: each["name"] for each in ann.room["members"]}
    return [[names[seat] for seat in team["seats"]] for team in ann.view["teams"]]


async def test_a_rematch_keeps_the_teams_and_a_newcomer_fills_the_gap(world):
    teams = await teams_after_a_tournament(world, leaving=[1], joining=["Gran"])
    assert teams == [[NAMES[0], NAMES[2], NAMES[4]], [NAMES[3], NAMES[5], "Gran"]]


async def test_a_rematch_moves_only_as_many_as_even_teams_need(world):
    teams = await teams_after_a_tournament(world, leaving=[1, 3])
    assert teams == [[NAMES[0], NAMES[2]], [NAMES[4], NAMES[5]]]
