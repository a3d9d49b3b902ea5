"""What each socket command does to a room, and who may give it."""

from typing import assert_never

from droom.engine import Refused
from droom.engine.runner import Runner
from droom.protocol import commands
from droom.rooms.model import (
    devices,
    family_safe,
    hosts,
    keepsakes,
    lobby,
    membership,
    night,
    play,
    seating,
)
from droom.rooms.model.room import Room
from droom.rooms.model.state import Member

_Anyones = commands.Rename | commands.SitOut | commands.Claim | commands.Approve | commands.Leave
_Owners = commands.MakeHost | commands.SetFamilySafe
_AboutTheGame = (
    commands.Configure
    | commands.SetClocks
    | commands.Start
    | commands.Finish
    | commands.End
    | commands.Pause
    | commands.HostAct
    | commands.AllowDrawings
)
_AboutTheRoom = (
    commands.AddBot
    | commands.AddPerson
    | commands.Remove
    | commands.Lock
    | commands.StandIn
    | commands.AllowName
    | commands.Strike
    | commands.NewNight
)


def carry_out(room: Room, member: Member, command: commands.AnyCommand) -> None:
    """Unless it is a resend."""
    if command.id <= room.counters.acks.get(member.id, 0):
        return
    room.counters.acks[member.id] = command.id
    if isinstance(command, commands.Act):
        play.act(room, room.seat_of.get(member.id), command.prompt, command.action)
    elif isinstance(command, commands.React):
        room.news.reactions.append((member.id, command.reaction))
        keepsakes.count_logged(room)
    elif isinstance(command, _Anyones):
        _as_member(room, member, command)
    elif isinstance(command, _Owners):
        hosts.require_owner(room, member)
        _as_owner(room, command)
    elif isinstance(command, _AboutTheGame):
        hosts.require_host(room, member)
        _run_the_game(room, command)
    else:
        hosts.require_host(room, member)
        _run_the_room(room, command)


def _as_member(room: Room, member: Member, command: _Anyones) -> None:
    match command:
        case commands.Rename():
            named = _self_or_as_host(room, member, command.member)
            membership.rename(room, named, command.name, by_host=member.id == room.state.host)
        case commands.SitOut():
            seating.sit_out(room, _self_or_as_host(room, member, command.member), command.out)
        case commands.Claim():
            devices.claim(room, member, command.member)
        case commands.Approve():
            devices.answer_claim(room, member, command.member, command.allow)
        case commands.Leave():
            membership.leave(room, member)
        case _:
            assert_never(command)


def _self_or_as_host(room: Room, member: Member, other_id: int | None) -> Member:
    if other_id is None or other_id == member.id:
        return member
    hosts.require_host(room, member)
    return membership.find_member(room, other_id)


def _as_owner(room: Room, command: _Owners) -> None:
    if isinstance(command, commands.MakeHost):
        hosts.hand_over(room, membership.find_member(room, command.member))
    else:
        family_safe.switch(room, command.on, command.language)


def _run_the_game(room: Room, command: _AboutTheGame) -> None:
    match command:
        case commands.Configure():
            lobby.configure(room, command.game, command.options, command.restore)
        case commands.SetClocks():
            room.state.clocks = command.clocks
        case commands.Start():
            lobby.start(room, rotate=command.rotate, hold=command.hold)
        case commands.Finish():
            lobby.finish(room)
        case commands.End():
            lobby.end(room)
        case commands.Pause():
            play.set_paused(room, command.paused)
        case commands.HostAct(action=action):
            play.take_step(room, lambda runner, step: runner.host_act(action, step))
        case commands.AllowDrawings():
            play.take_step(room, Runner.allow_drawings)
        case _:
            assert_never(command)


def _run_the_room(room: Room, command: _AboutTheRoom) -> None:
    match command:
        case commands.AddBot():
            lobby.enter(room)
            membership.add_bot(room, command.level)
        case commands.AddPerson():
            membership.add_person(room, command.name).no_device = True
        case commands.Remove():
            membership.remove(room, command.member)
        case commands.Lock():
            membership.set_locked(room, command.locked)
        case commands.StandIn():
            _stand_in(room, membership.find_member(room, command.member), command)
        case commands.AllowName():
            family_safe.allow_names(room, command.member, command.names)
        case commands.Strike():
            night.strike(room, command.match, command.struck)
        case commands.NewNight():
            night.begin_new_night(room)
        case _:
            assert_never(command)


def _stand_in(room: Room, member: Member, command: commands.StandIn) -> None:
    """A stand-in stays from game to game, so one can be sent away between them too."""
    if not member.stand_in:
        play.require_playing(room)
        if not membership.is_absent(room, member):
            raise Refused("not_absent", "That seat's player is still here.")
    membership.set_stand_in(room, member, command.level)
