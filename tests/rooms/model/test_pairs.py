import pytest

from tests.rooms.scenes import (
    DAY,
    DRAW,
    NAMES,
    draw,
    finish,
    has,
    ids,
    line_of,
    scores,
    unseated,
    waiting,
    win,
)
from tests.rooms.world import by_turn


async def add(host, name, partner=None):
    await host.do("add_person", name=name, partner=partner and partner.id)
    return host.member(name)["id"]


async def test_a_family_of_nine_with_six_phones_plays_at_one_table(world):
    ann, bo, cy, *_ = people = await world.party(names=NAMES[:6])
    for name, partner in (("Gran", ann), ("Tot", bo), ("Pop", cy)):
        await add(ann, name, partner)
    assert ann.listed("seat") == [0, 1, 2, 3, 4, 5, 0, 1, 2]
    assert ann.room["offer"] is None
    await ann.do("start")
    assert len(ann.view["counts"]) == 6
    assert not any(ann.listed("bot") + ann.listed("stand_in"))
    await finish(people)
    points = {name: points for name, points, _ in scores(ann)}
    assert [points[name] for name in ("Gran", "Tot", "Pop")] == [points[n] for n in NAMES[:3]]
    first = (await world.results())["games"][0]["players"][0]
    assert (first["name"], [each["name"] for each in first["partners"]]) == ("Ann", ["Gran"])


async def test_with_no_device_and_no_partner_one_sits_out_and_scores_nothing(world):
    ann, bo = await world.party()
    await add(ann, "Gran")
    await win(world, ann, bo)
    assert unseated(ann) == ["Gran"]
    assert scores(ann) == [("Bo", 10, 1), ("Ann", 0, 0)]


async def test_two_with_devices_see_one_hand_and_either_can_play_it(world):
    ann, bo, cy = await world.party(names=NAMES[:3])
    await cy.do("pair", member=cy.id, partner=bo.id)
    await ann.do("start")
    assert bo.view == cy.view != ann.view
    while by_turn([ann, cy])[0] is ann:
        await ann.act({"type": "keep"} if ann.view["drawn"] else DRAW)
    await bo.drop()
    await cy.act(DRAW)
    assert await ann.attempt("stand_in", member=bo.id) == "not_absent"


async def test_only_the_host_or_one_of_the_two_can_pair_or_part_them(world):
    ann, bo, cy, di = await world.party(names=NAMES[:4])
    assert await di.attempt("pair", member=bo.id, partner=cy.id) == "not_host"
    await cy.do("pair", member=bo.id, partner=cy.id)
    assert await di.attempt("pair", member=bo.id, partner=None) == "not_host"
    await cy.do("pair", member=bo.id, partner=None)
    assert ann.listed("seat") == [0, 1, 2, 3]


async def test_a_seat_holds_three_of_whom_one_has_a_device(world):
    ann, bo = await world.party()
    gran, pop = await add(ann, "Gran"), await add(ann, "Pop")
    assert await ann.attempt("pair", member=gran, partner=pop) == "no_device"
    await ann.do("pair", member=gran, partner=bo.id)
    await ann.do("pair", member=pop, partner=gran)
    assert ann.listed("seat") == [0, 1, 1, 1]
    assert await ann.attempt("add_person", name="Tot", partner=bo.id) == "seat_full"
    assert await ann.attempt("pair", member=bo.id, partner=ann.id) == "seat_full"
    assert ann.member("Tot") is None


async def test_nobody_slips_into_a_seat_whose_cards_are_dealt(world):
    ann, bo = await world.party(start=True)
    cy = await world.join("Cy")
    assert await bo.attempt("pair", member=bo.id, partner=ann.id) == "game_in_progress"
    await cy.do("pair", member=cy.id, partner=ann.id)
    assert cy.update["seat"] is None


