"""How large a room may grow. Each is well above what a party of a hundred needs."""

MEMBERS = 200
SOCKETS = 300
"""Past this, only members may connect."""
SHEET_BYTES = 128 * 2**20
LOG_VERSIONS = 20_000
