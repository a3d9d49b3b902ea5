"""The refusals that more than one part of the server gives."""

from droom.engine import Refused


def store_unavailable() -> Refused:
    return Refused("store_unavailable", "The server cannot save right now. Try again in a moment.")


def room_not_found() -> Refused:
    return Refused("room_not_found", "There is no room with that code.")


def server_error() -> Refused:
    return Refused("server_error", "Something went wrong, so that was not done.")


def room_unreadable(error: Exception) -> Refused:
    if not isinstance(error, Refused):
        return Refused(
            "room_damaged", "This room's saved state is damaged, so it cannot be opened."
        )
    if error.code == "unknown_game":
        return Refused("unknown_game", "This room's game is not installed on the server.")
    return Refused("room_damaged", error.message)


def game_in_progress() -> Refused:
    return Refused("game_in_progress", "That has to wait until the game is over.")


def not_playing() -> Refused:
    return Refused("not_playing", "No game is being played.")
