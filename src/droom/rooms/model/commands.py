"""What each socket command does to a room."""

from typing import assert_never

from droom.engine import Refused
from droom.protocol import commands
from droom.rooms.model import devices, lobby, membership, play
from droom.rooms.model.room import Room
from droom.rooms.model.state import Member

_AboutTheGame = (
    commands.Configure | commands.SetClocks | commands.Start | commands.End | commands.Pause
)
_AboutPeople = (
    commands.AddBot
    | commands.Remove
    | commands.Lock
    | commands.MakeHost
    | commands.StandIn
    | commands.Approve
)


def carry_out(room: Room, member: Member, command: commands.AnyCommand) -> None:
    """Carry out a command, unless it is a resend."""
    if command.id <= room.counters.acks.get(member.id, 0):
        return
    room.counters.acks[member.id] = command.id
    match command:
        case commands.Act():
            play.act(room, room.seat_of.get(member.id), command.prompt, command.action)
        case commands.React():
            room.news.reactions.append((member.id, command.reaction))
        case commands.Rename():
            membership.rename(room, member, command.name)
        case commands.Leave():
            membership.remove(room, member)
        case _:
            membership.require_host(room, member)
            if isinstance(command, _AboutTheGame):
                _run_the_game(room, command)
            elif isinstance(command, _AboutPeople):
                _manage_people(room, command)


def _run_the_game(room: Room, command: _AboutTheGame) -> None:
    match command:
        case commands.Configure():
            lobby.configure(room, command.game, command.options)
        case commands.SetClocks():
            room.state.clocks = command.clocks
        case commands.Start():
            lobby.start(room)
        case commands.End():
            lobby.end(room)
        case commands.Pause():
            _pause(room, command.paused)
        case _:
            assert_never(command)


def _manage_people(room: Room, command: _AboutPeople) -> None:
    match command:
        case commands.AddBot():
            lobby.enter(room)
            membership.add_bot(room, command.level)
        case commands.Remove():
            membership.remove(room, membership.find_member(room, command.member))
        case commands.Lock():
            membership.set_locked(room, command.locked)
        case commands.MakeHost():
            heir = membership.find_member(room, command.member)
            if heir.bot:
                raise Refused("bot_cannot_host", "A bot cannot be host.")
            room.state.host = heir.id
        case commands.StandIn():
            _require_playing(room)
            membership.set_stand_in(room, devices.find_absent(room, command.member), command.level)
        case commands.Approve():
            devices.answer_claim(room, command.member, command.allow)
        case _:
            assert_never(command)


def _pause(room: Room, paused: bool) -> None:
    if paused:
        _require_playing(room)
    missed_roster = room.state.faulted
    room.state.paused, room.state.faulted = paused, False
    if missed_roster:
        play.tell_roster(room)


def _require_playing(room: Room) -> None:
    if room.phase != "playing":
        raise Refused("not_playing", "No game is being played.")
