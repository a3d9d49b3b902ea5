"""Rooms that hold all that a room can store beside its game. Each person's token is their name.

`scripts.freeze_rooms` stores them under their codes, and `test_evenings.py` opens them.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import msgspec

from droom.engine import WATCHER, find_game
from droom.engine.works import works_in
from droom.protocol.commands import AnyCommand
from droom.protocol.http import NewRoom
from droom.rooms.model import access, commands, devices, hosts, lobby, membership, play, review
from droom.rooms.model.job import Job
from droom.rooms.model.opening import open_room
from droom.rooms.model.room import Room
from droom.store import Write
from tests.support.offline import take_a_turn

BEGAN_MS = 1_750_000_000_000
WEEK_MS = 7 * 86_400_000
FOUR = ("Ann", "Bo", "Cy", "Dee")
ATTIC = ("bats", "skis", "hats", "maps", "dolls", "trunk", "piano", "ghost", "comics", "ladder")
LINES = {"Ann": [100, 100, 900, 900], "Bo": [200, 700, 800, 700], "Cy": [300, 50, 300, 950]}


class Evening:
    """A room with no server, and the writes that a server would have made of it."""

    def __init__(
        self, game: str, options: dict[str, Any], names: Sequence[str], seed: int = 0, **more: Any
    ) -> None:
        self.room = open_room(NewRoom(names[0], game, options, **more), names[0], 1, 0, BEGAN_MS)
        self.rng = Random(seed)
        self.writes: list[Write] = []
        self.run(lambda room: setattr(room.state, "key", bytes([seed]) * 32))
        self.connect(names[0])
        for name in names[1:]:
            self.join(name)

    def run(self, change: Callable[..., Any], *details: Any) -> Any:
        job = Job(lambda room: change(room, *details))
        result = job.run(self.room, self.room.counters.store_ms)
        self.save()
        return result

    def save(self) -> None:
        if write := self.room.unsaved():
            self.writes.append(write)
        self.room.saved(write)

    def id(self, token: str) -> int:
        return access.authenticate(self.room, token).person.id

    def join(self, name: str) -> None:
        self.run(membership.join, name, name)
        self.connect(name)

    def connect(self, token: str) -> None:
        person = self.room.people[self.id(token)]
        self.run(membership.connect, person, f"stopped.{person.id}")

    def do(self, token: str, command: str, **fields: Any) -> None:
        number = self.room.counters.acks.get(self.id(token), 0) + 1
        message = msgspec.convert({"type": command, "id": number, **fields}, AnyCommand)
        self.run(commands.carry_out, access.authenticate(self.room, token), message)

    def act(self, token: str, move: str, **fields: Any) -> None:
        prompt = play.prompt(self.room, self.room.seat_of[self.id(token)])
        self.do(token, "act", prompt=prompt, action={"type": move, **fields})

    def answer(self, token: str, text: str, **more: Any) -> None:
        self.act(token, "answer", text=text, **more)

    def upload(self, game: str, text: str) -> None:
        reader = find_game(game).lists
        assert reader is not None
        self.run(lobby.set_upload, game, reader.read(text.encode(), {}))

    def drop(self, token: str) -> None:
        self.run(membership.disconnect, self.room.people[self.id(token)], BEGAN_MS)

    def play_until(self, holds: Callable[[Room], bool]) -> None:
        while not holds(self.room):
            take_a_turn(self.room, self.rng)
            self.save()

    def play_up_to(self, phase: str) -> None:
        self.play_until(lambda room: play.play_of(room).match.view(WATCHER).phase == phase)

    def play_to_the_end(self) -> None:
        self.play_until(lambda room: room.phase == "finished")

    def play_flock(self, **answers: str) -> None:
        """A game of one question, in which the answers alone decide the places."""
        self.do("Ann", "configure", game="flock", options={"rounds": 1})
        self.do("Ann", "start")
        for name, text in answers.items():
            self.answer(name, text)
        self.play_to_the_end()


def pairs() -> Evening:
    evening = Evening("flock", {"rounds": 2}, FOUR)
    evening.do("Ann", "add_person", name="Gran", partner=evening.id("Ann"))
    evening.do("Cy", "pair", member=evening.id("Cy"), partner=evening.id("Bo"))
    evening.do("Ann", "set_clocks", clocks="off")
    evening.do("Ann", "start")
    evening.answer("Cy", "fig")
    evening.answer("Dee", "plu", draft=True)
    return evening


def table_game() -> Evening:
    chess = {"name": "Chess", "variants": ["Blitz"], "note": "Touch, move."}
    options = {"teams": 2, "rounds": 1, "games": [], "table_games": [chess]}
    evening = Evening("droo", options | {"team_names": ["Owls", "Foxes"]}, FOUR[:2])
    evening.do("Ann", "add_person", name="Gran")
    evening.do("Ann", "add_person", name="Tim", partner=evening.id("Bo"))
    evening.do("Ann", "start")
    evening.play_up_to("reporting")
    return evening


def held_game() -> Evening:
    """Ann, Bo and Gran, who has no device, play Flock against Cy and Dee. Cy has answered."""
    evening = Evening("droo", {}, FOUR)
    evening.do("Ann", "add_person", name="Gran")
    placed = {"1": 0, "2": 0, "3": 1, "4": 1, "5": 0}
    options = {"teams": 2, "rounds": 1, "games": ["flock"], "all_hands": True, "placed": placed}
    evening.do("Ann", "configure", options=options | {"team_names": ["Owls", "Foxes"]})
    evening.do("Ann", "start")
    evening.play_up_to("playing")
    evening.act("Cy", "move", action={"type": "answer", "text": "fig"})
    return evening


def heats() -> Evening:
    """Ten answers to an opening that names someone. Ann has voted in the second heat."""
    names = (*FOUR, "Eve", "Flo", "Gus", "Hal", "Ida", "Jo")
    evening = Evening("zinger", {"rounds": 1}, names)
    evening.upload("zinger", "What {name} keeps in the attic")
    evening.do("Ann", "start")
    for name, text in zip(names, ATTIC, strict=True):
        evening.answer(name, text)
    for name in (*names, "Ann"):
        ballots = play.play_of(evening.room).match.state.heats
        evening.act(name, "vote", answer=ballots[names.index(name)][0])
    return evening


def deputy() -> Evening:
    """Ann has dropped. Bo acts as host, and holds the flocks in order to join two."""
    evening = Evening("flock", {"rounds": 1}, FOUR)
    evening.do("Ann", "set_clocks", clocks="long")
    evening.do("Ann", "start")
    for name, text in zip(FOUR, ("sofa", "couch", "stool", "bench"), strict=True):
        evening.answer(name, text)
    evening.drop("Ann")
    evening.run(hosts.appoint_deputy)
    evening.do("Bo", "host_act", action={"type": "hold", "round": 1})
    return evening


def kept_games() -> Evening:
    """Droll, of which family-safe covers all but Bo's drawings, and then Vigil."""
    evening = Evening("droll", {"turns": 1, "own_themes_only": True}, FOUR[:3])
    evening.upload("droll", "\n".join(ATTIC))
    evening.do("Ann", "start")
    evening.play_up_to("drawing")
    for name, line in LINES.items():
        evening.act(name, "fill", drawings=6 * [[line]])
        evening.act(name, "ready")
    evening.play_to_the_end()
    for is_on in (True, False):
        evening.do("Ann", "set_family_safe", on=is_on)
    works, bo = works_in(evening.room.sheets), evening.id("Bo")
    evening.do("Ann", "allow", items=[work.id for work in works if bo in work.authors])
    evening.do("Ann", "configure", game="vigil")
    evening.do("Ann", "start")
    evening.play_to_the_end()
    evening.do("Ann", "end")
    return evening


