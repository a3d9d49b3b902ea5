"""The contract a game fulfils. Everything here is pure: no I/O, no wall clock, no global random."""

from droom.engine.bot import LEVELS, Bot, Context, Level
from droom.engine.capabilities import Holder, HostMoves, ListReader, ListUse, Lobby, TeamLabel
from droom.engine.clock import Clock, Deadline
from droom.engine.game import AnyGame, Game, Variant
from droom.engine.levels import make_bot
from droom.engine.match import Match
from droom.engine.messages import Tagged
from droom.engine.options import Options, option, read_options
from droom.engine.party import Party
from droom.engine.places import places_by
from droom.engine.prompts import pair
from droom.engine.refusal import Refused
from droom.engine.registry import find_game, installed_games
from droom.engine.roster import PEOPLE_A_SEAT, Presence, Roster, Seat, are_allies
from droom.engine.sheets import Sheets
from droom.engine.simple import Quit, SimpleGame, SimpleState, TimedOut
from droom.engine.step import Step
from droom.engine.suggestions import list_use, options_for, options_when_held
from droom.engine.text import clean_text, shorten, text_key, unique_name
from droom.engine.together import Absences, named, quietly
from droom.engine.typed import Draftable, typed
from droom.engine.viewer import HOST, SCREEN, WATCHER, Viewer
from droom.engine.works import Works

__all__ = [
    "HOST",
    "LEVELS",
    "PEOPLE_A_SEAT",
    "SCREEN",
    "WATCHER",
    "Absences",
    "AnyGame",
    "Bot",
    "Clock",
    "Context",
    "Deadline",
    "Draftable",
    "Game",
    "Holder",
    "HostMoves",
    "Level",
    "ListReader",
    "ListUse",
    "Lobby",
    "Match",
    "Options",
    "Party",
    "Presence",
    "Quit",
    "Refused",
    "Roster",
    "Seat",
    "Sheets",
    "SimpleGame",
    "SimpleState",
    "Step",
    "Tagged",
    "TeamLabel",
    "TimedOut",
    "Variant",
    "Viewer",
    "Works",
    "are_allies",
    "clean_text",
    "find_game",
    "installed_games",
    "list_use",
    "make_bot",
    "named",
    "option",
    "options_for",
    "options_when_held",
    "pair",
    "places_by",
    "quietly",
    "read_options",
    "shorten",
    "text_key",
    "typed",
    "unique_name",
]
