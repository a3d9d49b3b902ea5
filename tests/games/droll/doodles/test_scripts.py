import gzip
import json
from random import Random
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from droom.games.droll.doodles.classifier import Classifier
from droom.games.droll.doodles.drawing import draw_object
from droom.games.droll.doodles.sketchbook import sketchbook
from scripts import contact_sheet, draw_pictures, train_guesser

FRUIT = ("apple", "banana", "grapes", "pear", "pineapple")


def ndjson(words, each):
    rng = Random(0)
    return "".join(
        json.dumps({"word": word, "drawing": [[s[::2], s[1::2]] for s in draw_object(word, rng)]})
        + "\n"
        for word in words * each
    ).encode()


def train(tmp_path, *files):
    options = ["--out", str(tmp_path / "weights.npz"), "--examples", "150", "--dice", "1"]
    return CliRunner().invoke(train_guesser.main, [*map(str, files), *options])


def test_training_learns_from_plain_and_gzipped_files_and_reports_on_held_out_doodles(tmp_path):
    (tmp_path / "a.ndjson").write_bytes(ndjson(FRUIT[:2], each=10))
    (tmp_path / "b.ndjson.gz").write_bytes(gzip.compress(ndjson(FRUIT[2:], each=10)))
    result = train(tmp_path, tmp_path / "a.ndjson", tmp_path / "b.ndjson.gz")
    assert "Training on 40 doodles" in result.output
    assert "Held-out doodles named among 5 objects: 100.0% of 10" in result.output
    assert Classifier.load(tmp_path / "weights.npz").objects == FRUIT


def test_no_doodle_is_both_trained_on_and_held_out():
    faces = [[[n, n]] for n in range(10)]
    training, held_out = train_guesser.split({"dot": faces}, Random(0))
    assert len(held_out["dot"]) == 2
    assert sorted(training["dot"] + held_out["dot"]) == faces


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "hold no doodles"),
        (b"\nnot json\n", "line 2: not a Quick, Draw! doodle"),
        (b'{"word": "cat"}', "line 1: not a Quick, Draw! doodle"),
        (b'{"word": "cat", "drawing": [[[1, 2], [3]]]}', "line 1: not a Quick, Draw! doodle"),
    ],
)
def test_a_bad_file_is_named_and_no_weights_are_written(tmp_path, content, message):
    (tmp_path / "bad.ndjson").write_bytes(content)
    result = train(tmp_path, tmp_path / "bad.ndjson")
    assert result.exit_code == 1
    assert message in result.output
    assert not (tmp_path / "weights.npz").exists()


def test_the_page_has_the_pictures_that_the_script_would_draw():
    for album, names in draw_pictures.albums().items():
        assert [*json.loads((draw_pictures.FOLDER / f"{album}.json").read_bytes())] == names


def test_the_contact_sheet_shows_every_picture(tmp_path):
    CliRunner().invoke(contact_sheet.main, [str(tmp_path)], catch_exceptions=False)
    captions = [
        caption.text
        for page in tmp_path.iterdir()
        for caption in ElementTree.parse(page).iterfind(".//{*}text")
    ]
    assert sorted(captions) == sorted(sketchbook())
