"""A seeded random walk over all that people can do to a room.

All that is typed or drawn carries a number, and the walk keeps its own account of who may see it.
"""

import json
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import pytest

from droom.engine import PEOPLE_A_SEAT, Refused, Viewer
from droom.rooms.model import access, descriptions, devices, membership, review
from droom.rooms.model.tokens import new_token
from tests.rooms.scenes import DAY
from tests.rooms.world import plain, whole_position, whole_results, whole_shown

NUMBERS = re.compile(r"zq(\d+)x|\[(\d+), ?777, ?888, ?(\d+)\]")
GAMES = [
    *({"game": "droll", "options": {"turns": turns}} for turns in (1, 1, 2, 2, 3)),
    {"game": "droo", "options": {"games": ["droll"], "teams": 3, "rounds": 1, "all_hands": True}},
    {"game": "droo", "options": {"games": ["vigil", "drumbl"], "teams": 2, "rounds": 2}},
    {"game": "droo", "options": {"games": ["flock", "zinger"], "teams": 2, "rounds": 2}},
    {"game": "drumbl"},
    {"game": "flock", "options": {"rounds": 2}},
    {"game": "zinger", "options": {"rounds": 1}},
]
STEPS = {
    "play": 40,
    "wait": 4,
    "run_the_game": 12,
    "rule": 12,
    "come_back": 10,
    "join": 7,
    "drop": 3,
    "claim": 3,
    "answer_claim": 4,
    "rename": 2,
    "leave": 1.5,
    "remove": 1.5,
    "switch": 3,
    "run_the_room": 4,
    "pair": 5,
    "same_person": 1.5,
    "change_device": 2,
    "restart": 1,
    "next_week": 0.5,
}


def numbers_in(*places):
    found = NUMBERS.findall(json.dumps(places))
    return {int(text) if text else int(high) * 1000 + int(low) for text, low, high in found}


@dataclass
class Made:
    authors: set[int]
    """Those of a seat, or the one who is named."""
    is_name: bool
    is_held: bool
    is_passed: bool = False
    is_erased: bool = False


