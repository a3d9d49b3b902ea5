"""Turns a file into tables, whether it is text, JSON or a workbook."""

import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from droom.words.lists.columns import MOST_COLUMNS, Row, Table
from droom.words.lists.errors import MAX_ROWS, PackError

# What editors and spreadsheets save. Each further candidate spoils the guess for short lists.
_ENCODINGS = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 mac-roman cp850 koi8-r "
    "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp932 cp949 gb18030 big5hkscs"
)
_WORKBOOK = re.compile(rb"PK\x03\x04.*(xl/workbook|opendocument\.spread)|\xd0\xcf\x11\xe0", re.S)
_WORKBOOK_SECONDS = 10
_MARKUP = re.compile(
    r"(?P<RTF>{\\rtf)|(?P<HTML><(!doctype|html|meta|table)\b)|(?P<XML><\?xml)", re.I
)
_FENCE = re.compile(r"^```\w*\s*?$", re.MULTILINE)
_JSON = re.compile(r'\s*(//.*\s+)?(?P<json>(\[[\s\[]*["{]|\{\s*")(?s:.*))')


def read_tables(data: bytes, read_text: Callable[[str], Table]) -> list[Table]:
    if _WORKBOOK.match(data):
        return [Table(_rows(sheet)) for sheet in _sheets(data)]
    # Imported here because it is slow to import, and most servers never read a list.
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS.split(), max_bytes=len(data) + 1)
    if found["encoding"] is None:
        kind = str(found["mime_type"]).rpartition("/")[2].upper().replace("OCTET-STREAM", "?")
        raise PackError("not_text", kind="Word" if "WORD" in kind else kind)
    text = data.decode(found["encoding"], "replace")
    text = _FENCE.sub("", re.sub("\r{1,2}\n|[\r\v\f\x85\u2028\u2029]", "\n", text))
    if markup := _MARKUP.match(text.lstrip()):
        raise PackError("not_text", kind=str(markup.lastgroup))
    if "\ufffd" in text:
        raise PackError("encoding", line=text.partition("\ufffd")[0].count("\n") + 1)
    if not (json := _JSON.match(text)):
        return [read_text(text)]
    try:
        return [_json_table(msgspec.json.decode(json["json"]))]
    except (msgspec.DecodeError, RecursionError) as error:
        raise PackError("json", reason=str(error)) from None


def _sheets(data: bytes) -> list[list[list[Any]]]:
    program = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py"))]
    try:
        done = subprocess.run(
            program, input=data, capture_output=True, timeout=_WORKBOOK_SECONDS, check=True
        )
    except subprocess.SubprocessError:
        raise PackError("workbook") from None
    return msgspec.json.decode(done.stdout, type=list[list[list[Any]]])


def _json_table(items: Any) -> Table:
    """An array holds themes, rows or records. An object holds such arrays, or is a glossary."""
    if isinstance(items, dict):
        arrays = [value for value in items.values() if isinstance(value, list)]
        items = [item for array in arrays for item in array] or [*map(list, items.items())]
    keys = (key for item in items if isinstance(item, dict) for key in item)
    header = list(dict.fromkeys(keys))[:MOST_COLUMNS]
    rows = [[*map(it.get, header)] if isinstance(it, dict) else it for it in items[: MAX_ROWS + 1]]
    has_rows = any(isinstance(item, list) for item in items)
    rows = [row if isinstance(row, list) else [row] for row in rows]
    return Table(_rows(rows), None if has_rows else header)


def _rows(rows: list[list[Any]]) -> list[Row]:
    if len(rows) > MAX_ROWS:
        raise PackError("too_many")
    return [Row(line, [*map(_cell, cells)]) for line, cells in enumerate(rows, 1) if any(cells)]


def _cell(value: Any) -> str:
    if isinstance(value, list):
        return "\t".join(map(_cell, value))
    if isinstance(value, int | float):
        return str(value).removesuffix(".0")
    return value.strip() if isinstance(value, str) else ""
