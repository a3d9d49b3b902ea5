"""Playing any game over a socket, by the moves that its view offers."""

from random import Random

import msgspec

from droom.engine import find_game

# What a move can rightly meet when others move at the same time.
OVERTAKEN = ("stale_prompt", "not_your_turn")


def play_at_random(client):
    """Play this client's seat until the game is over, and return the standings."""
    game, rng = find_game(client.room["game"]), Random(client.update["seat"])
    answered = None
    while client.until(lambda u: u["awaited"] or u["standings"])["standings"] is None:
        update = client.update
        view = msgspec.convert(update["view"], game.view_type, str_keys=True)
        moves = msgspec.to_builtins(list(game.moves(view)))
        # So that each player leaves something behind, wherever they can.
        work = [move for move in moves if "'ready'" not in str(move)]
        action = rng.choice(work if work and update["prompt"] != answered else moves)
        answered = update["prompt"]
        answer = client.attempt("act", prompt=update["prompt"], action=action)
        if answer["type"] != "update":
            assert answer["code"] in OVERTAKEN or client.update is not update, answer
    return client.update["standings"]
