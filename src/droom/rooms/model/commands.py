"""What each socket command does to a room, and who may give it."""

from typing import assert_never

from droom.engine import Refused
from droom.protocol import commands
from droom.rooms.model import (
    access,
    archive,
    devices,
    hosts,
    lobby,
    membership,
    night,
    pairs,
    play,
    review,
    seating,
)
from droom.rooms.model.access import Caller
from droom.rooms.model.members import Person
from droom.rooms.model.room import Room

_Anyones = (
    commands.Rename
    | commands.SitOut
    | commands.Pair
    | commands.Claim
    | commands.Approve
    | commands.SignOut
    | commands.Ready
    | commands.Leave
)
_Owners = commands.MakeHost | commands.SetFamilySafe | commands.Allow
_AboutTheGame = (
    commands.Configure
    | commands.SetClocks
    | commands.Start
    | commands.Finish
    | commands.End
    | commands.Pause
    | commands.HostAct
)
_AboutTheRoom = (
    commands.AddBot
    | commands.AddPerson
    | commands.SamePerson
    | commands.Remove
    | commands.Lock
    | commands.StandIn
    | commands.Blank
    | commands.Strike
    | commands.NewNight
)


def carry_out(room: Room, caller: Caller, command: commands.AnyCommand) -> None:
    """Unless it is a resend."""
    person = caller.person
    if command.id <= room.counters.acks.get(person.id, 0):
        return
    room.counters.acks[person.id] = command.id
    if isinstance(command, commands.Act):
        play.act(room, room.seat_of.get(person.id), command.prompt, command.action)
    elif not (person.belongs or isinstance(command, commands.Claim | commands.Leave)):
        raise Refused("not_member", "Join the room to take part.")
    elif isinstance(command, commands.React):
        room.changes.reactions.append((person.id, command.reaction))
        archive.count_logged(room)
    elif isinstance(command, _Anyones):
        _as_member(room, caller, command)
    else:
        hosts.require_host(room, person)
        if isinstance(command, _Owners):
            _as_owner(room, caller, command)
        elif isinstance(command, _AboutTheGame):
            _run_the_game(room, command)
        else:
            _run_the_room(room, caller, command)


def _as_member(room: Room, caller: Caller, command: _Anyones) -> None:
    person = caller.person
    match command:
        case commands.Rename():
            named = _self_or_as_host(room, person, command.member)
            membership.rename(room, named, command.name, by_host=person.id == room.state.host)
        case commands.SitOut():
            seating.sit_out(room, _self_or_as_host(room, person, command.member), command.out)
        case commands.Pair():
            _pair(room, person, membership.find_person(room, command.member), command.partner)
        case commands.SignOut():
            devices.sign_out_others(room, caller)
        case commands.Ready():
            lobby.say_ready(room, person)
        case commands.Claim():
            devices.claim(room, person, command.member)
        case commands.Approve():
            devices.answer_claim(room, person, command.member, command.allow)
        case commands.Leave():
            _leave(room, caller)
        case _:
            assert_never(command)


def _self_or_as_host(room: Room, person: Person, other_id: int | None) -> Person:
    if other_id is None or other_id == person.id:
        return person
    hosts.require_host(room, person)
    return membership.find_person(room, other_id, or_leaver=True)


def _pair(room: Room, asker: Person, person: Person, partner_id: int | None) -> None:
    partner = None if partner_id is None else membership.find_person(room, partner_id)
    pairs.pair(room, asker, person, partner)


def _leave(room: Room, caller: Caller) -> None:
    if caller.person.id == room.state.owner:
        # It may hand the room on.
        hosts.require_trusted_owner(room, caller)
    membership.leave(room, caller.person)


def _as_owner(room: Room, caller: Caller, command: _Owners) -> None:
    hosts.require_owner(room, caller.person)
    match command:
        case commands.MakeHost():
            hosts.require_trusted_owner(room, caller)
            hosts.hand_over(room, membership.find_member(room, command.member))
        case commands.SetFamilySafe():
            review.switch(room, command.on, command.language)
        case commands.Allow():
            review.allow(room, command.items)
        case _:
            assert_never(command)


def _run_the_game(room: Room, command: _AboutTheGame) -> None:
    match command:
        case commands.Configure():
            how = {"choose": command.choose, "once": command.once}
            lobby.configure(room, command.game, command.options, **how)
        case commands.SetClocks():
            room.state.clocks = command.clocks
        case commands.Start():
            lobby.start(room, hold=command.hold, lesson=command.lesson)
        case commands.Finish():
            lobby.finish(room)
        case commands.End():
            play.put_away(room)
        case commands.Pause():
            play.set_paused(room, command.paused)
        case commands.HostAct():
            play.host_act(room, command.action)
        case _:
            assert_never(command)


def _run_the_room(room: Room, caller: Caller, command: _AboutTheRoom) -> None:
    match command:
        case commands.AddBot():
            lobby.enter(room)
            membership.add_bots(room, [command.level])
        case commands.AddPerson():
            _pair(room, caller.person, membership.add_person(room, command.name), command.partner)
        case commands.SamePerson():
            both = (command.member, command.same_as)
            other, into = (membership.find_person(room, each, or_leaver=True) for each in both)
            devices.same_person(room, caller.person, other, into)
        case commands.Remove():
            _remove(room, caller, command.member)
        case commands.Lock():
            access.set_locked(room, command.locked)
        case commands.StandIn():
            seating.stand_in(room, membership.find_person(room, command.member), command.level)
        case commands.Blank():
            review.blank(room, command.items)
        case commands.Strike():
            night.strike(room, command.match, command.struck)
        case commands.NewNight():
            night.begin_new_night(room)
        case _:
            assert_never(command)


def _remove(room: Room, caller: Caller, member_id: int) -> None:
    member = membership.find_member(room, member_id, or_leaver=True)
    if member is caller.person:
        return _leave(room, caller)
    if member.id == room.state.owner:
        hosts.require_owner(room, caller.person)
    return membership.remove(room, member)
