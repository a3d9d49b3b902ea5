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


async def test_patches_show_a_held_name_to_its_owner_alone_as_the_list_shifts(world):
    ann, bo, cy, di = await world.party(names=("Ann", "Bo", "Cy", "Di"), family_safe=True)
    cy = await world.connect(cy.token, patches=True)
    for change in (cy.do("rename", name="Cyd"), bo.do("leave"), di.drop(), world.join("Ed")):
        await change
        public = (await world.connect()).room
        [me] = [each for each in public["members"] if each["id"] == cy.id]
        me |= {"name": "Cyd", "alias": me["name"]}
        assert cy.room == public
    await ann.do("allow", items=[item["id"] for item in ann.room["review"]])
    assert cy.room == ann.room
