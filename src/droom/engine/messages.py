"""The shape shared by actions, events and socket messages."""

import re

from msgspec import Struct


def _snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Tagged(Struct, tag_field="type", tag=_snake_case):
    """A struct whose JSON names its class: `class AddBot(Tagged)` is `{"type": "add_bot"}`."""
