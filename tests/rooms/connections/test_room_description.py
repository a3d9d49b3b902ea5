async def test_patches_lead_to_the_same_room_as_whole_descriptions(world):
    ann, bo = await world.party("droo")
    light = await world.connect(patches=True)
    others = [await world.join(f"Guest {number}") for number in range(12)]
    for change in (others[3].do("leave"), bo.drop(), ann.do("start"), ann.do("finish")):
        await change
        await world.wait(0.1)
        assert light.room == ann.room
    updates = [message for message in light.received if message["type"] == "update"]
    assert ["room" in update for update in updates] == [True] + [False] * (len(updates) - 1)
