"""Play a seat in a live room with a `droom.engine.Bot`.

Whatever the server turns down raises `droom.engine.Refused`. A server that cannot be reached, or
is not Droom, raises `ConnectionError`.
"""

from droom.client.entry import create, join, resume
from droom.client.player import Player

__all__ = ["Player", "create", "join", "resume"]
