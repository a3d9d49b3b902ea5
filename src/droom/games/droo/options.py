"""What the host arranges in the lobby."""

from collections.abc import Iterable
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from droom.engine import Options, Refused, clean_text, option, shorten, text_key, unique_name
from droom.words.languages import Language

MOST = 100
"""People, and so also teams, rounds, banners and table games."""

CROWD = 12
"""With more seats than this, the defaults are those of a hall."""

LONGEST_TEAM_NAME = 24
LONGEST_TITLE = 40
LONGEST_VARIANT = 24
MOST_VARIANTS = 6
LONGEST_NOTE = 400

TeamNumber: TypeAlias = Annotated[int, Meta(ge=0, lt=MOST)]
Banner: TypeAlias = TeamNumber
Seats: TypeAlias = Annotated[int, Meta(ge=1, le=MOST)]
Member: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]
TeamName: TypeAlias = Annotated[str, Meta(max_length=LONGEST_TEAM_NAME)]
VariantName: TypeAlias = Annotated[str, Meta(max_length=LONGEST_VARIANT)]
Id: TypeAlias = Annotated[str, Meta(max_length=64)]

_BOUNDED = Meta(max_length=MOST)
_CUSTOM = option(group="custom")


def told_apart(team_names: Iterable[str]) -> tuple[str, ...]:
    """The names cleaned, with a number after one that is taken, as people's names have."""
    names: list[str] = []
    for typed in team_names:
        name = shorten(clean_text(typed), LONGEST_TEAM_NAME)
        names.append(name and unique_name(name, names, LONGEST_TEAM_NAME))
    return tuple(names)


class TableGame(Struct, frozen=True, forbid_unknown_fields=True):
    """A game played away from the screen."""

    name: Annotated[str, Meta(max_length=LONGEST_TITLE)]
    min_seats: Seats = 2
    max_seats: Seats = MOST
    places: Literal[1, 2] | None = None
    """How many places it names, if not all."""
    variants: Annotated[tuple[VariantName, ...], Meta(max_length=MOST_VARIANTS)] = ()
    """For the picking team to choose from. The first is the default."""
    note: Annotated[str, Meta(max_length=LONGEST_NOTE)] = ""
    """Its rules, for all to read."""

    def __post_init__(self) -> None:
        variants = (shorten(clean_text(name), LONGEST_VARIANT) for name in self.variants)
        lines = filter(None, map(clean_text, self.note.splitlines()))
        force_setattr(self, "name", shorten(clean_text(self.name), LONGEST_TITLE))
        force_setattr(self, "variants", tuple(dict.fromkeys(filter(None, variants))))
        force_setattr(self, "note", shorten("\n".join(lines), LONGEST_NOTE))
        if not self.name:
            raise ValueError("a table game needs a name")
        if self.min_seats > self.max_seats:
            raise ValueError("a table game's min_seats is above its max_seats")


STONEHENGE_TITLES = (
    TableGame("Magic of Stonehenge", 3, 5),
    TableGame("Chariots of Stonehenge", 3, 5),
    TableGame("Spirit Convocation", 3, 5),
    TableGame("Sacrifice Roulette", 2, 5),
    TableGame("Stonerush", 3, 5),
    TableGame("Raiding Stonehenge", 4, 5),
    TableGame("Battle of the Gods", 2, 4),
    TableGame("Stonehenge Darts", 2, 5),
    TableGame("First Druid", 3, 5),
    TableGame("The High Council", 2, 4),
    TableGame("Crossing Stonehenge", 2, 2),
    TableGame("Stackhenge", 1, 50),
)


class DrooOptions(Options, frozen=True, kw_only=True):
    teams: Annotated[Annotated[int, Meta(ge=2, le=MOST)] | None, _CUSTOM] = None
    """None suits the number of players."""
    rounds: Annotated[Annotated[int, Meta(ge=1, le=MOST)] | None, _CUSTOM] = None
    """None is one a team."""
    all_hands: Annotated[bool, _CUSTOM] = False
    repeats: Annotated[bool, _CUSTOM] = False
    """Whether a game may be picked again, once all have been played."""
    short_games: Annotated[bool, _CUSTOM] = False
    """No variant of over ten minutes or at several tables, unless it is its game's quickest."""
    language: Language = "en"
    """Handed to every game that has an option of this name."""
    games: Annotated[Annotated[tuple[Id, ...], _BOUNDED] | None, _CUSTOM] = None
    """The installed games on offer; None is all of them."""
    table_games: Annotated[tuple[TableGame, ...], _BOUNDED, _CUSTOM] = ()
    placed: Annotated[dict[Member, TeamNumber], _BOUNDED, _CUSTOM] = {}
    """Teams by member. Everyone else is spread evenly."""
    team_names: Annotated[tuple[TeamName, ...], _BOUNDED, _CUSTOM] = ()
    """A team with no name goes by its banner."""
    banners: Annotated[tuple[Banner, ...], _BOUNDED, _CUSTOM] = ()

    def __post_init__(self) -> None:
        force_setattr(self, "team_names", told_apart(self.team_names))
        if len(set(self.banners)) < len(self.banners):
            raise ValueError("two teams have the same banner")
        names = [text_key(game.name) for game in self.table_games]
        if len(set(names)) < len(names):
            raise Refused("table_game_twice", "Two table games have the same name.")
