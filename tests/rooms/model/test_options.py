import sqlite3
from contextlib import closing


async def test_stored_options_that_the_game_no_longer_takes_go_back_to_their_default(world):
    ann, _ = await world.party(options={"mode": "race"})
    await world.stop()
    with closing(sqlite3.connect(world.path)) as database, database:
        outdated = """replace(body, '"turn_seconds":30', '"turn_seconds":-1,"gone":1')"""
        database.execute(f"UPDATE rooms SET body = CAST({outdated} AS BLOB)")
    await world.start()
    assert (await world.connect(ann.token)).room["options"] == ann.room["options"]
