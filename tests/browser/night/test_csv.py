"""The results as a file for a spreadsheet."""

import codecs
import csv
import io

import pytest

from tests.browser.night.evenings import gather, open_results, play, table_of

AS_THEY_ARE = ["محمد", 'Zoë "Z"; Jr, 2', "Gus 2", "🦊"]
GUARDED = ["=1+1", "+49", "-x", "@SUM(A1)", "＝A1", "007", "TRUE", "May 2"]


@pytest.mark.parametrize(
    ("locale", "separator", "head"), [("en-GB", ",", "Points"), ("de-DE", ";", "Punkte")]
)
def test_a_name_stays_text_and_each_game_has_a_column(devices, server, locale, separator, head):
    ann, *_ = people = gather(server, AS_THEY_ARE + GUARDED)
    ann.do("add_person", name="Gran", partner=ann.update["member"])
    play(people, "vigil", moves=12)
    page = open_results(devices, server, ann.code, ann.token, locale=locale)
    with page.expect_download() as saved:
        page.get_by_role("button", name="(CSV)").click()
    assert saved.value.suggested_filename.endswith(".csv")
    data = saved.value.path().read_bytes()
    assert data.startswith(codecs.BOM_UTF8)
    heads, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)
    assert (heads[2], heads[5][-3:]) == (head, "(1)")
    assert rows == [
        [
            "'" * (row["name"] in GUARDED) + row["name"],
            *(str(row[key]) for key in ("place", "points", "wins", "games", "points")),
        ]
        for row in table_of(server, ann)
    ]
    assert len(rows) == 13
