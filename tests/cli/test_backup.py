import pytest
from click.testing import CliRunner

from droom.cli import main


def backup(source, target):
    return CliRunner().invoke(main, ["backup", str(target), "--database", str(source)])


def test_a_backup_of_a_live_file_can_be_served(start_server, tmp_path):
    live = start_server()
    ann, _ = live.party("drumbl")
    copy = tmp_path / "copy.sqlite3"
    assert "Saved 1 room " in backup(live.database, copy).stdout
    ann.do("end")
    assert len(start_server(database=copy).connect(ann.code, ann.token).view["hand"]) == 7
    assert copy.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("missing", "copy", "does not exist"),
        ("notes", "copy", "not a database"),
        ("notes", "notes", "exists already"),
        ("notes", "nowhere/copy", "nowhere"),
    ],
)
def test_a_failed_backup_names_its_cause_and_leaves_nothing(tmp_path, source, target, cause):
    (tmp_path / "notes").write_text("Buy milk. " * 100)
    result = backup(tmp_path / source, tmp_path / target)
    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["notes"]


def test_postgresql_is_left_to_its_own_tool(tmp_path):
    assert "pg_dump" in backup("postgresql://droom@localhost/droom", tmp_path / "copy").stderr
