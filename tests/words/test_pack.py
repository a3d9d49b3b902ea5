import csv
import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from droom.words.lists import LineList, PackError, QuestionList, ThemeList
from droom.words.theme import Theme

THEMES = ["Stone Age", "piñata", "Mother's Day", "Käse fondue", "fête"]
A, B, C, D, E = THEMES


def read_pack(pack, column=None, **choices):
    choices |= {} if column is None else {"column": column}
    return ThemeList().read(pack if isinstance(pack, bytes) else pack.encode(), choices)


def texts(pack, column=None):
    return [theme.text for theme in read_pack(pack, column)]


def left_out(pack):
    return [(it.line, it.reason, it.text) for it in read_pack(pack).left_out]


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
    "two files joined": f"theme,also\n{A},\n{B},\n\ufefftheme,also\n{C},\n{D},\n{E},",
    "some bullets": f"{A}\n- {B}\n- {C}\n- {D}\n{E}",
    "repeats": each("{}\n") + "stone-age\nPIÑATA\n",
    "a chatbot's groups": f"**Easy**\n* **{A}**\n* {B}\n\n**Hard**\n* {C}\n* {D}\n* {E}",
    "a code fence": "```text\n" + each("{}\n") + "```",
    "a sentence": f"{A}, {B}, {C}, {D}, and {E}.",
    "a French sentence": f"{A}, {B}, {C}, {D} et {E}.",
    "categories before colons": f"Old: {A}, {B}\nNew: {C}, {D}\nOther: {E}",
    "a category called theme": "theme,word\n" + each("party,{}\n"),
    "a typed table": "word, level, group\n" + each("{}, easy, party\n"),
    "unknown headings over numbers": "Thing,Points\n" + each("{},{n}\n"),
    "a sum below": "word,points\n" + each("{},1\n") + "Total,5",
    "a title over cells": "Week 12\n\n" + each("{}\t{n}\n"),
    "flashcards": "#separator:tab\n#html:true\n" + each("<b>{}</b>\tchose n{n}\n"),
    "numbers without commas": each("{n}. {} "),
    "headings over bullets": f"Old\n- {A}\n- {B}\nNew\n- {C}\n- {D}\n- {E}",
    "tags": "word,unit\n" + each("<b class=x>{}</b>&nbsp;,1\n"),
    "links": each("- [{}](https://example.org/{n})\n"),
    "YAML": "title: Party\nwords:\n" + each("  - {}\n") + "hints:\n  zoo:\n    - animals",
    "JSON in a fence": f"```json\n{json.dumps(THEMES)}\n```",
    "both Chinese commas": f"{A}，{B}、{C}，{D}，{E}",
    "a semicolon now and then": f"{A}; {B}\n{C}\n{D}\n{E}",
    "Word's hollow bullets": each("o\t{}\n"),
    "a form's answers": "Timestamp,Name,Your theme\n" + each("1/2/2025,Kid {n},{}\n"),
    "JSON categories": json.dumps([{"id": "a", "words": [A, B]}, {"id": "b", "words": [C, D, E]}]),
    "nested JSON": json.dumps({"version": 1, "pack": {"all": THEMES}}),
    "semicolons and commas": f"{A}; {B}\n{C}, {D}, {E}",
    "a JSON array": json.dumps(THEMES),
    "JSON records": json.dumps([{"level": 1, "word": theme} for theme in THEMES]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_reads_alike(layout):
    assert texts(LAYOUTS[layout]) == THEMES


GRIDS = {
    "two themes a card": (f"Theme 1,Theme 2\n{A},{B}\n{C},{D}\n{E},", "all"),
    "a chatbot's list": (
        "Sure! Here are five ideas:\n\n"
        + each("{n}. **{}** - easy, and fun to draw\n")
        + "\nLet me know if you would like more!",
        "1",
    ),
    "a category first": (each("party,{}\n"), "2"),
    "definitions": (each("{}\tthe thing that comes in place {n}\n"), "1"),
    "translations": (each("{},chose n{n}\n"), "1"),
    "JSON groups": (json.dumps({"name": "Party", "old": [A, B], "new": [C, D, E]}), "all"),
    "a JSON glossary": (json.dumps({theme: f"what {theme} is" for theme in THEMES}), "1"),
    "two to a line": (f"{A}, {B}\n{C}, {D}\n{E}", "all"),
    "two numbered columns": (f"1. {A}\t4. {D}\n2. {B}\t5. {E}\n3. {C}\t", "all"),
    "definitions after a dash": (each("{} - a thing, number {n}\n"), "1"),
    "definitions after a bar": (each("{}|thing {n}\n"), "1"),
    "tags after a hash": (each("{}#e\n"), "1"),
    "semicolons in cells": ("spanish,english\n" + each("{},one; two\n"), "Spanish"),
    "Markdown": (
        "---\ntags:\n  - x\n---\n# T\n\nTier | Essen\n-- | --\n" + each("{} | x{n}\n"),
        "1",
    ),
    "JSON languages": (json.dumps({"English": THEMES, "Deutsch": ["Zoo"]}), "English"),
}


@pytest.mark.parametrize("layout", GRIDS)
def test_a_grid_that_names_no_column_is_asked_about_and_then_read(layout):
    pack, column = GRIDS[layout]
    assert refusal(pack).code == "pack_column"
    assert sorted(texts(pack, column)) == sorted(THEMES)


def test_the_host_may_keep_the_lines_whole():
    lines = ["Paris, France", "Rome, Italy"]
    assert refusal("\n".join(lines)).code == "pack_column"
    assert texts("\n".join(lines), "lines") == lines


def test_whatever_is_left_out_is_listed_with_its_line():
    assert left_out("Week 12,\nWord,Hint\nzoo,lions\n,no word\nZoo,\nsea,waves\nfarm,") == [
        (1, "heading", "Week 12"),
        (1, "column", "lions, no word, waves"),
        (2, "heading", "Word"),
        (4, "other", "no word"),
        (5, "repeat", "Zoo"),
    ]
    assert left_out("# Party\nEasy:\nzoo") == [(1, "heading", "Party"), (2, "heading", "Easy:")]
    assert left_out("theme\nzoo") == [(1, "heading", "theme")]
    assert left_out("1\tzoo\n2\tsea") == []


def test_a_list_that_the_editor_sends_back_may_end_in_the_word_total():
    assert texts('[{"text": "zoo", "also": ["cages"]}, "Total"]') == ["zoo", "Total"]


def test_a_repeat_that_the_host_put_back_stays():
    twice = json.dumps([{"text": "zoo", "also": ["cages"], "language": "pt"}] * 2)
    assert read_pack(twice, repeats="keep") == [Theme("zoo", ("cages",), "pt")] * 2


def test_a_list_names_its_language_as_a_whole_or_theme_by_theme():
    assert read_pack("gato", language="pt") == [Theme("gato", language="pt")]
    both = '[{"text": "gato", "language": "pt"}, {"text": "cat"}]'
    assert read_pack(both) == [Theme("gato", language="pt"), Theme("cat")]
    with pytest.raises(PackError, match=r'no language "xx".* pt, ro, ru'):
        read_pack("gato", language="xx")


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
        (["Mother’s Day", "œufs", "5 € note", "fête foraine", "école"], "cp1252"),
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


@pytest.mark.parametrize(
    "themes",
    [
        ["1984", "101 Dalmatians", "7 dwarfs"],
        ["1 Direction", "2 Fast 2 Furious", "3 Musketeers"],
        ["Words", "music", "zoo"],
        ["Bar", "Bär", "C", "C++", "C#"],
        ["zoo", "farm", "Paris, France", "Star Wars: A New Hope"],
        ["1. Mai", "Ostern", "Advent"],
        ["20,000 Leagues Under the Sea", "Jaws", "Monsters, Inc."],
        ["10,000 BC", "1,001 Nights"],
        ["music", "words", "theme park"],
        ['12" pizza', "rock 'n' roll", "<your name>", "AC/DC", "M*A*S*H", "R&B", "#1 fan"],
        ["melody", "theme", "word", "chorus"],
        ['"Wild" West', "torch/flashlight", "to juggle"],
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
    ("pack", "code", "line"),
    [
        ('zoo\n"farm\nbeach', "pack_bad_quote", 2),
        ('zoo\n"farm\n"beach"\nsea', "pack_bad_quote", 2),
        ("zoo\n" + "x" * 61, "pack_theme_too_long", 2),
        ("zoo\n" + "x" * 200_000, "pack_theme_too_long", 2),
        ("fête\npiñata\ncaf\ufffd", "pack_encoding", 3),
        ("zoo\n<b>caf</b>&#0;", "pack_encoding", 2),
        ('["zoo", "caf\\ufffd"]', "pack_encoding", 2),
        ("theme,also\nzoo," + "|".join(map(str, range(31))), "pack_too_many_answers", 2),
    ],
    ids=range(8),
)
def test_a_faulty_line_is_named(pack, code, line):
    error = refusal(pack)
    assert (error.code, error.details["line"]) == (code, line)


def test_a_theme_follows_the_rule_for_typed_text():
    assert texts("\u202eDarts\nDa\u200brts\n👩\u200d🎨") == ["Darts", "👩\u200d🎨"]


@pytest.mark.parametrize("separator", ["\n", ", "])
def test_a_stray_control_character_joins_no_two_themes(separator):
    themes = ["café", "pirates and their ships", "space travel", "under the sea", "cats", "dogs"]
    assert texts(separator.join(themes).replace("cats", "cats\x1b")) == themes


def test_the_few_combining_marks_of_real_words_are_composed():
    assert texts("Vie\u0323\u0302t Nam") == ["Vi\u1ec7t Nam"]


def test_a_huge_cell_that_holds_no_theme_does_no_harm():
    assert texts("zoo" + " " * 200_000 + "\nfarm") == ["zoo", "farm"]
    assert texts("id,theme\n1,zoo\n" + "2" * 200_000 + ",farm") == ["zoo", "farm"]


def test_a_list_of_endless_repeats_is_refused():
    assert refusal("a," * 200_000).code == "pack_too_many"


def zipped(name):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, "zoo")
    return file.getvalue()


@pytest.mark.parametrize(
    ("pack", "kind"),
    [
        (zipped("word/document.xml"), "Word"),
        (b"%PDF-1.7\nzoo", "PDF"),
        (rb"{\rtf1\ansi zoo}", "RTF"),
        (b"<!DOCTYPE html><p>zoo", "HTML"),
        (bytes(range(256)), "?"),
    ],
    ids=range(5),
)
def test_another_format_is_refused_with_what_to_save_it_as(pack, kind):
    error = refusal(pack)
    assert (error.code, error.details) == ("pack_not_text", {"kind": kind})
    assert "plain text (.txt) or CSV" in error.message


@pytest.mark.parametrize("pack", ["", " \n,,\n---\n", "Theme,Also\n", "Theme,Also\n,sea"])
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


LANGUAGES = b"English;French\nsea;mer\nfarm;ferme"


def test_where_the_column_is_not_plain_the_refusal_lists_them():
    error = refusal(LANGUAGES)
    assert error.code == "pack_column"
    assert error.details == {
        "columns": "1. English: sea, farm\n2. French: mer, ferme",
        "grid": "1\t2\nEnglish\tFrench\nsea\tmer\nfarm\tferme",
    }
    assert refusal("a,b,c\nd,e,f\ng,h,i").details["columns"].startswith("1. a, d, g\n2. b")


@pytest.mark.parametrize(
    ("pack", "column", "themes"),
    [
        (LANGUAGES, "french", ["mer", "ferme"]),
        (LANGUAGES, "1", ["sea", "farm"]),
        (LANGUAGES, "all", ["sea", "mer", "farm", "ferme"]),
        (b"Animal,Home\notter,river", "Home", ["river"]),
        (b"theme,word\nsea,otter\nfarm,cow", "word", ["otter", "cow"]),
        (b"sea\tmer\nfarm\tferme", "2", ["mer", "ferme"]),
    ],
)
def test_the_host_may_choose_any_column(pack, column, themes):
    assert read_pack(pack, column) == [Theme(text) for text in themes]


@pytest.mark.parametrize("column", ["", "0", "3", "German"])
def test_a_column_that_is_not_there_is_asked_for_again(column):
    with pytest.raises(PackError, match=r"2\. French"):
        read_pack(b"Word,French\nsea,mer", column)


@pytest.mark.parametrize("pack", ['["zoo",]', '[{"a":' * 100_000], ids=["comma", "deep"])
def test_broken_json_is_refused(pack):
    assert refusal(pack).code == "pack_json"


def workbook(more_rows=b""):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(Path(__file__).with_name("workbook.xlsx")) as source,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy,
    ):
        for name in source.namelist():
            end = b"</sheetData>"
            copy.writestr(name, source.read(name).replace(end, more_rows + end))
    return file.getvalue()


