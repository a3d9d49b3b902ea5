"""Playing Drumbl over sockets, with nothing but the published protocol."""

from contextlib import suppress


def simple_move(view):
    if not view["playable"]:
        return {"type": "draw" if view["can_draw"] else "keep"}
    others = [seat for seat, count in enumerate(view["counts"]) if count and seat != view["seat"]]
    choices = {"colour": "red", "number": 5, "target": others[0], "throw": []}
    return {"type": "play", "card": view["playable"][0], **choices}


def whose_turn(people):
    """The person who may move; None when the game is over."""
    while not any(person.update["standings"] for person in people):
        for person in people:
            if person.update["prompt"] is not None:
                return person
        for person in people:
            with suppress(TimeoutError):
                person.receive(timeout=0.002)
    return None


def play_out(people, moves=5000):
    for _ in range(moves):
        if (mover := whose_turn(people)) is None:
            return
        mover.act(simple_move(mover.view))


def agree(people):
    """Wait until everyone has seen the table as whoever has the newest update sees it."""
    whose_turn(people)
    newest = max(people, key=lambda person: person.update["version"]).view
    for person in people:
        person.until(
            lambda update: all(
                update["view"][key] == newest[key] for key in ("turn", "counts", "top")
            )
        )
