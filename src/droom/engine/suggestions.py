"""The options that a game is played with: the host's choices, over what suits the people."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from msgspec.structs import replace

from droom.engine.capabilities import ListUse
from droom.engine.game import AnyGame
from droom.engine.options import Options, describe_options, read_options
from droom.engine.party import Party


def options_for(game: AnyGame, chosen: Mapping[str, Any], party: Party) -> Options:
    """A game with a `language` option gets the party's, if it has that one."""
    if party.language in _languages(game):
        chosen = {"language": party.language, **chosen}
    options: Options = read_options(game.options_type, chosen)
    if suggested := game.lobby.suggest(options, party):
        options = read_options(game.options_type, {**suggested, **chosen})
    return options


def options_when_held(
    game: AnyGame, given: Mapping[str, Any], players: int, party: Party
) -> Options:
    """For one table of a holder. Of the host's choices, only the list's settings come along."""
    chosen = party.choices.get(game.id, {})
    settings = {name: chosen[name] for name in _list_settings(game) if name in chosen}
    return options_for(game, {**settings, **given}, replace(party, players=players, held=True))


def list_use(game: AnyGame, options: Options, players: int, tables: int = 1) -> ListUse:
    needed = game.lobby.items_needed(options, players)
    settings = {name: getattr(options, name) for name in _list_settings(game)}
    return ListUse(settings, needed and needed * tables)


def _list_settings(game: AnyGame) -> list[str]:
    return [name for name, hints in _described(game).items() if hints.get("group") == "upload"]


def _languages(game: AnyGame) -> list[str]:
    return list(_described(game).get("language", {}).get("enum", ()))


@cache
def _described(game: AnyGame) -> dict[str, dict[str, Any]]:
    return dict(describe_options(game.options_type).get("properties", {}))
