import pytest

from droom.engine import Refused
from droom.rooms.codes import is_decent, new_code
from droom.rooms.model.names import LONGEST_NAME, bot_name, clean_name, unique_name


@pytest.mark.parametrize(
    "name", ["Zoë", "李小龍", "محمد", "می\u200cخواهم", "👩\u200d🚀", "<b>'; --"]
)
def test_a_name_may_be_in_any_script(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Ann \t Lee\n", "Ann Lee"), ("Zoe\u0308", "Zoë"), ("\u202eAnn\x00\x1b", "Ann")],
)
def test_a_name_is_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "typed",
    ["", "  ", "\u200b", "\u3164", "\u0301", "x" * 25, "\u0301" * 9000 + "\u0316" * 9000],
    ids=range(7),
)
def test_a_name_must_be_visible_and_short(typed):
    with pytest.raises(Refused, match="name"):
        clean_name(typed)


def test_a_number_does_not_make_a_name_too_long():
    longest = "W" * LONGEST_NAME
    assert unique_name(longest, [longest]) == "W" * (LONGEST_NAME - 2) + " 2"


def test_a_hundred_bots_have_a_hundred_names():
    names = []
    for _ in range(100):
        names.append(bot_name(names))
    assert len(set(names)) == 100
    assert not any(name[-1].isdigit() for name in names[:10])


def test_codes_have_no_vowels_and_spell_no_insult():
    codes = [new_code() for _ in range(2000)]
    assert all(len(code) == 4 and not set(code) & set("AEIOUY") for code in codes)
    assert not any(map(is_decent, ["FCKR", "XKKK", "BTCH"]))
