import json

import pytest

from tests.rooms.world import by_turn, settle

DRAW = {"type": "draw"}


@pytest.fixture
async def table(world):
    return by_turn(await world.party(start=True))


async def test_a_move_is_stored_before_anyone_sees_it(world, table):
    mover, other = table
    stored_when_sent = []
    send = other.send

    def check_and_send(data):
        (row,) = world.hub.store._query("SELECT version FROM rooms")
        stored_when_sent.append((row[0], json.loads(data)["version"]))
        send(data)

    other.send = check_and_send
    await mover.act(DRAW)
    assert stored_when_sent == [(mover.update["version"], mover.update["version"])]


async def test_a_resend_changes_nothing_and_gets_the_current_update(world, table):
    mover, other = table
    command = {"id": 50, "prompt": mover.update["prompt"], "action": DRAW}
    await mover.do("act", **command)
    before, heard = await world.stored(), (len(mover.received), len(other.received))
    await mover.do("act", **command)
    await mover.do("act", **command | {"id": 49})
    assert await world.stored() == before
    assert (len(mover.received), len(other.received)) == (heard[0] + 2, heard[1])
    assert (mover.update["ack"], len(mover.view["hand"])) == (50, 8)


async def test_two_quick_taps_on_the_deck_draw_once(table):
    mover, _ = table
    for command_id in (10, 11):
        mover.submit("act", id=command_id, prompt=mover.update["prompt"], action=DRAW)
    await settle()
    assert mover.received[-1]["code"] in ("stale_prompt", "not_your_turn")
    assert (mover.update["ack"], len(mover.view["hand"])) == (10, 8)


@pytest.mark.parametrize(
    ("who", "prompt_offset", "action", "code"),
    [
        (1, 0, DRAW, "not_your_turn"),
        (0, 1, DRAW, "stale_prompt"),
        (0, 0, {"type": "dance"}, "bad_action"),
        (0, 0, {"type": "play", "card": 7}, "bad_action"),
    ],
)
async def test_a_refusal_changes_nothing_and_tells_nobody_else(
    world, table, who, prompt_offset, action, code
):
    before, heard = await world.stored(), len(table[1 - who].received)
    prompt = table[0].update["prompt"] + prompt_offset
    assert await table[who].attempt("act", prompt=prompt, action=action) == code
    assert (await world.stored(), len(table[1 - who].received)) == (before, heard)


async def test_a_refusal_does_not_undo_the_command_before_it_in_the_same_commit(table):
    mover, other = table
    mover.submit("act", prompt=mover.update["prompt"], action=DRAW)
    other.submit("rename", name=" ")
    await settle()
    assert (other.received[-1]["code"], sum(other.view["counts"])) == ("name_empty", 15)


async def test_the_room_is_left_out_of_updates_while_it_is_unchanged(table):
    await table[0].act(DRAW)
    assert "room" not in table[1].update


async def test_no_message_names_a_card_of_another_hand_or_the_deck(world):
    people = await world.party(names=["Ann", "Bo", "Cy"], start=True)
    screen = await world.connect()
    await by_turn(people)[0].act(DRAW)
    people[1:] = [people[1], people[2], await world.connect(people[2].token)]
    every_card = {card for person in people for card in person.view["hand"]}
    for phone in [*people, screen]:
        secret = every_card - {*(phone.view["hand"] or ()), phone.view["top"]}
        assert [card for card in secret if f'"{card}"' in json.dumps(phone.received)] == []
