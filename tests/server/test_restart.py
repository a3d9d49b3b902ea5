import signal
import time

from tests.support.drumbl import agree, play_out, whose_turn


def test_after_a_kill_every_room_goes_on_from_its_last_shown_move(start_server):
    server = start_server()
    rooms = [server.party("drumbl", {"target": 100_000}) for _ in range(3)]
    for moves, people in enumerate(rooms, start=3):
        play_out(people, moves)
        agree(people)
    server.crash_and_restart()
    for people in rooms:
        back = [server.connect(person.code, person.token) for person in people]
        for before, after in zip(people, back, strict=True):
            for field in ("view", "prompt", "ack"):
                assert after.greeting[field] == before.update[field]
            assert after.greeting["version"] > before.update["version"]
            assert after.greeting["ms_left"] >= before.update["ms_left"] - 50
        play_out(back, 3)


def test_a_move_resent_after_a_kill_is_not_made_twice(start_server):
    server = start_server()
    mover = whose_turn(server.party("drumbl"))
    draw = {"type": "act", "id": 9, "prompt": mover.update["prompt"], "action": {"type": "draw"}}
    mover.send(draw)
    mover.until(lambda update: update["ack"] == 9)
    server.crash_and_restart()
    back = server.connect(mover.code, mover.token)
    back.send(draw)
    assert len(back.next("update", "refused")["view"]["hand"]) == 8


def test_a_graceful_stop_sends_sockets_off_to_reconnect_and_logs_no_secret(start_server):
    server = start_server()
    ann, _ = server.party("drumbl")
    server.kill(signal.SIGTERM)
    assert (ann.closed().code, server.process.returncode) == (1001, 0)
    assert ann.code in server.log
    assert not any(secret in server.log for secret in (ann.token, "ERROR", *ann.view["hand"]))
    assert server.start().connect(ann.code, ann.token).view == ann.view


def test_a_server_that_is_stopped_and_continued_times_nobody_out(start_server):
    server = start_server()
    people = server.party("drumbl", {"turn_seconds": 3}, start=False)
    before = people[0].do("start")
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(3.5)
    server.process.send_signal(signal.SIGCONT)
    after = people[0].do("rename", name="Anna")
    assert (after["view"], after["prompt"]) == (before["view"], before["prompt"])
    assert after["ms_left"] > 0