def several_devices() -> Evening:
    evening = Evening("flock", {}, FOUR)
    evening.play_flock(Ann="plum", Bo="kiwi", Cy="fig", Dee="fig")
    evening.do("Ann", "end")
    evening.run(devices.redeem_owner_key, evening.run(devices.issue_owner_key, "Ann"), "Ann-laptop")
    evening.run(devices.issue_ticket, "Bo", "ticket")
    evening.run(devices.redeem_ticket, "ticket", "Bo-new")
    evening.run(devices.issue_ticket, "Bo-new", "unused")
    evening.run(devices.join_to_claim, evening.id("Ann"), "Ann-tablet")
    evening.do("Ann", "approve", member=evening.id("Ann-tablet"))
    evening.join("Cyril")
    evening.do("Ann", "same_person", member=evening.id("Cy"), same_as=evening.id("Cyril"))
    evening.run(devices.join_to_claim, evening.id("Dee"), "Dee-perhaps")
    evening.run(access.end_results_link)
    evening.do("Ann", "lock")
    return evening


def lesson() -> Evening:
    """Ann only hosts, and Bo is ready."""
    evening = Evening("vigil", {}, FOUR)
    evening.do("Ann", "sit_out")
    evening.do("Ann", "start", lesson=True)
    evening.do("Bo", "ready")
    return evening