@pytest.mark.parametrize("how", ["leave", "remove", "stay away"])
async def test_someone_with_no_device_is_not_dealt_in_without_their_partner(world, how):
    ann, bo, _ = await world.party(names=NAMES[:3])
    await add(ann, "Gran", bo)
    if how == "stay away":
        await bo.drop()
        await world.wait(601, step=60)
    else:
        await (bo.do("leave") if how == "leave" else ann.do("remove", member=bo.id))
    await ann.do("start")
    assert ann.member("Gran")["seat"] is None
    assert len(ann.view["counts"]) == 2


async def test_removing_one_of_a_pair_leaves_the_other_in_the_result(world):
    ann, bo = await world.party()
    await add(ann, "Gran", bo)
    await win(world, ann, bo)
    await ann.do("remove", member=bo.id)
    winner = (await world.results())["games"][0]["players"][1]
    assert (winner["name"], winner["removed"], winner["partners"]) == ("Gran", False, [])


async def test_someone_who_gets_a_device_gets_a_seat_of_their_own(world):
    ann, bo = await world.party()
    phone = await world.claim(await add(ann, "Gran", bo))
    await ann.do("approve", member=phone.id)
    assert ann.listed("seat") == [0, 1, 2]


@pytest.mark.parametrize("how", ["leave", "remove"])
async def test_a_seat_goes_with_its_last_device(world, how):
    ann, bo = await world.party()
    await add(ann, "Gran", bo)
    await ann.do("start")
    await (bo.do("leave") if how == "leave" else ann.do("remove", member=bo.id))
    assert ann.update["standings"] == [1, 2]


async def test_a_stand_in_does_not_stay_on_for_a_partner_who_is_here(world):
    ann, bo, cy = people = await world.party(names=NAMES[:3], start=True)
    await by_turn(people)[0].act(DRAW)
    await bo.drop()
    await ann.do("stand_in", member=bo.id)
    await ann.do("finish")
    await cy.do("pair", member=cy.id, partner=bo.id)
    await ann.do("start")
    assert ann.listed("stand_in") == [None, None, None]


async def test_someone_who_came_without_their_phone_is_not_dealt_in_a_week_later(world):
    ann, bo, cy = await world.party(names=NAMES[:3])
    await cy.drop()
    await world.wait(601, step=60)
    await ann.do("pair", member=cy.id, partner=bo.id)
    await add(ann, "Gran", bo)
    await win(world, ann, bo)
    await bo.drop()
    await world.wait(7 * DAY, step=DAY)
    await world.connect(bo.token)
    assert (ann.listed("seat"), ann.room["away"]) == ([0, 1, None, 1], [cy.id])


async def test_two_who_shared_a_seat_and_are_one_person_have_its_points_once(world):
    ann, bo = await world.party()
    twin = await add(ann, "Bob", bo)
    await win(world, ann, bo)
    await ann.do("same_person", member=twin, same_as=bo.id)
    assert scores(ann) == [("Bo", 10, 1), ("Ann", 0, 0)]


async def test_someone_whose_battery_has_just_died_stays_in_their_partners_seat(world):
    ann, bo, cy = await world.party(names=NAMES[:3])
    await cy.drop()
    await bo.do("pair", member=cy.id, partner=bo.id)
    await world.wait(601, step=60)
    assert ann.listed("seat") == [0, 1, 1]


async def test_whoever_draws_on_after_their_partner_is_removed_sees_what_the_room_has(world):
    ann, bo, _ = people = await world.party("droll", names=NAMES[:3])
    gran = await add(ann, "Gran", bo)
    await ann.do("start")
    for phone in people:
        await phone.act({"type": "choose", "theme": 0})
    before, after = ({"type": "stroke", "face": face, "points": [1, 2]} for face in (0, 1))
    await bo.act(before)
    await ann.do("remove", member=gran)
    assert bo.sheets[bo.view["draft"]] == []
    await bo.act(after)
    assert bo.sheets[bo.view["draft"]] == [after]


