"""Write the browser's `.d.ts` files from the Python types, and its `limits.js` files.

python scripts/generate_types.py [--check] [GAME ...]
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_type_hints

import msgspec
from msgspec import inspect

from droom import protocol
from droom.engine import AnyGame, installed_games, roster
from droom.games.droll import faces
from droom.games.droo import options as droo
from droom.games.drumbl import timeouts
from droom.games.drumbl.options import DrumblOptions
from droom.games.hall.flock import rules as flock
from droom.games.hall.flock import state as flock_state
from droom.games.hall.zinger import rules as zinger
from droom.games.hall.zinger import state as zinger_state
from droom.games.stones import kit
from droom.protocol import commands, http, operator, updates
from droom.rooms import codes
from droom.rooms.model import devices, names, night
from droom.server.web_folders import SHELL, web_folder
from droom.words.lists import errors

HEADER = "// Generated from the Python types by scripts/generate_types.py. Do not edit.\n"
SCALARS: dict[type, str] = {
    inspect.AnyType: "any",
    inspect.RawType: "any",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}
# The numbers that both the server and its pages go by, for each web folder.
LIMITS: dict[str, dict[str, int | dict[str, int]]] = {
    "web": {
        "PROTOCOL": protocol.PROTOCOL,
        "FINAL_CLOSE": updates.FINAL_CLOSE,
        "CODE_LETTERS": codes.CODE_LETTERS,
        "LONGEST_NAME": names.LONGEST_NAME,
        "PEOPLE_A_SEAT": roster.PEOPLE_A_SEAT,
        "TRIAL_DAYS": devices.TRIAL_DAYS,
        "MOST_POINTS": night.MOST_POINTS,
        "MOST_ANSWERS": errors.MAX_OTHER_ANSWERS,
    },
    "games/droll/web": {"FACE_SIZE": faces.FACE_SIZE},
    "games/droo/web": {
        "MOST": droo.MOST,
        "LONGEST_TEAM_NAME": droo.LONGEST_TEAM_NAME,
        "LONGEST_TITLE": droo.LONGEST_TITLE,
        "LONGEST_VARIANT": droo.LONGEST_VARIANT,
        "MOST_VARIANTS": droo.MOST_VARIANTS,
        "LONGEST_NOTE": droo.LONGEST_NOTE,
    },
    "games/drumbl/web": {
        "KNOCKOUT_AT": DrumblOptions().knockout_at,
        "MISSES_TO_FORFEIT": timeouts.MISSES_TO_FORFEIT,
    },
    "games/hall/web": {
        "FLOCK": {
            "LONGEST_ANSWER": flock_state.LONGEST_ANSWER,
            "BEAT_MS": flock.BEAT_MS,
            "MOST_BEATS": flock.MOST_BEATS,
        },
        "ZINGER": {
            "LONGEST_ANSWER": zinger_state.LONGEST_ANSWER,
            "BEAT_MS": zinger.BEAT_MS,
            "MOST_BEATS": zinger.FINALISTS,
        },
    },
    "games/stones/web": {"STONES": kit.STONES, "TRILITHONS": kit.TRILITHONS},
}


class Declarations:
    """TypeScript for some named types and all the structs they reach."""

    def __init__(self, roots: dict[str, Any], sent_by_browser: set[str]) -> None:
        self._names: dict[type, str] = {}
        self._bodies: dict[str, str] = {}
        self._roots = roots
        for name, root in roots.items():
            # The browser may leave out a field that has a default; the server never does.
            self._defaults_optional = name in sent_by_browser
            spelling = self._spell(inspect.type_info(root))
            if spelling != name:
                self._bodies[name] = spelling

    def text(self) -> str:
        return HEADER + "".join(
            f"\nexport type {name} = {body};\n" for name, body in sorted(self._bodies.items())
        )

    def _spell(self, info: inspect.Type) -> str:
        match info:
            case inspect.Metadata():
                return self._spell(info.type)
            case inspect.UnionType():
                return " | ".join(dict.fromkeys(map(self._spell, info.types)))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, info.values))
            case inspect.EnumType():
                return " | ".join(json.dumps(member.value) for member in info.cls)
            case inspect.CollectionType():
                return f"Array<{self._spell(info.item_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(self._spell, info.item_types))}]"
            case inspect.DictType():
                return f"Record<string, {self._spell(info.value_type)}>"
            case inspect.StructType():
                return self._declare(info)
        return SCALARS[type(info)]

    def _declare(self, info: inspect.StructType) -> str:
        if info.cls not in self._names:
            name = info.cls.__name__
            while name in self._bodies or self._roots.get(name, info.cls) is not info.cls:
                name += "_"
            self._names[info.cls] = name
            self._bodies[name] = ""
            self._bodies[name] = "{\n" + "".join(self._fields(info)) + "}"
        return self._names[info.cls]

    def _fields(self, info: inspect.StructType) -> Iterator[str]:
        if info.tag_field:
            yield f"  {info.tag_field}: {json.dumps(info.tag)};\n"
        may_omit = self._defaults_optional or info.cls.__struct_config__.omit_defaults
        for field in info.fields:
            has_no_value = field.default is field.default_factory is msgspec.NODEFAULT
            optional = "?" if not field.required and (may_omit or has_no_value) else ""
            yield f"  {field.encode_name}{optional}: {self._spell(field.type)};\n"


def protocol_types() -> str:
    bodies = {
        name: body
        for module in (http, operator)
        for name, body in vars(module).items()
        if getattr(body, "__module__", None) == module.__name__
    }
    sent = {name: bodies.pop(name) for name in ("NewRoom", "NewMember")}
    sent |= {"AnyCommand": commands.AnyCommand, "ClientMessage": commands.ClientMessage}
    return Declarations(
        {"ServerMessage": updates.ServerMessage, **bodies, **sent}, set(sent)
    ).text()


def game_types(game: AnyGame) -> str:
    roots = {"View": game.view_type, "Options": game.options_type, "GameEvent": game.event_type}
    if (preview := get_type_hints(game.lobby.preview)["return"]) != msgspec.Struct | None:
        roots["Preview"] = preview
    actions = {"Action": game.action_type}
    if game.host_moves:
        actions["HostAction"] = game.host_moves.action_type
    return Declarations(roots | actions, set(actions)).text()


def limits_module(limits: dict[str, int | dict[str, int]]) -> str:
    lines = (f"export const {name} = {json.dumps(value)};\n" for name, value in limits.items())
    return HEADER + "".join(lines)


def main(arguments: list[str]) -> int:
    chosen = [argument for argument in arguments if argument != "--check"]
    files: dict[Path, str] = {} if chosen else {SHELL / "protocol.d.ts": protocol_types()}
    for folder, limits in () if chosen else LIMITS.items():
        files[SHELL.parent / folder / "limits.js"] = limits_module(limits)
    for game in installed_games().values():
        if game.id in chosen or (not chosen and type(game).__module__.startswith("droom.")):
            files[web_folder(game) / f"{game.id}-types.d.ts"] = game_types(game)
    stale = [path for path, text in files.items() if not path.exists() or path.read_text() != text]
    for path in stale:
        if "--check" in arguments:
            print(f"{path} is out of date: run scripts/generate_types.py", file=sys.stderr)
        else:
            path.write_text(files[path])
    return int(bool(stale) and "--check" in arguments)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
