"""Rooms: `model` is what one is, `runtime` commits its changes, `connections` tells its people."""
