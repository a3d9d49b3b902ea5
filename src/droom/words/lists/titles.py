"""Finds the lines of a text that are no part of its list."""

import re

from droom.words.languages import heading_pattern
from droom.words.lists.markup import MARKER
from droom.words.lists.rows import Lines

# A code fence, a flashcard file's setting, or Excel's hint at the separator.
_SETTING = re.compile(r'```|#[a-z ]+:|"?sep=')
_YAML_LIST = re.compile(r"(?m)^(words|themes):(\n +- .*)+")
_TITLE = re.compile(rf"(?i)[^,;\t]{{,99}}\b({heading_pattern('title')})\b[^,;\t]{{,99}}[,;\t]*")


def lines_of_the_format(text: str, lines: Lines, markdown_headings: set[int]) -> set[int]:
    """In YAML, all but its list of words. In other text, settings and Markdown's headings."""
    if yaml := _YAML_LIST.search(text):
        key_line = text.count("\n", 0, yaml.start()) + 1
        last_line = key_line + yaml[0].count("\n")
        return {number for number in lines if not key_line < number <= last_line}
    settings = {number for number, line in lines.items() if _SETTING.match(line)}
    return settings | markdown_headings


def title_lines(lines: Lines, *, is_prose: bool) -> set[int]:
    """In a marked list, the unmarked lines. Else a title, and each line that ends in a colon."""
    plain = {number for number, line in lines.items() if not MARKER.match(line)}
    if len(plain) < len(lines) / 2 and _is_marked_to_the_end(lines):
        return plain
    if is_prose:
        return set()
    before_a_group = {number for number, line in lines.items() if line.endswith(":")}
    return before_a_group | _opening_title(lines)


def _is_marked_to_the_end(lines: Lines) -> bool:
    """Only a closing sentence may follow. A plain item there shows that marks were left off."""
    last = lines[max(lines)]
    return bool(MARKER.match(last)) or last.endswith((".", "!", "?"))


def _opening_title(lines: Lines) -> set[int]:
    """The first of several lines is a title if it says so, as "Our themes" does."""
    if len(lines) < 2:
        return set()
    first = min(lines)
    return {first} if _TITLE.fullmatch(lines[first]) else set()
