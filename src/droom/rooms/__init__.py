"""Members, the lobby and the game clock; and the live room that commits and sends."""
