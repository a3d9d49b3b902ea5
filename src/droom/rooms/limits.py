"""How large a room may grow. Each is well above what a party of a hundred needs."""

from droom.engine.sheets import INK_BYTES

MEMBERS = 200
PEOPLE_EVER = 1000
"""Counting those who have left, but are in the results."""
DEVICES = 20
"""For one person."""
SEATS_EVER = 400
"""In one game, counting the seats of those who have left it."""
SOCKETS = 300
"""Past this, only members may connect."""
RECORDED_GAMES = 500
KEPT_GAMES = 20
"""With their final position, gallery and history."""
KEPT_BYTES = INK_BYTES // 2
"""Older galleries go when a game starts, so that it has at least the other half to draw on."""
SHEET_BYTES = 3 * INK_BYTES
"""Stops the moves of a game that never asks `Sheets.require_space`."""
LOGGED_STEPS = 100_000
