"""A game's options: one typed struct, from which the lobby builds its form."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import msgspec

from droom.engine.refusal import Refused


class Options(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The base of every game's options. Each field needs a default.

    `__post_init__` may raise `ValueError` or `Refused` for a combination that cannot be played.
    """


OptionsT = TypeVar("OptionsT", bound=Options)


def option(
    *,
    low: int | None = None,
    high: int | None = None,
    choices: Sequence[int | None] = (),
    group: str | None = None,
    only_if: Mapping[str, Sequence[object]] | None = None,
    pace: tuple[object, object] | None = None,
    on_opening: bool = False,
) -> msgspec.Meta:
    """Annotate an option, as in `turns: Annotated[int, option(low=1, high=8)] = 4`.

    The lobby offers `choices`, though any number from `low` to `high` is accepted. Leave it two or
    three options to show, and fold the rest away under the heading of a `group`. The shell words
    the group "more" itself, leaves "custom" to the game's own lobby panel, and puts "upload" under
    the host's list while there is one.

    `pace` gives the values for Quick and for Relaxed; Normal is the default. One row then sets all
    the options that have a pace, and they fold into "more".
    An option that is `on_opening` is also asked when a room is opened.
    `only_if` hides the option unless other options have one of the given values.
    """
    hints = {
        "choices": list(choices),
        "group": group or (pace and "more"),
        "only_if": only_if,
        "pace": list(pace or ()),
        "on_opening": on_opening,
    }
    return msgspec.Meta(
        ge=low, le=high, extra_json_schema={key: hint for key, hint in hints.items() if hint}
    )


def read_options(options_type: type[OptionsT], given: Mapping[str, Any]) -> OptionsT:
    """Check options that came from outside, and fill in the defaults."""
    try:
        return msgspec.convert(given, options_type, str_keys=True)
    except msgspec.ValidationError as error:
        reason = str(error).replace("`$.", "`")
        raise Refused("bad_options", f"Those options do not work: {reason}.") from None


def describe_options(options_type: type[Options]) -> dict[str, Any]:
    """The options as a JSON Schema."""
    _, definitions = msgspec.json.schema_components([options_type])
    schema = definitions.pop(options_type.__name__)
    return {**schema, "$defs": definitions} if definitions else schema