def test_a_workbook_is_read_below_its_title_and_header():
    assert texts(workbook()) == ["otter", "camel", "lighthouse", "harbour"]


def test_markup_in_a_workbooks_cell_comes_off():
    row = '<row r="99"><c r="A99" t="inlineStr"><is><t>**the** &lt;i>sea&lt;/i></t></is></c></row>'
    assert texts(workbook(row.encode()))[-1] == "the sea"


def test_a_workbook_that_is_damaged_or_would_fill_the_memory_is_refused():
    far_cell = b'<row r="900000"><c r="CA900000"><v>1</v></c></row>'
    for pack in (workbook()[:-200], workbook(far_cell)):
        assert refusal(pack).code == "pack_workbook"


def test_the_reader_of_a_workbook_is_ended_when_it_takes_too_much_memory(monkeypatch):
    monkeypatch.setattr("droom.words.lists.workbook._MOST_MEMORY_BYTES", 1)
    assert refusal(workbook()).code == "pack_workbook"


def test_only_the_reader_of_a_workbook_imports_its_library():
    program = "import sys, droom.server.app, droom.words.lists.workbook; print(*sys.modules)"
    assert b"calamine" not in subprocess.check_output([sys.executable, "-c", program])


QUESTIONS = [
    "Something red, white and/or blue",
    '"To be" or not; that is what?',
    'The worst way to say "sorry", ever',
    "Name a film: any, or none - your choice",
    '"Never again, said ___',
    "What <your name> keeps in a bag:",
]


