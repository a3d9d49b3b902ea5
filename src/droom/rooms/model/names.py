"""What members are called."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count

from droom.engine import Refused, clean_text, text_key
from droom.engine.text import numbered
from droom.rooms.model.members import BotMember, Member, Name, Person
from droom.rooms.model.state import State
from droom.words.languages import given_name

LONGEST_NAME = 24

_BOT_NAMES = ("Pip", "Momo", "Ziggy", "Bongo", "Tofu", "Nacho", "Kiwi", "Dot", "Banjo", "Mango")


def clean_name(typed: str) -> str:
    name = clean_text(typed)
    if not name:
        raise Refused("name_empty", "Type a name.")
    if len(name) > LONGEST_NAME:
        message = f"A name can have at most {LONGEST_NAME} characters."
        raise Refused("name_too_long", message, limit=LONGEST_NAME)
    return name


class Names:
    """Gives out names. Those who left keep theirs, so no two rows of the results have one."""

    def __init__(self, state: State) -> None:
        self._language = state.language
        self._taken = Counter(key for member in state.members for key in _keys(member))

    def is_free(self, text: str) -> bool:
        return self._taken[text_key(text)] <= 0

    def set(self, person: Person, wanted: str) -> Name:
        with self._changing(person) as name:
            text = self._unique(wanted)
            name.edits += text != name.text
            name.text, name.wanted = text, None if text == wanted else wanted
            return name

    def hold(self, person: Person) -> str:
        """Have the others see a given name, until the host passes the real one."""
        with self._changing(person) as name:
            name.given = name.given or self._unique(given_name(person.id, self._language))
            return name.given

    def for_bots(self) -> Iterator[str]:
        rounds = (f"{name} {n}" if n > 1 else name for n in count(1) for name in _BOT_NAMES)
        return filter(self.is_free, rounds)

    def _unique(self, wanted: str) -> str:
        return next(filter(self.is_free, numbered(wanted, LONGEST_NAME)))

    @contextmanager
    def _changing(self, person: Person) -> Iterator[Name]:
        self._taken.subtract(_keys(person))
        person.name = person.name or Name("")
        yield person.name
        self._taken.update(_keys(person))


def _keys(member: Member) -> Iterable[str]:
    if isinstance(member, BotMember):
        return [text_key(member.public_name)]
    return map(text_key, {member.name.text, member.public_name} if member.name else ())
