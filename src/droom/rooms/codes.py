"""The four letters that name a room."""

import secrets

CODE_LETTERS = 4
# With no vowels a code spells no word; the list is of what still reads as one.
_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_BLOCKED = (
    *("BTCH", "CCK", "CNT", "DCK", "FCK", "FGT", "FGGT", "FKN", "KKK", "NGG", "NGR", "NSDP", "PSS"),
    *("SHT", "SLT", "STFD", "TWT", "WNK", "WTF", "XXX", "FDP", "NTM", "HDP", "HRNS", "PTN"),
)


def is_decent(code: str) -> bool:
    return not any(blocked in code for blocked in _BLOCKED)


def new_code() -> str:
    while True:
        code = "".join(secrets.choice(_LETTERS) for _ in range(CODE_LETTERS))
        if is_decent(code):
            return code


def is_code(text: str) -> bool:
    return len(text) == CODE_LETTERS and text.isascii() and text.isalpha()