def saved_as_csv(rows, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize(
    "pack",
    [
        "\n".join(QUESTIONS),
        "Round one\n" + "".join(f"{n}. {it}\n" for n, it in enumerate(QUESTIONS, 1)),
        "".join(f"{n}\t{it}\n" for n, it in enumerate(QUESTIONS, 1)),
        saved_as_csv([[it] for it in ("Question", *QUESTIONS)], ","),
        saved_as_csv(enumerate(QUESTIONS), ","),
        saved_as_csv([("Nr", "Frage"), *enumerate(QUESTIONS)], ";"),
        json.dumps([{"text": it, "also": []} for it in QUESTIONS]),
    ],
    ids=range(7),
)
def test_a_question_keeps_its_commas_slashes_and_quotation_marks(pack):
    assert QuestionList().read(pack.encode(), {}) == [Theme(it) for it in QUESTIONS]


def test_a_list_of_lines_keeps_each_line_whole():
    pasted = "1. Cats, dogs; or fish?\n\n2. Finish this:\n3. cats, dogs; or fish?\n---".encode(
        "utf-16"
    )
    assert LineList().read(pasted, {}) == ["Cats, dogs; or fish?", "Finish this:"]
    assert LineList().read(b'["Why, oh why?"]', {}) == ["Why, oh why?"]
    with pytest.raises(PackError, match=r"Line 2 .* over 5 characters"):
        LineList(longest=5).read(b"Why?\nWhy not?", {})
    with pytest.raises(PackError, match="no themes"):
        LineList().read(b" \n", {})


def test_a_list_of_themes_takes_the_hosts_choice_of_column():
    assert ThemeList().read(b"cat,Katze\ndog,Hund", {"column": "2"}) == [
        Theme("Katze"),
        Theme("Hund"),
    ]


def test_a_terminals_colour_codes_are_no_part_of_a_theme():
    themes = [f"theme number {number}" for number in range(40)]
    assert texts("\x1b[32mbakery\x1b[0m\n" + "\n".join(themes)) == ["bakery", *themes]
