"""Drumbl's bots, by level."""

from droom.engine import Level
from droom.games.drumbl.bots.base import DrumblBot
from droom.games.drumbl.bots.chance import RandomBot
from droom.games.drumbl.bots.easy import EasyBot
from droom.games.drumbl.bots.hard import HardBot
from droom.games.drumbl.bots.normal import NormalBot

BOTS: dict[Level, type[DrumblBot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "hard": HardBot,
}
