"""Playing Drumbl over sockets, with nothing but the published protocol."""


def simple_move(view):
    if not view["playable"]:
        return {"type": "draw" if view["can_draw"] else "keep"}
    others = [seat for seat, count in enumerate(view["counts"]) if count and seat != view["seat"]]
    choices = {"colour": "red", "number": 5, "target": others[0], "throw": []}
    return {"type": "play", "card": view["playable"][0], **choices}


def whose_turn(people):
    """The person who may move, once everyone has the newest update; None when the game is over."""
    version = max(person.update["version"] for person in people)
    for person in people:
        person.catch_up()
    while people[0].update["phase"] == "playing":
        for person in people:
            if person.update["prompt"] is not None and person.update["version"] >= version:
                return person
            person.catch_up()
    return None


def play_out(people, moves=5000):
    for _ in range(moves):
        if (mover := whose_turn(people)) is None:
            return
        mover.act(simple_move(mover.view))
