"""No screen, option or refusal may lack its words in any language."""

import ast
import json
import re
from functools import cache

import pytest

from droom.engine import installed_games
from droom.engine.options import describe_options
from droom.server.assets import Assets
from droom.server.web_folders import SHELL, message_folders, web_folder
from droom.words.languages import LANGUAGES

GAMES = installed_games()
GAME_FOLDERS = sorted(set(map(web_folder, GAMES.values())))
FOLDERS = [*message_folders(), *GAME_FOLDERS]
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


def folder_name(folder):
    return f"{folder.parent.name}/{folder.name}"


each_folder = pytest.mark.parametrize("folder", FOLDERS, ids=folder_name)
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@cache
def catalogue(folder, language="en"):
    def without_repeats(pairs):
        assert len(dict(pairs)) == len(pairs), f"{folder} repeats a key in {language}"
        return dict(pairs)

    path = folder / "messages" / f"{language}.json"
    return json.loads(path.read_bytes(), object_pairs_hook=without_repeats)


def known_keys():
    return {key for folder in FOLDERS for key in catalogue(folder)}


def texts(message):
    return [message] if isinstance(message, str) else list(message.values())


def placeholders(message):
    return {name for text in texts(message) for name in re.findall(r"\{(\w+)\}", text)}


def script_source(folder):
    return "\n".join(path.read_text("utf-8") for path in folder.rglob("*.js"))


def test_the_four_promised_languages_are_there():
    assert {"de", "en", "es", "fr"} <= set(LANGUAGES)


@each_folder
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_the_keys_and_placeholders_of_english(folder, language):
    english, translated = catalogue(folder), catalogue(folder, language)
    assert translated.keys() == english.keys()
    differing = [
        key for key in english if placeholders(translated[key]) != placeholders(english[key])
    ]
    assert differing == []


@each_folder
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_message_is_a_text_or_plural_forms_with_a_fallback(folder, language):
    for key, message in catalogue(folder, language).items():
        assert all(text.strip() for text in texts(message)), key
        assert isinstance(message, str) or {"other"} <= message.keys() <= PLURAL_FORMS, key


@pytest.mark.parametrize("folder", GAME_FOLDERS, ids=folder_name)
@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_a_verb_that_agrees_with_a_pair_in_english_does_so_in_every_language(folder, language):
    translated = catalogue(folder, language)
    agreeing = [key for key, message in catalogue(folder).items() if "|" in texts(message)[0]]
    assert [key for key in agreeing if "|" not in texts(translated[key])[0]] == []


def test_no_two_catalogues_claim_one_key():
    owners = {key: [f for f in FOLDERS if key in catalogue(f)] for key in known_keys()}
    assert [key for key, folders in owners.items() if len(folders) > 1] == []


@pytest.mark.parametrize("folder", [SHELL, *GAME_FOLDERS], ids=folder_name)
def test_every_key_that_a_script_spells_out_exists(folder):
    source = script_source(folder)
    asked = set(re.findall(r"""\bt(?:Nodes)?\(\s*"([^"]+)"\s*[,)]""", source))
    assert asked, "the search found no message at all"
    assert asked - known_keys() == set()


def test_the_shell_keeps_no_message_that_it_never_shows():
    source = script_source(SHELL)
    by_the_server = {"app.description"}
    families = tuple(re.findall(r"`(\w+\.)\$\{", source))
    keys = [key for folder in message_folders() for key in catalogue(folder)]
    unused = [key for key in keys if f'"{key}"' not in source]
    assert {key for key in unused if not key.startswith(families)} == by_the_server


def test_the_pages_outside_a_room_say_only_what_has_been_loaded_for_them():
    assets = Assets(GAMES.values())
    modules = assets.with_imports(*(f"web/home/{path.name}" for path in SHELL.glob("home/*.js")))
    modules += assets.with_imports("web/main.js", "web/forms/preferences.js")
    source = b"".join(assets.files[name].data for name in modules).decode()
    loaded = json.loads(assets.files["messages/first/en.json"].data)
    assert set(re.findall(r'\bt\("([^"]+)"', source)) - loaded.keys() == set()


@pytest.mark.parametrize("folder", ["people", "night"])
def test_a_game_against_bots_says_nothing_that_is_loaded_only_when_needed(folder):
    assets = Assets(GAMES.values())
    modules = assets.with_imports("web/room/room.js", "web/play/end.js")
    source = b"".join(assets.files[name].data for name in modules).decode()
    assert [key for key in catalogue(SHELL / folder) if f'"{key}"' in source] == []


@each_game
def test_a_game_labels_its_options_and_variants(game):
    schema = describe_options(game.options_type)
    needed = {"title", "tagline", "kind", *(f"variant.{variant.id}" for variant in game.variants)}
    for name, option in schema.get("properties", {}).items():
        parts = [option, *option.get("anyOf", [])]
        parts += [schema["$defs"][p["$ref"].rpartition("/")[2]] for p in parts if "$ref" in p]
        groups = {part["group"] for part in parts if "group" in part}
        if "custom" not in groups:
            values = [value for part in parts for value in part.get("enum", [])]
            needed |= {
                f"option.{name}",
                *(f"group.{group}" for group in groups - {"upload", "more"}),
            }
            if name != "language":
                needed |= {f"option.{name}.{value}" for value in values if isinstance(value, str)}
    assert {f"{game.id}.{key}" for key in needed} - known_keys() == set()


def refusals():
    """Each `Refused("code", ...)` that can reach a page, with the names of its details."""
    package = SHELL.parent
    for path in set(package.rglob("*.py")) - set((package / "client").rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_bytes())):
            is_refusal = isinstance(call, ast.Call) and ast.unparse(call.func) == "Refused"
            if is_refusal and isinstance(call.args[0], ast.Constant):
                yield call.args[0].value, {"message", *(each.arg for each in call.keywords)}


def test_every_refusal_has_a_sentence_that_its_details_can_fill():
    english = {key: message for folder in FOLDERS for key, message in catalogue(folder).items()}
    raised = list(refusals())
    assert {f"refusal.{code}" for code, _ in raised} - english.keys() == set()
    unfilled = [
        code
        for code, details in raised
        if None not in details and not placeholders(english[f"refusal.{code}"]) <= details
    ]
    assert unfilled == []