async def test_a_game_stops_waiting_for_drawings_that_went_with_one_of_a_pair(world):
    ann, bo, *others = await world.party("droll", names=NAMES[:4], family_safe=True)
    gran = await add(ann, "Gran", bo)
    await ann.do("start")
    await draw([bo, *others])
    await ann.do("allow", items=ids(i for i in waiting(ann, "drawing") if i["member"] != bo.id))
    assert ann.view["phase"] == "reviewing"
    await ann.do("remove", member=gran)
    assert ann.view["phase"] == "guessing"


async def test_removing_one_of_a_pair_leaves_the_same_answer_of_others(world):
    ann, bo, cy = people = await world.party("flock", names=NAMES[:3])
    gran = await add(ann, "Gran", bo)
    await ann.do("start")
    for person in people:
        await person.act({"type": "answer", "text": "quuxberry"})
    await ann.do("remove", member=gran)
    [flock] = cy.view["flocks"]
    assert (flock["seats"], flock["texts"]) == ([0, 2], ["quuxberry"] * 2)


async def a_round_with_gran_in_a_team_mates_seat(world, game):
    options = {"teams": 3, "rounds": 1, "games": [game, "drumbl"], "all_hands": True}
    ann, bo, cy = people = await world.party("droo", options, names=NAMES[:3])
    gran = await add(ann, "Gran")
    await ann.do("configure", options={"placed": {ann.id: 0, bo.id: 1, gran: 1, cy.id: 2}})
    await ann.do("start")
    while ann.view["phase"] != "playing":
        for phone in people:
            if phone.view["phase"] == "picking" and phone.update["awaited"]:
                await phone.act({"type": "vote_game", "game": game})
        await world.wait(5, step=5)
    return people, gran


async def test_removing_a_guest_erases_what_was_drawn_in_the_seat_that_they_shared(world):
    (ann, bo, cy), gran = await a_round_with_gran_in_a_team_mates_seat(world, "droll")
    for phone in (ann, bo, cy):
        await phone.act({"type": "move", "action": {"type": "choose", "theme": 0}})
    for phone in (ann, bo, cy):
        fill = {"type": "fill", "drawings": [[line_of(phone)]] * 6}
        await phone.act({"type": "move", "action": fill})
    await ann.do("finish")
    await ann.do("remove", member=gran)
    rows = await world.all_rows()
    kept = [str(line_of(phone)).replace(" ", "") in rows for phone in (ann, bo, cy)]
    assert kept == [True, False, True]


async def test_removing_a_guest_takes_their_seats_answer_out_of_a_flock_and_no_other(world):
    (ann, bo, cy), gran = await a_round_with_gran_in_a_team_mates_seat(world, "flock")
    for phone, text in ((ann, "qzx"), (bo, "QZX"), (cy, "qzx")):
        await phone.act({"type": "move", "action": {"type": "answer", "text": text}})
    assert has("QZX", ann.view)
    await ann.do("remove", member=gran)
    assert [flock["texts"] for flock in ann.view["table"]["view"]["flocks"]] == [["qzx", "qzx"]]


async def test_a_guest_is_in_the_results_of_the_round_until_they_are_removed(world):
    (ann, bo, cy), gran = await a_round_with_gran_in_a_team_mates_seat(world, "flock")
    for phone in (ann, bo, cy):
        await phone.act({"type": "move", "action": {"type": "answer", "text": "qzx"}})
    await ann.do("finish")

    async def partners():
        players = (await world.final_position(part=1))["players"]
        return {each["name"]: [one["name"] for one in each["partners"]] for each in players}

    assert await partners() == {"Ann": [], "Bo": ["Gran"], "Cy": []}
    await ann.do("remove", member=gran)
    assert await partners() == {"Ann": [], "Bo": [], "Cy": []}
    assert not has("Gran", [ann.update, await world.results()])
    assert "Gran" not in await world.all_rows()
