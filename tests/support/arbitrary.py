"""Hypothesis strategies for messages that are nearly right."""

from functools import cache

from hypothesis import strategies as st
from msgspec import inspect

ODD_NUMBERS = [-1, -1001, 0, 10, 2**31, 2**53, 2**63, 10**30, 1.5]
ODD_TEXT = ["", "wild", "red", "red-7", "\x00", "<b>", "x" * 300, "../..", "\u202e"]

scalars = st.one_of(
    st.none(), st.booleans(), st.integers(0, 6), st.sampled_from(ODD_NUMBERS + ODD_TEXT)
)
any_json = st.recursive(
    scalars,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3)
    ),
    max_leaves=6,
)


@cache
def shaped_like(annotation):
    """JSON with the fields of a type, whose values may be out of range or of another type."""
    return _shaped(inspect.type_info(annotation))


def _shaped(info):
    match info:
        case inspect.Metadata():
            return _shaped(info.type)
        case inspect.UnionType():
            return st.one_of(*map(_shaped, info.types))
        case inspect.StructType():
            return _struct(info)
        case inspect.LiteralType():
            return st.sampled_from(info.values)
        case inspect.EnumType():
            return st.sampled_from([member.value for member in info.cls])
        case inspect.CollectionType():
            return st.lists(_shaped(info.item_type), max_size=6)
        case inspect.IntType():
            return st.integers(-1, 6) | st.integers(0, 31) | st.sampled_from(ODD_NUMBERS)
        case inspect.BoolType():
            return st.booleans()
        case inspect.StrType():
            return st.sampled_from(ODD_TEXT) | st.text(max_size=8)
    return any_json


def _struct(info):
    required = {info.tag_field: st.just(info.tag)} if info.tag_field else {}
    optional = {}
    for field in info.fields:
        right = _shaped(field.type)
        mostly_right = st.integers(0, 9).flatmap(
            lambda n, right=right: right if n < 9 else any_json
        )
        (required if field.required else optional)[field.encode_name] = mostly_right
    return st.fixed_dictionaries(required, optional=optional)
