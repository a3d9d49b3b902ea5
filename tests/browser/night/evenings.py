"""Rooms in which programs have played some games, so that there are results to look at."""

import json
from random import Random

import msgspec

from droom.engine import find_game

FAMILY = ["Ann", "Kwabena", "Zoë", "Grandma Rosalind", "Bo", "Mei", "<b>Ezra</b>", "محمد", "Fay"]


def gather(server, names):
    people = server.party("vigil", names=names, start=False)
    people[0].do("set_clocks", clocks="longest")
    return people


def play(people, game_id, options=None, *, moves=None, seed=0):
    """Play by chance to the end, or else so many moves and then Finish now."""
    host, game, rng = people[0], find_game(game_id), Random(seed)
    host.catch_up()
    host.do("end")
    host.do("configure", game=game_id, options=options or {})
    host.do("start")
    made = 0
    while host.catch_up()["phase"] == "playing":
        if moves is not None and made >= moves:
            host.do("finish")
        for person in people:
            update = person.catch_up()
            if update["awaited"]:
                offers = game.moves(msgspec.convert(person.view, game.view_type, str_keys=True))
                action = msgspec.to_builtins(rng.choice(offers))
                person.attempt("act", prompt=update["prompt"], action=action)
                made += 1


def results_of(server, member):
    return server.request("GET", f"api/rooms/{member.code}/results", token=member.token).json


def table_of(server, member):
    return results_of(server, member)["table"]


def open_results(devices, server, code, token=None, **details):
    page = devices.open(**details)
    if token:
        rooms = json.dumps(json.dumps([{"code": code, "token": token}]))
        page.add_init_script(f"localStorage.setItem('droom.rooms', {rooms})")
    page.goto(f"{server.url}{code}/results")
    return page
