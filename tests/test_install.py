import os
import re
import shutil
import subprocess
import sys

import pytest

from scripts import install as installer
from tests.support.server import Server
from tests.support.sources import ROOT, download, resolve_pins


@pytest.fixture
def repository(tmp_path):
    """A git repository of the files that a clone would have."""
    folder = tmp_path / "repository"
    shutil.copytree(ROOT / "src", folder / "src")
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "All"]):
        subprocess.run(["git", *command], cwd=folder, check=True, capture_output=True)
    return folder


def test_installed_from_a_git_url_it_serves_the_same_files_with_no_node(
    repository, server, tmp_path, monkeypatch
):
    target = tmp_path / "installed"
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    subprocess.run(
        [*install, "--no-index", "--no-compile", "--target", target, f"git+{repository.as_uri()}"],
        check=True,
        capture_output=True,
    )
    monkeypatch.setenv("PYTHONPATH", str(target))
    monkeypatch.setenv("PATH", os.devnull)
    where = [sys.executable, "-c", "import droom; print(droom.__file__)"]
    assert str(target) in subprocess.run(where, capture_output=True, text=True).stdout
    with Server(tmp_path, command=[sys.executable, "-m", "droom"]) as installed:
        # The page names the hash of every file that the server has for browsers.
        for path in ("", "api/games"):
            assert installed.request("GET", path).body == server.request("GET", path).body
        assert len(installed.party("drumbl")[0].view["hand"]) == 7


@pytest.mark.parametrize("python", [installer.OLDEST, installer.NEWEST], ids=str)
@pytest.mark.parametrize(
    "platform",
    [
        "x86_64-pc-windows-msvc",
        "aarch64-apple-darwin",
        "x86_64-manylinux_2_28",
        *(
            pytest.param(other, marks=pytest.mark.thorough)
            for other in (
                "aarch64-pc-windows-msvc",
                "x86_64-apple-darwin",
                "aarch64-manylinux_2_28",
            )
        ),
    ],
)
def test_all_that_serving_needs_is_pinned_and_needs_no_compiler(platform, python):
    """This asks the package index, as an installation does."""
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    needed = resolve_pins(platform, "{}.{}".format(*python))
    assert any(pin.startswith("aiohttp==") for pin in needed)
    assert set(needed) - {line.split(" ;")[0] for line in lines} == set()


def test_every_launcher_offers_the_pythons_that_are_pinned():
    minors = range(installer.OLDEST[1], installer.NEWEST[1] + 1)
    for name in ("Start on Windows.bat", "scripts/environment.sh"):
        assert set(re.findall(r"3\.(\d+)", (ROOT / name).read_text())) == set(map(str, minors))
    batch = (ROOT / "Start on Windows.bat").read_bytes()
    assert batch.count(b"\n") == batch.count(b"\r\n")


def test_on_a_mac_with_no_python_it_says_so_and_opens_the_page(tmp_path):
    for name in ("dirname", "uname"):
        (tmp_path / name).symlink_to(shutil.which(name))
    for name, script in {"open": 'echo "Opened $1"', "python3": "exit 1"}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    launcher = ROOT / "Start on Mac.command"
    done = subprocess.run([launcher], env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1
    assert "Droom needs Python" in done.stdout
    assert "Opened https://www.python.org/downloads/" in done.stdout


@pytest.mark.thorough
def test_two_double_clicks_on_a_mac_install_once_into_an_awkward_folder(tmp_path):
    command = [download(tmp_path) / "Start on Mac.command", "--help"]
    both = [subprocess.Popen(command, cwd="/", stdout=subprocess.PIPE, text=True) for _ in "12"]
    said = [each.communicate()[0] for each in both]
    assert all("Usage: droom serve" in each for each in said)
    assert sorted("Fetching aiohttp" in each for each in said) == [False, True]
