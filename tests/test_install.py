import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server

ROOT = Path(__file__).parent.parent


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
