"""Playing a room with no server around it."""

from droom.engine.runner import Runner
from droom.rooms.model import play


def take_a_turn(room, rng):
    """An awaited bot moves as itself and a person at random; now and then time runs out instead."""
    match, store_ms = room.state.match, room.counters.store_ms
    awaited = match.awaited()
    if not (awaited or play.deadline(room)):
        room.change(lambda _: play.take_step(room, Runner.allow_drawings), store_ms)
        return
    if not awaited or (play.deadline(room) and rng.random() < 0.02):
        room.change(
            play.meet_deadline, store_ms + room.ms_until(play.deadline(room).at_ms, store_ms)
        )
        return
    seat = rng.choice(awaited)
    view, context = room.runner.sight(seat, rng, room.sheets)
    if seat in room.runner.bots:
        action = room.runner.bots[seat].choose(view, context)
    else:
        action = rng.choice(room.game.moves(view))
    room.change(lambda _: play.act(room, seat, play.prompt(room, seat), action), store_ms)
