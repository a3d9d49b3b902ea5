"""Free text in a simple game's moves."""

from functools import cache
from typing import Any, get_args

import msgspec

from droom.engine.step import Step
from droom.engine.text import clean_text


def typed(longest: int) -> msgspec.Meta:
    """Annotate a field of a move, as in `text: Annotated[str, typed(30)]`.

    The move is on offer with any text. The game gets the mark of a work, or "" for an empty text.
    """
    return msgspec.Meta(max_length=longest, extra={"typed": True})


def without_text(action: Any) -> Any:
    names = _typed_fields(action.__class__)
    return msgspec.structs.replace(action, **dict.fromkeys(names, "")) if names else action


def with_works(action: Any, seat: int, step: Step) -> Any:
    for name in _typed_fields(action.__class__):
        text = clean_text(getattr(action, name))
        mark = text and step.works.add(seat, "text", text)
        if step.roster[seat].bot:
            # A bot's words are the game's own, so the host need not read them.
            step.works.allow([mark])
        action = msgspec.structs.replace(action, **{name: mark})
    return action


@cache
def _typed_fields(action_type: type[msgspec.Struct]) -> list[str]:
    return [
        field.name
        for field in msgspec.structs.fields(action_type)
        if any(getattr(hint, "extra", None) == {"typed": True} for hint in get_args(field.type))
    ]
