"""What members are called."""

from collections.abc import Iterable, Iterator
from itertools import count

from droom.engine import Refused, clean_text, text_key, unique_name
from droom.rooms.model.members import BotMember, Name, Person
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


def set_name(state: State, person: Person, wanted: str) -> Name:
    name = person.name = person.name or Name("")
    text = unique_name(wanted, _taken(state, person), LONGEST_NAME)
    name.edits += text != name.text
    name.text, name.wanted = text, None if text == wanted else wanted
    return name


def hold(state: State, person: Person) -> None:
    """Have the others see a given name, until the host passes the real one."""
    if person.name:
        person.name.given = given(state, person)


def given(state: State, person: Person) -> str:
    if person.name and person.name.given:
        return person.name.given
    return unique_name(given_name(person.id, state.language), _taken(state, person), LONGEST_NAME)


def bot_names(state: State) -> Iterator[str]:
    taken = set(map(text_key, _taken(state, None)))
    numbered = (f"{name} {n}" if n > 1 else name for n in count(1) for name in _BOT_NAMES)
    return (name for name in numbered if text_key(name) not in taken)


def _taken(state: State, but: Person | None) -> Iterable[str]:
    """Those who left keep theirs while they are in the results, so no two rows have one name."""
    for member in state.members:
        if isinstance(member, BotMember):
            yield member.public_name
        elif member.name and member is not but:
            yield from {member.name.text, member.public_name}
