import json

import pytest
from click.testing import CliRunner
from hypothesis import example, given, settings
from hypothesis import strategies as st

from droom.words.command import pack
from droom.words.lists import PackError, ThemeList

PIECES = [
    *"ab1é王 ,;:|/.-•#*_`\"'“”[]{}<>&\\\u037e",
    "👩\u200d🚀",
    "1. ",
    "a) ",
    "&amp;",
    "<br>",
    "sep=",
]
HEADINGS = ["theme", "Word", "words", "also", "text", "language", "Total", "Our themes", "PK"]
TEXTS = st.lists(st.sampled_from(PIECES + HEADINGS), max_size=4).map("".join) | st.text(max_size=6)
ITEMS = st.fixed_dictionaries(
    {"text": TEXTS, "also": st.lists(TEXTS, max_size=2)},
    optional={"language": st.sampled_from(["", "", "", "ru"])},
)


def test_themes_are_printed_one_a_line_with_other_answers_after_tabs(tmp_path):
    file = tmp_path / "themes.csv"
    file.write_bytes("Theme;Also\r\nfête;party, fair\r\nzoo;\r\n".encode("cp1252"))
    result = CliRunner().invoke(pack, [str(file)])
    assert (result.exit_code, result.stdout) == (0, "fête\tparty\tfair\nzoo\n")


def test_what_was_left_out_goes_to_standard_error():
    result = CliRunner().invoke(pack, ["-"], input="Theme\nzoo\nZoo\n")
    assert result.stdout == "zoo\n"
    assert result.stderr == "Left out a heading, line 1: Theme\nLeft out a repeat, line 3: Zoo\n"


def test_a_refusal_goes_to_standard_error():
    result = CliRunner().invoke(pack, ["-"], input=b"%PDF-1.7")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "PDF" in result.stderr


@pytest.mark.parametrize(
    "output",
    [
        "Wild West\tcowboys\twestern\npirates\n",
        "pirates\n1984\nsea\tocean\nParis, France\n",
        "Paris, France\nzoo\n",
    ],
)
def test_it_reads_its_own_output(output):
    assert CliRunner().invoke(pack, ["-"], input=output).stdout == output


@pytest.mark.parametrize(
    "lines",
    [
        "Paris, France\nRome, Italy\n",
        "Word\nzoo\n",
        "sea\tocean\nzoo\tcages\n",
        "salt; pepper\tseasoning\tspice\n",
    ],
)
def test_it_prints_a_header_where_the_lines_would_be_misread(lines):
    output = f"theme\talso\n{lines}"
    assert CliRunner().invoke(pack, ["-"], input=output).stdout == output


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(ITEMS, min_size=1, max_size=5))
@example([{"text": "- minus"}, {"text": '"Jaws"'}])
@example([{"text": "кошка", "language": "ru"}])
def test_whatever_it_prints_reads_back_as_the_same_list(items):
    file = json.dumps(items).encode()
    printed = CliRunner().invoke(pack, ["-"], input=file)
    if printed.exit_code == 0:
        assert ThemeList().read(printed.stdout_bytes, {}) == ThemeList().read(file, {})
    else:
        with pytest.raises(PackError):
            ThemeList().read(file, {})


def test_it_names_the_columns_and_takes_one():
    table = "English,French\nsea,mer\nfarm,ferme\n"
    asked = CliRunner().invoke(pack, ["-"], input=table).stderr
    assert "1. English: sea, farm\n2. French: mer, ferme\nChoose with --column" in asked
    assert CliRunner().invoke(pack, ["-", "--column", "French"], table).stdout == "mer\nferme\n"
    every = CliRunner().invoke(pack, ["-", "--column", "all"], table).stdout
    assert every == "sea\nmer\nfarm\nferme\n"


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("theme", ["cafe", "café"])
def test_it_says_when_it_had_to_guess_the_encoding(theme, encoding):
    printed = CliRunner().invoke(pack, ["-"], input=f"zoo\n{theme}\nfarm".encode(encoding))
    is_certain = theme.isascii() or encoding.startswith("utf")
    assert ("not UTF-8" not in printed.stderr) == is_certain
    assert len(printed.stdout.splitlines()) == 3