class Walk:
    def __init__(self, world, seed):
        self.world, self.rng = world, Random(seed)
        self.made, self.phones, self.may_own = [], [], {1}
        self.family_safe = seed % 2 == 0

    async def go(self, steps):
        name = self.text(1, is_name=True, is_held=False)
        self.phones = await self.world.party("droll", names=[name], family_safe=self.family_safe)
        await self.check()
        for step in ["join"] * 4 + self.rng.choices(list(STEPS), STEPS.values(), k=steps):
            with suppress(Refused):
                await getattr(self, step)()
            await self.check()
        owner = await self.connect_again(self.owners_phone())
        await owner.do("end")

    # What people make

    def number(self, author, *, is_name=False, is_held=True):
        authors = {author} if is_name else set(self.room.roster[self.room.seat_of[author]].people)
        self.made.append(Made(authors, is_name, is_held and self.family_safe))
        return len(self.made) - 1

    def text(self, author, **details):
        return f"zq{self.number(author, **details)}x"

    def line(self, author):
        high, low = divmod(self.number(author), 1000)
        return [low, 777, 888, high]

    def with_content(self, move, author):
        match move:
            case {"type": "stroke"} if self.rng.random() < 0.7:
                return {"type": "fill", "drawings": [[self.line(author)] for _ in range(6)]}
            case {"type": "stroke"}:
                return move | {"points": self.line(author)}
            case {"type": "guess"}:
                return move | {"text": self.text(author)}
            case {"type": "answer"}:
                return move | {"text": self.text(author), "draft": self.rng.random() < 0.3}
            case dict():
                return {name: self.with_content(part, author) for name, part in move.items()}
        return move

    # Steps

    @property
    def here(self):
        return [phone for phone in self.phones if not phone.closed]

    def anyone(self):
        if not self.here:
            raise Refused("nobody", "")
        return self.rng.choice(self.here)

    def host(self):
        return next((p for p in self.here if p.id == self.room.state.host), None) or self.anyone()

    def any_member(self):
        return self.rng.choice(list(self.room.members))

    def owners_phone(self):
        owner = self.room.people[self.room.state.owner]
        return next(p for p in self.phones if p.token and owner.device(p.connection.token))

    async def send(self, phone, command, **fields):
        if refusal := await phone.attempt(command, **fields):
            assert refusal != "server_error"
            raise Refused(refusal, "")

    async def play(self):
        for phone in self.here:
            if phone.update["prompt"] is not None:
                view = self.room.runner.match.view(Viewer(phone.update["seat"]))
                for move in self.rng.choices(self.room.game.moves(view) or [{}], k=2):
                    action = self.with_content(plain(move), phone.id)
                    with suppress(Refused):
                        await self.send(phone, "act", prompt=phone.update["prompt"], action=action)
        await self.world.wait(15, step=15)

    async def wait(self):
        seconds = self.rng.choice([6, 40, 130, 130, 4000])
        await self.world.wait(seconds, step=seconds / 4)

    async def run_the_game(self):
        if self.room.phase != "playing":
            await self.send(self.host(), "configure", **self.rng.choice(GAMES))
            await self.send(self.host(), "start", lesson=self.rng.random() < 0.3)
            for phone in self.here if self.room.state.lesson is not None else ():
                await phone.attempt("ready")
        elif self.rng.random() < 0.3:
            await self.send(self.host(), self.rng.choice(["finish", "finish", "finish", "end"]))

    async def run_the_room(self):
        member, yes = self.any_member(), self.rng.random() < 0.4
        command, fields = self.rng.choice(
            [
                ("make_host", {"member": member}),
                ("stand_in", {"member": member}),
                ("sit_out", {"member": member, "out": yes}),
                ("strike", {"match": self.rng.randint(0, self.room.state.matches)}),
                ("lock", {"locked": yes}),
                ("pause", {"paused": yes and self.rng.random() < 0.3}),
                ("add_person", {"name": "Gran"}),
                ("start", {"lesson": True}),
                ("set_clocks", {"clocks": "normal" if yes else "off"}),
                ("add_bot", {}),
                ("new_night", {}),
            ]
        )
        await self.send(self.host(), command, **fields)
        if command == "make_host":
            self.may_own.add(self.room.members[member].id)

    async def pair(self):
        partner = self.any_member()
        if self.rng.random() < 0.4:
            await self.send(self.host(), "add_person", name="Gran", partner=partner)
        else:
            partner = self.rng.choice([partner, partner, None])
            await self.send(self.host(), "pair", member=self.any_member(), partner=partner)

    async def rule(self):
        host, verdict = self.host(), self.rng.choice(["allow", "allow", "allow", "blank"])
        items, sheets = host.room["review"], host.sheets
        if not items:
            shown = whole_shown(self.room, host.token)
            items, sheets = shown["items"], shown["sheets"]
        items = [item for item in items if self.rng.random() < (0.8 if verdict == "allow" else 0.3)]
        seen = numbers_in([item.get("text") or sheets[item["sheet"]] for item in items])
        await self.send(host, verdict, items=[item["id"] for item in items])
        for number in seen:
            self.made[number].is_held, self.made[number].is_passed = True, verdict == "allow"

    async def switch(self):
        await self.send(self.host(), "set_family_safe", on=not self.family_safe)
        self.family_safe = not self.family_safe
        for made in self.made:
            if self.family_safe and not made.is_name:
                made.is_held = True
            elif self.family_safe and self.room.state.owner not in made.authors:
                made.is_held, made.is_passed = True, False

    async def join(self):
        if len(self.here) < 7 and self.rng.random() < 0.2:
            self.phones.append(await self.world.connect(screen=True))
        elif len(self.here) < 7:
            self.phones.append(await self.world.join(self.text(None, is_name=True)))
            self.made[-1].authors = {self.phones[-1].id}

    async def rename(self):
        phone = self.anyone()
        is_held = phone.id != self.room.state.host
        await self.send(phone, "rename", name=self.text(phone.id, is_name=True, is_held=is_held))

    async def drop(self):
        phone = self.anyone()
        phone.closed = "dropped"
        await phone.drop()

    async def come_back(self):
        known = [p for p in self.phones if p.closed and p.token]
        if known := [p for p in known if access.find_device(self.room, p.connection.token)]:
            await self.connect_again(self.rng.choice(known))

    async def connect_again(self, old):
        await self.world.run(lambda room: membership.rejoin(room, old.token))
        self.phones[self.phones.index(old)] = phone = await self.world.connect(old.token)
        await old.drop()
        return phone

    async def claim(self):
        if self.rng.random() < 0.5:
            self.phones.append(await self.world.claim(self.any_member()))
        else:
            await self.send(self.anyone(), "claim", member=self.any_member())

    async def answer_claim(self):
        for person in [each for each in self.room.state.people if each.claims][:1]:
            claimant, wanted, allow = person.id, person.claims, self.rng.random() < 0.7
            await self.send(self.host(), "approve", member=claimant, allow=allow)
            if allow:
                self.merge({claimant, wanted})

    async def same_person(self):
        one, other = (self.room.members[self.any_member()].id for _ in range(2))
        await self.send(self.host(), "same_person", member=one, same_as=other)
        self.merge({one, other})

    def merge(self, both):
        for ids in (self.may_own, *(made.authors for made in self.made)):
            ids |= both if ids & both else set()

    async def change_device(self):
        if self.rng.random() < 0.5:
            await self.send(self.anyone(), "sign_out")
        else:
            key, token = access.owner_key(self.room), new_token()
            await self.world.run(lambda room: devices.redeem_owner_key(room, key, token))
            self.phones.append(await self.world.connect(token))

    async def leave(self):
        await self.send(self.anyone(), "leave")

    async def remove(self):
        host, member = self.host(), self.room.members[self.any_member()].id
        await self.send(host, "remove", member=member)
        for made in self.made:
            made.is_erased |= member in made.authors and member != host.id
        assert not any(self.made[n].is_erased for n in numbers_in(await self.world.all_rows()))

    async def restart(self):
        people = [phone for phone in self.here if phone.token]
        await self.world.restart()
        for phone in people:
            await self.connect_again(phone)

    async def next_week(self):
        people = [phone for phone in self.here if phone.token]
        for phone in self.here:
            phone.closed = "went home"
            await phone.drop()
        await self.world.wait(7 * DAY, step=DAY)
        for phone in people[:-1]:
            await self.connect_again(phone)

    # What must hold

    async def check(self):
        for phone in self.phones:
            if phone.closed:
                phone.connection.close()
        self.room = await self.world.run(lambda room: room)
        self.check_hosting()
        self.check_seats()
        self.check_progress()
        self.check_table()
        self.check_secrets()

    def check_hosting(self):
        state = self.room.state
        playing = (p for p in self.here if p.update["seat"] is not None)
        self.may_own |= {p.id for p in playing if p.update["phase"] != "lobby"}
        owner, host = self.room.people[state.owner], self.room.people[state.host]
        assert {state.owner, state.host} <= self.may_own
        assert self.owners_phone()
        assert host is owner or not (owner.connection or host.gone or state.family_safe)
        assert not any(phone.room["faulted"] for phone in self.here)

    def check_seats(self):
        room = self.room
        names = [person.public_name for person in room.state.people if person.name]
        assert len(set(names)) == len(names)
        assert all(len(seat) <= PEOPLE_A_SEAT for seat in room.line_up.seats)
        for seat in room.roster if room.phase == "playing" else ():
            is_here = any(
                each in room.people and room.people[each].connection for each in seat.people
            )
            assert (seat.presence == "here") >= is_here
            assert room.game.holder or not seat.no_device

    def check_progress(self):
        """A game waits only for a clock, for someone who can move, or for its host."""
        room = self.room
        if room.phase != "playing" or room.game.holder or not room.attendants:
            return
        match = room.runner.match
        assert (
            match.deadline(room.roster)
            or any(room.roster[seat].presence in ("here", "bot") for seat in match.awaited())
            or any(item.kind != "name" for item in review.waiting(room))
        )

    def check_table(self):
        night = whole_results(self.room, access.results_key(self.room))
        points = Counter()
        for player in (each for game in night.games if not game.struck for each in game.players):
            if not (player.bot or player.removed or player.absent):
                points.update({each.name: player.points for each in (player, *player.partners)})
        for table in (plain(night.table), *(phone.room["night"]["table"] for phone in self.here)):
            assert sorted((row["name"], row["points"]) for row in table) == sorted(points.items())

    def check_secrets(self):
        room, key = self.room, access.results_key(self.room)
        night = whole_results(room, key)
        galleries = [
            whole_position(room, key, game.match, part)
            for game in night.games[-2:]
            for part in (0, *(each.part for each in game.parts))
        ]
        self.require_visible(None, plain(night), plain(descriptions.summary(room)), galleries)
        for phone in self.phones:
            held = () if phone.closed else (phone.room, phone.view, phone.sheets_on_show)
            self.require_visible(phone.id, phone.received, held)
            phone.received.clear()

    def require_visible(self, member, *places):
        for made in map(self.made.__getitem__, numbers_in(*places)):
            is_private = made.is_held and not made.is_passed
            assert not made.is_erased
            assert not is_private or member in {*made.authors, self.room.state.owner} - {None}


@pytest.mark.parametrize(
    "seed", [*range(2), *(pytest.param(n, marks=pytest.mark.thorough) for n in range(2, 40))]
)
async def test_a_room_can_be_hosted_adds_up_and_keeps_its_secrets(world, caplog, seed):
    await Walk(world, seed).go(steps=200)
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
