"""Free text in a simple game's moves."""

from functools import cache
from typing import Any, get_args

import msgspec

from droom.engine.messages import Tagged
from droom.engine.step import Step
from droom.engine.text import clean_text


def typed(longest: int) -> msgspec.Meta:
    """Annotate a field of a move, as in `text: Annotated[str, typed(30)]`.

    The move is on offer with any text. The game gets the mark of a work, or "" for an empty text.
    """
    return msgspec.Meta(max_length=longest, extra={"typed": True})


class Draftable(Tagged, kw_only=True, omit_defaults=True):
    """The base of a move with one `typed` field, which a page can save while it is being typed.

    A draft is no move yet. If time runs out, its text goes into the out-of-time move.
    """

    draft: bool = False


def is_draft(action: Any) -> bool:
    return isinstance(action, Draftable) and action.draft


def without_text(action: Any) -> Any:
    blanks: dict[str, Any] = dict.fromkeys(_typed_fields(action.__class__), "")
    if is_draft(action):
        blanks["draft"] = False
    return msgspec.structs.replace(action, **blanks) if blanks else action


def with_works(action: Any, seat: int, step: Step, drafted: str = "") -> Any:
    """The move with a mark for each text. `drafted` is a draft's mark, whose text it then takes."""
    left = drafted and isinstance(action, Draftable) and step.works.read(drafted)
    for name in _typed_fields(action.__class__):
        text = left or clean_text(getattr(action, name))
        mark = text and step.works.add(seat, "text", text)
        if step.roster[seat].bot and not left:
            # A bot's words are the game's own, so the host need not read them.
            step.works.allow([mark])
        action = msgspec.structs.replace(action, **{name: mark})
    return action


def keep_draft(action: Any, seat: int, step: Step) -> str:
    [name] = _typed_fields(action.__class__)
    text = clean_text(getattr(action, name))
    return text and step.works.add(seat, "draft", text)


@cache
def _typed_fields(action_type: type[msgspec.Struct]) -> list[str]:
    return [
        field.name
        for field in msgspec.structs.fields(action_type)
        if any(getattr(hint, "extra", None) == {"typed": True} for hint in get_args(field.type))
    ]
