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
) -> msgspec.Meta:
    """Annotate an option, as in `turns: Annotated[int, option(low=1, high=8)] = 4`.

    The lobby offers `choices`, though any number from `low` to `high` is accepted. Options with a
    `group` fold away under that heading; the group "custom" is left to the game's own lobby panel,
    and the group "upload" stands under the host's list while there is one.
    `only_if` hides the option unless other options have one of the given values.
    """
    hints = {"choices": list(choices), "group": group, "only_if": only_if}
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
