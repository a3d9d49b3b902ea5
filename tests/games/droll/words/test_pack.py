import csv
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from droom.games.droll.words import PackError, Theme, read_pack

THEMES = ["Stone Age", "piñata", "Mother's Day", "Käse fondue", "fête"]
A, B, C, D, E = THEMES


def texts(pack):
    return [theme.text for theme in read_pack(pack if isinstance(pack, bytes) else pack.encode())]


def refusal(pack):
    with pytest.raises(PackError) as caught:
        texts(pack)
    return caught.value


def each(template):
    return "".join(template.format(theme, n=n) for n, theme in enumerate(THEMES, 1))


LAYOUTS = {
    "lines": each("{}\n"),
    "Windows lines": each("{}\r\n"),
    "old Mac lines": each("{}\r"),
    "blanks and padding": each(" {}\xa0\u200b\n\n"),
    "commas": each("{}, "),
    "semicolons": each("{};"),
    "Chinese commas": each("{}\uff0c"),
    "Japanese commas": each("{}\u3001"),
    "Arabic semicolons": each("{}\u061b "),
    "Chinese numbers": each("{n}\u3001{}\n"),
    "a row of cells": each("{}\t"),
    "a comma after each line": each("{},\n"),
    "wrapped commas": f"{A}, {B},\n{C},{D}, {E},",
    "two lines of commas": f"{A}, {B}, {C}\n{D}, {E}",
    "a label": "Themes: " + each("{}, "),
    "a heading over commas": "Themes\n" + each("{}, "),
    "quotes": each('"{}", '),
    "curly quotes": each("“{}”\n"),
    "numbers": each("{n}. {}\n"),
    "numbers in brackets": each("({n}) {}\n"),
    "numbers without a space": each("{n}.{}\n"),
    "numbers and dashes": each("{n} - {}\n"),
    "bare numbers": each("{n} {}\n"),
    "numbers on one line": each("{n}. {}, "),
    "Word's numbers": each("{n}.\t{}\n"),
    "Word's bullets": each("\uf0b7\t{}\n"),
    "dashes": each("- {}\n"),
    "tight dashes": each("-{}\n"),
    "Markdown tasks": "# Party\n\n" + each("* [ ] {}\n"),
    "a Markdown table": "| Theme | Also |\n|---|---|\n" + each("| {} | |\n"),
    "a title over bullets": "Saturday night\n" + each("• {}\n"),
    "a title over lines": "Our themes\n\n" + each("{}\n"),
    "headings": f"Easy:\n{A}\n{B}\n\nHard:\n{C}\n{D}\n{E}",
    "a header": "Theme\n" + each("{}\n"),
    "a title over a header": "Party, Saturday;\n;\nThème;Aussi\n" + each("{};\n"),
    "other columns": "id,Word,Category\n" + each("{n},{},fun\n"),
    "numbered cells": each("{n}\t{}\n"),
    "numbered CSV": each("{n},{}\n"),
    "an empty first column": each(",{},\n"),
    "Excel's separator hint": "sep=;\n" + each("{};\n"),
    "two themes a card": f"Theme 1,Theme 2\n{A},{B}\n{C},{D}\n{E},",
    "two files joined": f"theme,also\n{A},\n{B},\n\ufefftheme,also\n{C},\n{D},\n{E},",
    "a header far down": f"{A}\n{B}\n{C}\n{D}\nTheme\n{E}",
    "some bullets": f"{A}\n- {B}\n- {C}\n- {D}\n{E}",
    "repeats": each("{}\n") + "stone-age\nPINATA\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_reads_alike(layout):
    assert texts(LAYOUTS[layout]) == THEMES


@pytest.mark.parametrize(
    "encoding",
    [
        "utf-8-sig",
        "utf-16",
        "utf-16-le",
        "utf-16-be",
        "utf-32",
        "cp1252",
        "latin-1",
        "mac_roman",
        "cp850",
        "cp437",
    ],
)
def test_every_western_encoding_reads_alike(encoding):
    assert texts(each("{}\r\n").encode(encoding)) == THEMES


@pytest.mark.parametrize(
    ("themes", "encoding"),
    [
        (["café"], "cp1252"),
        (["café", "zoo"], "mac_roman"),
        (["Mother’s Day", "œufs", "5 € note"], "cp1252"),
        (["ÉTÉ", "Ägypten", "Fußball"], "cp1252"),
        (["Ägypten", "Fußball", "Bäckerei"], "mac_roman"),
        (["Ägypten", "Fußball", "Bäckerei"], "cp850"),
        (["żaba", "łódź", "książka"], "cp1250"),
        (["Vánoce", "řeka", "město", "čaj"], "cp1250"),
        (["пираты", "пекарня", "зима", "космос", "день рождения"], "cp1251"),
        (["海賊", "パン屋", "うちゅう", "たんじょうび"], "cp932"),
    ],
)
def test_a_short_list_shows_its_code_page(themes, encoding):
    assert texts("\n".join(themes).encode(encoding)) == themes


def test_text_that_was_encoded_twice_is_mended():
    assert texts("fête".encode().decode("cp1252")) == ["fête"]


@pytest.mark.parametrize(
    "themes",
    [
        ["1984", "101 Dalmatians", "7 dwarfs"],
        ["1. Mai", "Ostern", "Advent"],
        ["music", "words", "theme park"],
        ['12" pizza', "rock 'n' roll", "<b>bold</b>", "AC/DC"],
    ],
)
def test_a_theme_is_not_taken_for_layout(themes):
    assert texts("\n".join(themes)) == themes


@pytest.mark.parametrize(
    "pack", ['"Paris, France"\nzoo', "1. Paris, France\n2. zoo", "Paris, France; zoo"]
)
def test_a_theme_may_hold_a_comma(pack):
    assert texts(pack) == ["Paris, France", "zoo"]


def test_the_also_column_gives_other_answers_and_repeats_pool_theirs():
    pack = b'Also,Theme\n"cowboys; western, Wild West",Wild West\n,zoo\nsaloon|western,wild west'
    assert read_pack(pack) == [Theme("Wild West", ("cowboys", "western", "saloon")), Theme("zoo")]


def test_answers_typed_without_quotation_marks_all_count():
    assert read_pack(b"theme,also\nsea,ocean,waves") == [Theme("sea", ("ocean", "waves"))]


@pytest.mark.parametrize(
    ("pack", "line"),
    [
        ("zoo\nfarm\nParis, France\nbeach", 3),
        ("sea,ocean\nzoo,animals\nfarm,barn", 1),
        ("sea\tocean\nzoo\tanimals", 1),
        ("zoo; farm\nsea, beach, pond", 2),
        ("id,theme\n1,zoo\n2,Paris, France", 3),
    ],
)
def test_a_line_that_reads_in_two_ways_is_named(pack, line):
    error = refusal(pack)
    assert (error.code, error.details["line"]) == ("pack_ambiguous", line)
    assert f"Line {line}" in error.message


@pytest.mark.parametrize(
    ("pack", "code", "line"),
    [
        ('zoo\n"farm\nbeach', "pack_bad_quote", 2),
        ('zoo\n"farm\n"beach"\nsea', "pack_bad_quote", 2),
        ("zoo\n" + "x" * 61, "pack_theme_too_long", 2),
        ("zoo\n" + "x" * 200_000, "pack_theme_too_long", 2),
        ("fête\npiñata\n".encode() + b"caf\xe9", "pack_encoding", 3),
        (each("{}\n") + "z\x1boo", "pack_encoding", 6),
        ("theme,also\nzoo," + "|".join(map(str, range(31))), "pack_too_many_answers", 2),
    ],
    ids=range(7),
)
def test_a_faulty_line_is_named(pack, code, line):
    error = refusal(pack)
    assert (error.code, error.details["line"]) == (code, line)


@pytest.mark.parametrize("marks", ["\u0301\u0316", "\uff9e\u0301", "\u0f73", "\u0301\u200b\u0316"])
def test_a_heap_of_combining_marks_is_refused_before_it_is_sorted(marks):
    error = refusal("zoo\na" + marks * 100_000)
    assert (error.code, error.details["line"]) == ("pack_encoding", 2)


def test_the_few_combining_marks_of_real_words_are_composed():
    assert texts("Vie\u0323\u0302t Nam") == ["Vi\u1ec7t Nam"]


def test_a_huge_cell_is_refused_even_if_it_holds_no_theme():
    assert refusal("zoo" + " " * 200_000 + "\nfarm").code == "pack_theme_too_long"
    assert refusal("id,theme\n1,zoo\n" + "2" * 200_000 + ",farm").code == "pack_theme_too_long"


def test_a_table_of_endless_repeats_is_refused():
    assert refusal("theme," * 29 + "theme\n" + ("a," * 29 + "a\n") * 2000).code == "pack_too_many"


def zipped(name):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, "zoo")
    return file.getvalue()


