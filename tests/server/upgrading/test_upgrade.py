"""An evening that release 1.1.0 stored: a finished Droll, a leaver, and a Drumbl under way."""

import json
import lzma
from pathlib import Path

import pytest

HERE = Path(__file__).parent
STORED = json.loads((HERE / "evening-1.1.0.json").read_text())
EVENING, CLASS = STORED["evening"], STORED["class"]


@pytest.fixture
def server(start_server, tmp_path):
    path = tmp_path / "old.sqlite3"
    path.write_bytes(lzma.decompress((HERE / "evening-1.1.0.sqlite3.xz").read_bytes()))
    return start_server("--keep-days", "36500", database=path, pace=1)


def get(server, path):
    return server.request("GET", f"api/rooms/{EVENING['code']}/{path}", token=EVENING["Ann"])


def test_its_score_gallery_list_and_choices_are_all_there(server):
    ann = server.connect(EVENING["code"], EVENING["Ann"])
    assert ann.room["night"]["table"] == STORED["table"]
    assert ann.room["paused"]
    assert [(m["name"], m["stand_in"]) for m in ann.room["members"]][-1] == ("Gran", "normal")
    assert ann.room["options"]["mode"] == "race"
    gallery = get(server, "results/1").body
    assert all(each in gallery for each in (b"rudiguess", b"leaguess", b"[702,701,702,702]"))
    ann.do("end")
    ann.do("configure", game="droll")
    assert (ann.room["options"]["turns"], ann.room["uploads"]) == (1, {"droll": 4})


@pytest.mark.parametrize(("name", "member"), [("Rudi", 3), ("Lea", 4)])
def test_whoever_is_removed_afterwards_is_gone_from_the_file(server, name, member):
    server.connect(EVENING["code"], EVENING["Ann"]).do("remove", member=member)
    ink = 699 + member
    traces = [f'"{name}"', f"{name.lower()}guess", f"[{ink},701,702,{ink}]"]
    gallery = get(server, "results/1").body
    assert b"boguess" in gallery
    files = b"".join(path.read_bytes() for path in server.folder.glob("old.sqlite3*"))
    assert [trace for trace in traces if trace.encode() in gallery + files] == []


def test_a_name_that_waited_still_waits(server):
    teacher = server.connect(CLASS["code"], CLASS["Teacher"])
    assert [item["text"] for item in teacher.room["review"]] == ["Rudename"]
    assert "Rudename" not in json.dumps(server.connect(CLASS["code"]).received)
