from droom.engine import Sheets


def test_undo_takes_back_appends_and_drops_to_a_given_point():
    sheets = Sheets()
    sheets.append("a", 1)
    sheets.keep()
    sheets.append("a", 22)
    sheets.drop("a")
    sheets.append("b", 333)
    sheets.undo(to=1)
    assert (sheets.ids(), sheets.read("a", int), sheets.total_bytes) == (["a"], [1, 22], 3)
    sheets.undo()
    assert (sheets.read("a", int), sheets.keep()) == ([1], [])
