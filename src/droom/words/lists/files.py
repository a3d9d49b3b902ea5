"""Turns a file into grids, whether it is text, JSON or a workbook."""

import re
from collections.abc import Callable
from typing import Any

import msgspec
from click import unstyle

from droom.words.lists.errors import MAX_PACK_BYTES, MAX_ROWS, PackError
from droom.words.lists.header import MOST_HEADINGS, names_themes
from droom.words.lists.markup import unmarked, without_markup
from droom.words.lists.rows import LeftOut, Row, joined
from droom.words.lists.text import read_text
from droom.words.lists.workbook import read_sheets

# What editors and spreadsheets save. Each further candidate spoils the guess for short lists.
_ENCODINGS = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 mac-roman cp850 koi8-r "
    "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp932 cp949 gb18030 big5hkscs"
)
_WORKBOOK = re.compile(rb"PK\x03\x04.*(xl/workbook|opendocument\.spread)|\xd0\xcf\x11\xe0", re.S)
_PAGE = re.compile(r"(?i)(?P<RTF>{\\rtf)|(?P<HTML><(!doctype|html|meta|table)\b)|(?P<XML><\?xml)")
_JSON = re.compile(r'\s*+((//|```).*+\s++)?(?P<json>(\[[\s\[]*+["{]|\{\s*")(?s:.*))')


def read_grids(data: bytes, left: list[LeftOut], **how: bool) -> tuple[list[list[Row]], str]:
    """Return the filled rows of each sheet that is part of the list, and any guessed code page."""
    if len(data) > MAX_PACK_BYTES:
        raise PackError("too_big", limit_mb=MAX_PACK_BYTES // 2**20)
    if _WORKBOOK.match(data):
        sheets = [unmarked(_rows(sheet, without_markup)) for sheet in read_sheets(data) or ()]
        if not sheets:
            raise PackError("workbook")
        taken = [*filter(names_themes, sheets)] or [max(sheets, key=len)]
        notes = (row for rows in sheets if rows not in taken for row in rows)
        left += [LeftOut(line, joined(cells), "other") for line, cells in notes]
        return taken, ""
    # Imported here because it is slow to import, and most servers never read a list.
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS.split(), max_bytes=len(data) + 1)
    if (encoding := found["encoding"]) is None:
        kind = str(found["mime_type"]).rpartition("/")[2].upper().replace("OCTET-STREAM", "?")
        raise PackError("not_text", kind="Word" if "WORD" in kind else kind)
    rows = _text_rows(data.decode(encoding, "replace"), left, **how)
    return [rows], "" if encoding.lower().startswith(("ascii", "utf")) else encoding


def _text_rows(text: str, left: list[LeftOut], **how: bool) -> list[Row]:
    text = "\n".join(text.replace("\r\r", "\r").splitlines())
    if page := _PAGE.match(text.lstrip()):
        raise PackError("not_text", kind=str(page.lastgroup))
    if "\ufffd" in text:
        raise PackError("encoding", line=text.partition("\ufffd")[0].count("\n") + 1)
    if json := _JSON.match(text):
        try:
            return _json_rows(msgspec.json.decode(json["json"].rstrip("`\n ")), left)
        except (msgspec.DecodeError, RecursionError) as error:
            raise PackError("json", reason=str(error)) from None
    if len(re.findall(r"[^\s,;].*", text)) > MAX_ROWS:
        raise PackError("too_many")
    return read_text(unstyle(text), left, **how)


def _json_rows(items: Any, left: list[LeftOut]) -> list[Row]:
    """An array holds themes, rows or records. An object holds such arrays, or is a glossary."""
    if isinstance(items, dict):
        inner = {key: value for key, value in items.items() if isinstance(value, dict | list)}
        arrays = [value for value in inner.values() if isinstance(value, list)]
        if len(inner) != 1 and not 0 < len(arrays) <= MOST_HEADINGS:
            return [Row(0, []), *_rows([*map(list, items.items())])]
        left += [LeftOut(1, value, "heading") for value in items.values() if isinstance(value, str)]
        records = [item for array in arrays for item in array if isinstance(item, dict | list)]
        return _json_rows(records or [inner] if arrays else inner.popitem()[1], left)
    keys = [*dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)]
    del keys[MOST_HEADINGS:], items[MAX_ROWS + 1 :]
    rows = [[*map(item.get, keys)] if isinstance(item, dict) else item for item in items]
    header = [] if any(isinstance(item, list) for item in items) else [Row(0, keys)]
    return header + _rows([row if isinstance(row, list) else [row] for row in rows])


def _rows(rows: list[list[Any]], tidy: Callable[[str], str] = str) -> list[Row]:
    if len(rows) > MAX_ROWS:
        raise PackError("too_many")
    filled = [(line, row) for line, row in enumerate(rows, 1) if any(row)]
    return [Row(line, [tidy(_cell(value)) for value in row]) for line, row in filled]


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return "\v".join(map(_cell, value))
    if isinstance(value, int | float):
        return str(value).removesuffix(".0")
    return value.strip() if isinstance(value, str) else ""
