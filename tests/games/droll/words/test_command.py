from click.testing import CliRunner

from droom.games.droll.words.command import pack


def test_themes_are_printed_one_a_line_with_other_answers_after_tabs(tmp_path):
    file = tmp_path / "themes.csv"
    file.write_bytes("Theme;Also\r\nfête;party, fair\r\nzoo;\r\n".encode("cp1252"))
    result = CliRunner().invoke(pack, [str(file)])
    assert (result.exit_code, result.stdout) == (0, "fête\tparty\tfair\nzoo\n")


def test_a_refusal_goes_to_standard_error():
    result = CliRunner().invoke(pack, ["-"], input=b"%PDF-1.7")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "PDF" in result.stderr
