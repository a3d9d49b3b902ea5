"""Situations that several tests begin from, and ways to read what a phone shows."""

import json

from droom.engine import Refused
from droom.rooms.model.room import GRACE_MS
from droom.rooms.runtime.timekeeper import HOST_AWAY_SECONDS
from tests.rooms.world import by_turn

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
DRAW = {"type": "draw"}
GRACE = GRACE_MS / 1000
DAY = 86_400


async def refusal_of(attempt):
    """Its code, or None."""
    try:
        await attempt
    except Refused as refusal:
        return refusal.code
    return None


def hosts(phone):
    """The host's name and the owner's."""
    members = phone.room["members"]
    return tuple(next((m["name"] for m in members if m[role]), None) for role in ("host", "owner"))


def scores(phone):
    return [(each["name"], each["points"], each["wins"]) for each in phone.room["night"]["table"]]


def unseated(phone):
    return [member["name"] for member in phone.room["members"] if member["seat"] is None]


def has_timed_out(phone):
    """In a game of Drumbl for two."""
    return sum(phone.view["counts"]) > 14


def waiting(host, kind):
    return [item for item in host.room["review"] if item["kind"] == kind]


def ids(items):
    return [item["id"] for item in items]


def has(what, *places):
    """Whether a text, or a drawing's line, is anywhere in these messages."""
    return json.dumps(what).strip('"') in json.dumps(places)


async def finish(people):
    """Make one move, so that the game of Drumbl counts, and have the first person finish it."""
    await by_turn(people)[0].act(DRAW)
    await people[0].do("finish")


async def win(world, host, winner):
    """Play a race that ends at once, with the seats after the winner's in order."""

    def deal(room):
        room.state.play.progress = "played"
        hands, first = room.state.play.match.state.hands, room.seat_of[winner.id]
        for offset in range(len(hands)):
            del hands[(first + offset) % len(hands)][offset + 1 :]

    await host.do("configure", options={"mode": "race"})
    await host.do("start")
    await world.run(deal)
    await host.do("finish")


async def with_acting_host(world):
    ann, bo, cy = await world.party(options={"turn_seconds": 600}, names=NAMES[:3], start=True)
    await ann.drop()
    await world.wait(HOST_AWAY_SECONDS + 1)
    return ann, bo, cy


def line_of(artist):
    return [artist.id, 777, 888, 999]


def guess_of(guesser):
    return f"quux{guesser.id}z"


async def draw(artists):
    """In Droll. Each draws their own line on all six faces, and is ready."""
    for artist in artists:
        await artist.act({"type": "choose", "theme": 0})
    for artist in artists:
        await artist.act({"type": "fill", "drawings": [[line_of(artist)]] * 6})


async def guess(guessers):
    for guesser in guessers:
        for die in guesser.view["dice"]:
            if die["owner"] != guesser.update["seat"]:
                await guesser.act({"type": "guess", "die": die["owner"], "text": guess_of(guesser)})
        await guesser.act({"type": "ready"})