def family_safe() -> Evening:
    """Bo's name and answer are passed, Cy's blanked, and Dee's wait."""
    evening = Evening("zinger", {"rounds": 1}, (*FOUR, "Eve"), family_safe=True)
    evening.do("Ann", "start")
    for name in FOUR[1:]:
        evening.answer(name, f"{name} wrote this")
    for name, ruling in (("Bo", "allow"), ("Cy", "blank")):
        theirs = [each.id for each in review.waiting(evening.room) if name in (each.text or "")]
        evening.do("Ann", ruling, items=theirs)
    return evening


def departures() -> Evening:
    """In the second game Bo is removed, Cy leaves, and a bot stands in for Dee."""
    evening = Evening("flock", {}, (*FOUR, "Eve", "Flo"))
    evening.play_flock(Ann="fig", Bo="FIG", Cy="fig", Dee="plum", Eve="kiwi", Flo="lime")
    evening.do("Ann", "configure", game="vigil")
    evening.do("Ann", "start")
    evening.do("Ann", "remove", member=evening.id("Bo"))
    evening.do("Cy", "leave")
    evening.drop("Dee")
    evening.do("Ann", "stand_in", member=evening.id("Dee"), level="easy")
    evening.do("Ann", "pause")
    return evening


def nights() -> Evening:
    """The first night's second game is struck out."""
    evening = Evening("flock", {}, FOUR[:3])
    evening.play_flock(Ann="fig", Bo="fig", Cy="plum")
    evening.play_flock(Ann="plum", Bo="fig", Cy="fig")
    evening.do("Ann", "strike", match=2)
    evening.do("Bo", "react", reaction="ouch")
    evening.room.calendar_ms += WEEK_MS
    evening.play_flock(Ann="fig", Bo="plum", Cy="fig")
    return evening


def lists() -> Evening:
    evening = Evening("flock", {"rounds": 2}, FOUR[:3])
    evening.upload("droll", "theme,answers\nNarnia,wardrobe\nZürich,")
    evening.upload("flock", "question,answers\nA moon,Io;Titan\nA river,Nile")
    evening.upload("zinger", "What {name} keeps in the attic")
    evening.do("Ann", "start")
    return evening


EVENINGS = {
    "PRNG": pairs,
    "TBLG": table_game,
    "HLDG": held_game,
    "HTSZ": heats,
    "DPTY": deputy,
    "KPTG": kept_games,
    "DVCS": several_devices,
    "LSSN": lesson,
    "SFTY": family_safe,
    "DPRT": departures,
    "NGHT": nights,
    "LSTS": lists,
}
