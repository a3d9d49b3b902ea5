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


def test_a_game_of_teams_has_a_column_for_each_persons_team(devices, server):
    ann, *_ = people = gather(server, ["Ann", "Bo", "Cy", "Di"])
    options = {"teams": 2, "team_names": ["Sales", "=IT"], "games": ["vigil"], "rounds": 1}
    play(people, "droo", {**options, "all_hands": True})
    play(people, "vigil", moves=4)
    page = open_results(devices, server, ann.code, ann.token, locale="en-GB")
    with page.expect_download() as saved:
        page.get_by_role("button", name="(CSV)").click()
    heads, *rows = csv.reader(io.StringIO(saved.value.path().read_text("utf-8-sig")))
    assert heads[5:] == ["Droo (1)", "Droo (1) Team", "Vigil (2)"]
    teams = {row[0]: row[6] for row in rows}
    assert teams == {"Ann": "Sales", "Bo": "'=IT", "Cy": "Sales", "Di": "'=IT"}
