import json

from tests.rooms.scenes import DRAW
from tests.rooms.world import by_turn


async def test_a_reaction_reaches_everyone_and_only_its_sender_gets_an_update(world):
    ann, bo = await world.party(start=True)
    screen = await world.connect()
    await bo.do("react", reaction="cheer")
    for phone in (ann, screen):
        assert phone.received[-1] == {"type": "reacted", "member": bo.id, "reaction": "cheer"}
        assert phone.update["version"] < bo.update["version"]
    assert await screen.attempt("react", reaction="cheer") == "not_member"


async def test_the_room_is_left_out_of_updates_while_it_is_unchanged(world):
    table = by_turn(await world.party(start=True))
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
