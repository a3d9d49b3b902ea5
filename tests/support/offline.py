"""Playing a room with no server around it."""

from droom.engine import HOST
from droom.engine.works import works_in
from droom.rooms.model import play, review
from droom.rooms.model.job import Job


def take_a_turn(room, rng):
    """An awaited bot moves as itself and a person at random; now and then time runs out instead."""
    match, store_ms = room.state.play.match, room.counters.store_ms
    awaited = match.awaited()
    if not (awaited or play.deadline(room)):
        Job(_move_as_host).run(room, store_ms)
        return
    if not awaited or (play.deadline(room) and rng.random() < 0.02):
        room.change(
            play.meet_deadline, store_ms + room.ms_until(play.deadline(room).at_ms, store_ms)
        )
        return
    seat = rng.choice(awaited)
    view, context = room.runner.sight(seat, rng, room.new_step())
    if seat in room.runner.bots:
        action = room.runner.bots[seat].choose(view, context)
    else:
        action = rng.choice(room.game.moves(view))
    room.change(lambda _: play.act(room, seat, play.prompt(room, seat), action), store_ms)


def _move_as_host(room):
    """Enter the result of a table game, or else pass all that waits."""
    view = room.state.play.match.view(HOST)
    if getattr(view, "phase", None) == "reporting":
        play.host_act(room, {"type": "report", "order": [[team] for team in view.contest.teams]})
    else:
        review.allow(room, [work.id for work in works_in(room.sheets)])
