"""Droom: a party-game server."""