@pytest.mark.parametrize(
    ("pack", "kind"),
    [
        (zipped("xl/workbook.xml"), "Excel"),
        (zipped("word/document.xml"), "Word"),
        (b"%PDF-1.7\nzoo", "PDF"),
        (rb"{\rtf1\ansi zoo}", "RTF"),
        (b"<!DOCTYPE html><p>zoo", "HTML"),
        (b'["zoo", "farm"]', "JSON"),
        (bytes(range(256)), "?"),
    ],
    ids=range(7),
)
def test_another_format_is_refused_with_what_to_save_it_as(pack, kind):
    error = refusal(pack)
    assert (error.code, error.details) == ("pack_not_text", {"kind": kind})
    assert "plain text (.txt) or CSV" in error.message


@pytest.mark.parametrize("pack", ["", " \n,,\n---\n", "Theme,Also\n"])
def test_a_pack_needs_a_theme(pack):
    assert refusal(pack).code == "pack_empty"


def test_a_pack_may_have_ten_thousand_themes_and_one_megabyte():
    full = "".join(f"t{number}\n" for number in range(10_000))
    assert len(texts((full + "t1").ljust(2**20))) == 10_000
    assert refusal(full + "one more").code == "pack_too_many"
    assert refusal(full.ljust(2**20 + 1)).code == "pack_too_big"


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.text("abñ,;\"'", max_size=8), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_saves_is_read_back(middles, delimiter):
    themes = [f"x{middle}{number}" for number, middle in enumerate(middles)]
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows([["Theme", "Also"], *([t, ""] for t in themes)])
    assert texts(file.getvalue()) == themes


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.binary(max_size=40)
    | st.lists(st.sampled_from([*'a1.,;|"\t\n -é:', "theme", "also"])).map("".join)
)
def test_any_file_gives_tidy_themes_or_a_refusal(pack):
    try:
        themes = texts(pack)
    except PackError:
        return
    assert all(theme == " ".join(theme.split()) and 0 < len(theme) <= 60 for theme in themes)


def test_a_comma_of_another_script_is_kept_in_quotation_marks_and_parts_other_answers():
    assert texts('"巴黎\uff0c法国"\n寿司') == ["巴黎\uff0c法国", "寿司"]
    assert read_pack("theme,also\n寿司,鮨\u3001すし".encode()) == [Theme("寿司", ("鮨", "すし"))]
