from droom.rooms.codes import is_decent, new_code


def test_codes_have_no_vowels_and_spell_no_insult():
    codes = [new_code() for _ in range(2000)]
    assert all(len(code) == 4 and not set(code) & set("AEIOUY") for code in codes)
    assert not any(map(is_decent, ["FCKR", "XKKK", "BTCH"]))
