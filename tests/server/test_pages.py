import gzip
import json
import re
import subprocess

import pytest

from droom.engine import find_game
from droom.server.assets import Assets, read_for_browser
from droom.server.web_folders import SHELL
from tests.support.sources import ROOT


@pytest.mark.parametrize(
    ("path", "base"), [("", "./"), ("kqtm", "./"), ("KQTM/", "../"), ("KQTM/tv", "../")]
)
def test_each_page_uses_only_relative_addresses_that_exist(server, path, base):
    page = server.request("GET", path).body.decode()
    first, *addresses = re.findall(r'(?:href|src)="([^"]*)"', page)
    assert first == base
    for address in addresses:
        assert not address.startswith(("/", "http"))
        assert server.request("GET", address).status == 200


@pytest.mark.parametrize("path", ["", "KQTM"])
def test_a_first_page_asks_for_nothing_that_only_a_room_needs(server, path):
    page = re.sub(r"<template.*</template>", "", server.request("GET", path).body.decode())
    files = re.findall(r'href="(static/\w+/([^"]*))"', page)
    folders = {name.split("/")[1] for _, name in files if name.count("/") > 1}
    assert folders - {"forms"} == {"first", "home", "icons", "kit", "net", "styles"}
    (words,) = (server.request("GET", url).body for url, name in files if name.endswith(".json"))
    assert {key for key in json.loads(words) if "droll." in key} == {
        f"droll.{word}" for word in ("title", "tagline", "kind")
    }


def test_a_game_needs_no_style_sheet(tmp_path, monkeypatch):
    folder = tmp_path / "plain" / "web"
    folder.mkdir(parents=True)
    for name in ("drumbl.js", "drumbl.svg"):
        (folder / name).touch()
    monkeypatch.setattr("droom.server.assets.web_folder", lambda _: folder)
    assets = Assets([find_game("drumbl")])
    assert assets.missing_files("drumbl") == []
    assert assets.files["games/plain/web/drumbl.css"].data == b""


def test_an_outside_games_files_are_served_as_written(tmp_path):
    (tmp_path / "game.js").write_text("// Why.\nrun();\n")
    assert read_for_browser(tmp_path / "game.js") == b"// Why.\nrun();\n"


def test_own_files_lose_nothing_but_comments_and_their_lines_keep_their_numbers(tmp_path):
    paths = [path for path in SHELL.parent.rglob("*.*") if path.suffix in (".js", ".css")]
    assert b"//" not in read_for_browser(SHELL / "loading.js")
    for number, path in enumerate(paths):
        both = {"written": path.read_bytes(), "served": read_for_browser(path)}
        assert len({data.count(b"\n") for data in both.values()}) == 1, path
        if path.suffix == ".css":
            written, served = (re.sub(rb"(?s)/\*.*?\*/", b"", d).split() for d in both.values())
            assert written == served, path
        else:
            for name, data in both.items():
                (tmp_path / f"{number}-{path.stem}.{name}.js").write_bytes(data)
    flags = "--allowJs --noCheck --noResolve --removeComments --target esnext --outDir out"
    tsc = [ROOT / "node_modules/.bin/tsc", *flags.split(), *tmp_path.iterdir()]
    subprocess.run(tsc, cwd=tmp_path, check=True)
    for path in tmp_path.glob("*.served.js"):
        served, written = (
            tmp_path / "out" / path.name.replace("served", n) for n in ("served", "written")
        )
        assert served.read_bytes() == written.read_bytes(), path.name


def test_the_policy_allows_nothing_unforeseen_and_nothing_from_elsewhere(server):
    policy = server.request("GET", "").headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert not re.search(r"unsafe|\*|https?:|data:", policy)


def test_files_are_compressed_and_cached_for_good_under_their_own_hash_only(server):
    script = re.search(r'src="([^"]*)"', server.request("GET", "").body.decode())[1]
    plain = server.request("GET", script)
    packed = server.request("GET", script, headers={"Accept-Encoding": "gzip"})
    assert gzip.decompress(packed.body) == plain.body
    assert "immutable" in plain.headers["Cache-Control"]
    assert server.request("GET", "static/old/web/main.js").headers["Cache-Control"] == "no-cache"


def test_a_rooms_link_has_a_preview_title_in_the_readers_language(server):
    code, _ = server.create("drumbl")
    page = server.request("GET", code, headers={"Accept-Language": "pt, de-AT;q=0.8"}).body.decode()
    title = re.search(r'og:title" content="([^"]*)"', page)[1]
    assert 'lang="de"' in page
    assert "Drumbl" in title
    assert code in title
    assert code not in server.request("GET", f"{code}/tv").body.decode()


@pytest.mark.parametrize(
    ("path", "screen"),
    [
        ("mmzd/TV", "tv"),
        ("MMZD/Results/", "results"),
        ("MMZD.", "room"),
        ("MMZD)%2C%20", "room"),
        ("%E2%80%9CMMZD%E2%80%9D", "room"),
        ("MMZDX", "lost"),
        ("MMZD/lobby", "lost"),
        ("a/b/c/%3Cscript%3E", "lost"),
    ],
)
def test_an_address_as_people_type_it_gets_a_page(server, path, screen):
    answer = server.request("GET", path)
    assert answer.status == (404 if screen == "lost" else 200)
    assert f'data-screen="{screen}"' in answer.body.decode()
    assert f'<base href="{"../" * path.count("/") or "./"}">' in answer.body.decode()


def test_the_health_check_answers(server):
    assert server.request("GET", "healthz").status == 200
