import pytest

from droom.engine import clean_text, text_key
from droom.engine.text import shorten

FAMILY = "👨\u200d👩\u200d👧"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Host\u200b", "Host"),
        ("Ho\u200dst\ufe0f", "Host"),
        ("\u202eDarts", "Darts"),
        ("A\u2066n\u200fn\u00ad\U000e0041", "Ann"),
        (" Ann\n\t\x00\u2800Lee\u00a0", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("x" + "\u0301" * 100_000, "x" + "\u0301" * 8),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_what_hides_or_turns_text_round_is_taken_out(typed, shown):
    assert clean_text(typed) == shown


@pytest.mark.parametrize("typed", ["", " ", "\u200b", "\u3164\u200d", "\u2800", "\u0301", "\ufffc"])
def test_text_of_which_nothing_shows_is_empty(typed):
    assert clean_text(typed) == ""


@pytest.mark.parametrize(
    "name",
    [FAMILY, SCOTLAND, "❤\ufe0f", "1\ufe0f\u20e3", "علی\u200cرضا", "क्\u200dषमा", "അവന്\u200d"],
)
def test_emoji_persian_and_indic_names_stay_whole(name):
    assert clean_text(name) == name


def test_texts_that_read_alike_have_one_key():
    assert len({text_key(text) for text in ("Zoë", "ZOE\u0308", "Ｚoë\u200d", " zoë\u200b")}) == 1
    assert text_key("Zoe") != text_key("Zoë")


def test_shortening_never_cuts_through_an_emoji():
    assert [shorten("a" + FAMILY, longest) for longest in (1, 5, 6)] == ["a", "a", "a" + FAMILY]
