"""Offerings, Clans and Vigil: three short games for one ring of stones and one set of cards."""
