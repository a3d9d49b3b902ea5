import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import droom
from droom.words.languages import LANGUAGES, given_name
from tests.support.server import Server

ITALIAN = """
name = "Italiano"
stemmer = "italian"
keyboard = "qwertyuiop asdfghjkl  zxcvbnm"
small_words = ["il", "la", "i", "le"]
and_word = "e"
or_word = "oppure"
ordinal_endings = "o|a"
given_names = { pattern = "{thing} {colour}", colours = "azzurro", things = "Razzo" }
headings = { theme = "argomento" }
"""


JUDGE = """
from droom.games.droll import judge
print(*(judge("il gatto", guess, "it") for guess in ("i gatti", "gatto oppure cane", "GATTO")))
"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hundred_people_get_different_given_names_that_fit(language):
    names = {given_name(number, language) for number in range(100)}
    assert len(names) == 100
    assert max(map(len, names)) <= 24


def test_given_names_are_english_where_the_language_is_unknown():
    assert given_name(0, "../en") == given_name(0, "tlh") == "Blue Comet"


def test_a_language_is_only_files(tmp_path, monkeypatch):
    package = shutil.copytree(Path(droom.__file__).parent, tmp_path / "droom")
    (package / "words/languages/it").mkdir()
    (package / "words/languages/it/language.toml").write_text(ITALIAN)
    (package / "web/messages/it.json").write_text('{"app.description": "Giochi per tutti"}')
    (package / "games/droll/words/decks/it.txt").write_text("panetteria\n" * 400)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    python = [sys.executable, "-c"]
    judged = subprocess.check_output([*python, JUDGE], text=True)
    assert judged.split() == ["yes", "no", "yes"]

    with Server(tmp_path, command=[sys.executable, "-m", "droom"]) as server:
        page = server.request("GET", "", headers={"Accept-Language": "it-IT"}).body.decode()
        assert all(text in page for text in ('lang="it"', "Italiano", "Giochi per tutti"))
        static = re.search(r"static/\w+", page)[0]
        french = server.request("GET", f"{static}/messages/rest/fr.json").json
        assert french["droll.option.language.it"] == french["droo.option.language.it"] == "Italiano"
        server.create("droo", {"language": "it"})

        safe = {"name": "Ada", "game": "droll", "family_safe": True, "language": "it"}
        room = server.request("POST", "api/rooms", safe).json
        code, token = room["code"], room["token"]
        assert server.connect(code, token).room["options"]["language"] == "it"
        file = b"autore,argomento\nAda,gatti"
        server.request("PUT", f"api/rooms/{code}/upload", file, token=token)
        listed = server.request("GET", f"api/rooms/{code}/upload", token=token).body
        assert (b"gatti" in listed, b"Ada" in listed) == (True, False)
        server.join(code, "Bo")
        assert server.connect(code).room["members"][1]["name"] == "Razzo azzurro"
