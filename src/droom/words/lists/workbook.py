"""A program that turns a workbook on standard input into JSON: the rows of each visible sheet.

A few kilobytes can describe gigabytes of cells, so it runs as a process that is free to fail.
"""

import io
import json
import sys
import zipfile

from python_calamine import SheetVisibleEnum, load_workbook

_MOST_UNPACKED_BYTES = 20 * 2**20
_MOST_MEMORY_BYTES = 512 * 2**20
_MOST_JSON_LETTERS = 4 * 2**20


def main() -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY_BYTES, _MOST_MEMORY_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    file = io.BytesIO(sys.stdin.buffer.read())
    parts = zipfile.ZipFile(file).infolist() if zipfile.is_zipfile(file) else []
    if sum(part.file_size for part in parts) > _MOST_UNPACKED_BYTES:
        sys.exit("It unpacks to too many bytes.")
    file.seek(0)
    book = load_workbook(file)
    names = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
    sheets = [book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names]
    text = json.dumps(sheets, default=str, ensure_ascii=False, allow_nan=False)
    if len(text) > _MOST_JSON_LETTERS:
        sys.exit("It has too many cells.")
    sys.stdout.buffer.write(text.encode())


if __name__ == "__main__":
    main()
