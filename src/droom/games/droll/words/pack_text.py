"""Turns the bytes of a pack into text, whatever saved them."""

import codecs
import re
import unicodedata
from collections import Counter
from contextlib import suppress

from droom.games.droll.words.pack_error import bad_encoding, not_text

_FORMATS = {
    rb"PK\x03\x04.*?xl/": "Excel",
    rb"PK\x03\x04.*?word/": "Word",
    rb"PK\x03\x04.*?opendocument": "OpenDocument",
    rb"PK\x03\x04.*?\.iwa": "iWork",
    rb"PK\x03\x04": "ZIP",
    rb"\x1f\x8b": "gzip",
    rb"\xd0\xcf\x11\xe0": "Microsoft Office",
    rb"%PDF-": "PDF",
    rb"\{\\rtf": "RTF",
    rb"\x89PNG": "PNG",
    rb"\xff\xd8\xff": "JPEG",
    rb"GIF8[79]a": "GIF",
}
_MARKUP = {
    r"\s*<(!doctype|html|meta|table)\b": "HTML",
    r"\s*<\?xml": "XML",
    r'\s*(\[\s*["{]|\{\s*")': "JSON",
}
# UTF-32's little-endian mark begins with UTF-16's, so it goes first.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_WESTERN = ("àâçéèêëîïôœùûü", "äöüß", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòù", "åäöæøé", "áðéíóúýþæö")
# The accented letters of each language that a code page serves. A tie goes to the first page.
_LATIN_PAGES = {
    "cp1252": _WESTERN,
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "iso8859_15": _WESTERN,
    "cp1250": ("áčďéěíňóřšťúůýž", "ąćęłńóśźż", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "iso8859_2": ("áčďéěíňóřšťúůýž", "ąćęłńóśźż"),
    "cp1254": ("çğıöşüi̇",),
}
_OTHER_PAGES = ["cp1251", "koi8_r", "cp1253", "cp1255", "cp1256", "cp932", "gbk", "big5", "cp949"]
_SAMPLE_BYTES = 20_000
_SHARE_OF_CONTROLS_IN_BINARY = 0.05
# Unicode's own bound for text that is safe to normalise: sorting more takes quadratic time.
_MOST_MARKS_IN_A_ROW = 30
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")
_LINE_BREAK = re.compile("\r{1,2}\n|[\r\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_TYPOGRAPHY = re.compile(r"(?<=\w)[’´](?=\w)|(?<!\w)[“„‘«¿¡•·–—€£]|[”“’»…–—®™°!€](?!\w)|\xa0")
_MISPLACED_CAPITAL = re.compile(r"(?<=[a-z])[^\W\x00-\x7f]|[^\W\x00-\x7f](?=[A-Z]{2})")


def decode(data: bytes) -> str:
    """Return a pack's text, with plain line breaks and no invisible characters.

    Raises PackError if it is not plain text, or if its encoding is broken or unknown.
    """
    for signature, kind in _FORMATS.items():
        if re.match(signature, data, re.DOTALL):
            raise not_text(kind)
    # MS-DOS programs end a file with Ctrl-Z.
    text = _INVISIBLE.sub("", _characters(data).rstrip("\x1a\x00"))
    text, controls = _CONTROL.subn("\ufffd", text)
    if controls > len(text) * _SHARE_OF_CONTROLS_IN_BINARY:
        raise not_text("?")
    for opening, kind in _MARKUP.items():
        if re.match(opening, text, re.IGNORECASE):
            raise not_text(kind)
    text = _LINE_BREAK.sub("\n", text)
    if "\ufffd" in text:
        raise bad_encoding(text.partition("\ufffd")[0])
    _refuse_heaped_marks(text)
    return unicodedata.normalize("NFC", text)


def _refuse_heaped_marks(text: str) -> None:
    """Refuse a run of combining marks, or of characters that turn into them, that no word has."""
    accent = "\u0301"
    marks = {
        ord(char): accent
        for char in set(text)
        if unicodedata.combining(unicodedata.normalize("NFKD", char)[0])
    }
    before, heap, _ = text.translate(marks).partition(accent * (_MOST_MARKS_IN_A_ROW + 1))
    if heap:
        raise bad_encoding(before)


def _characters(data: bytes) -> str:
    """Decode `data`, leaving U+FFFD where it is damaged."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return _undo_double_encoding(data.decode(encoding, "replace"))
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 10:
        # Without a mark, UTF-16 shows in the empty half of every plain character.
        return data.decode("utf-16-le" if odd > even else "utf-16-be", "replace")
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    intact = len(text) - len(text.encode("ascii", "ignore")) - damaged
    if not damaged or intact >= damaged:
        return _undo_double_encoding(text)
    if re.search(rb"[\x00-\x08\x0e-\x19]", data):
        raise not_text("?")
    accented_lines = b"\n".join(line for line in data.splitlines() if not line.isascii())
    page = _code_page(accented_lines[:_SAMPLE_BYTES])
    return data.decode(page, "replace") if page else text


def _undo_double_encoding(text: str) -> str:
    """Mend "cafÃ©", which Excel makes by opening UTF-8 as Windows text and saving it again."""
    with suppress(UnicodeError):
        return text.removeprefix("\ufeff").encode("cp1252").decode("utf-8")
    return text


def _code_page(sample: bytes) -> str | None:
    """Name the old encoding in which `sample` reads best, or None if it reads well in none.

    charset-normalizer needs more text than a short list has to tell Latin code pages apart, so
    it is asked only about other scripts.
    """
    accented = sum(byte > 0x7F for byte in sample)
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{4,}", sample)))
    if in_runs < accented / 2:
        oddities = {page: _oddities(sample, page) for page in _LATIN_PAGES}
        best = min(oddities, key=oddities.__getitem__)
        if oddities[best] <= accented:
            return best
    # Imported here because it is slow to import and few packs need it.
    import charset_normalizer

    match = charset_normalizer.from_bytes(sample, cp_isolation=_OTHER_PAGES).best()
    return match.encoding if match else None


def _oddities(sample: bytes, page: str) -> int:
    """Score how unlike writing `sample` looks in a code page."""
    text = _TYPOGRAPHY.sub(" ", sample.decode(page, "replace"))
    counts = Counter(char for char in text.lower() if not char.isascii())
    alphabets = _LATIN_PAGES[page]
    unknown = sum(n for char, n in counts.items() if char not in "".join(alphabets))
    borrowed = min(sum(n for char, n in counts.items() if char not in own) for own in alphabets)
    capitals = sum(
        found.group().isupper() == text[found.start() - 1].islower()
        for found in _MISPLACED_CAPITAL.finditer(text)
    )
    return borrowed + 2 * (unknown + capitals)
