"""Reads a workbook in a process of its own, since kilobytes can describe gigabytes of cells."""

import io
import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any

_MOST_MEMORY_BYTES, _MOST_JSON_BYTES, _MOST_SECONDS = 256 * 2**20, 4 * 2**20, 10


def read_sheets(data: bytes) -> list[list[list[Any]]] | None:
    """Return the rows of each visible sheet, or None if the workbook is damaged or too large."""
    import psutil

    program, pipe = [sys.executable, "-P", __file__], subprocess.PIPE
    child = subprocess.Popen(program, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
    with child, ThreadPoolExecutor(1) as pool:
        # On Windows `child` may be only a launcher, so the reader says which process it is.
        pid = int((child.stdout and child.stdout.readline()) or child.pid)
        answer, end = pool.submit(child.communicate, data), time.monotonic() + _MOST_SECONDS
        # Only Linux enforces a limit on memory that a process sets itself.
        with suppress(psutil.NoSuchProcess):
            reader = psutil.Process(pid)
            while not wait([answer], timeout=0.005).done:
                if reader.memory_info().rss > _MOST_MEMORY_BYTES or time.monotonic() > end:
                    reader.kill()
    return None if child.returncode else json.loads(answer.result()[0])


if __name__ == "__main__":
    print(os.getpid(), flush=True)
    from python_calamine import SheetVisibleEnum, load_workbook

    book = load_workbook(io.BytesIO(sys.stdin.buffer.read()))
    visible = SheetVisibleEnum.Visible
    names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == visible]
    sheets = [book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names]
    text = json.dumps(sheets, default=str, ensure_ascii=False).encode()
    sys.stdout.buffer.write(text if len(text) <= _MOST_JSON_BYTES else b"null")
