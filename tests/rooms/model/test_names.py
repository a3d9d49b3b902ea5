from itertools import islice

import pytest

from droom.engine import Refused
from droom.rooms.model.members import NoDevice, Person
from droom.rooms.model.names import LONGEST_NAME, Names, clean_name
from droom.rooms.model.state import State


@pytest.mark.parametrize(
    "name", ["Zoë", "李小龍", "محمد", "می\u200cخواهم", "👩\u200d🚀", "<b>'; --"]
)
def test_a_name_may_be_in_any_script(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Ann \t Lee\n", "Ann Lee"), ("Zoe\u0308", "Zoë"), ("\u202eAnn\x00\x1b", "Ann")],
)
def test_a_name_is_tidied(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "typed",
    ["", "  ", "\u200b", "\u3164", "\u0301", "x" * 25, "\u0301" * 9000 + "\u0316" * 9000],
    ids=range(7),
)
def test_a_name_must_be_visible_and_short(typed):
    with pytest.raises(Refused, match="name"):
        clean_name(typed)


def test_a_number_does_not_make_a_name_too_long():
    state, longest = State(b"", "drumbl"), "W" * LONGEST_NAME
    state.members = [Person(number, None, NoDevice()) for number in (1, 2)]
    names = Names(state)
    given = [names.set(person, longest).text for person in state.people]
    assert given == [longest, "W" * (LONGEST_NAME - 2) + " 2"]


def test_a_hundred_bots_have_a_hundred_names():
    names = list(islice(Names(State(b"", "drumbl")).for_bots(), 100))
    assert len(set(names)) == 100
    assert not any(name[-1].isdigit() for name in names[:10])


async def test_a_second_ann_is_told_apart_and_may_rename(world):
    _, other = await world.party(names=["Ann", "ann"])
    assert other.listed("name") == ["Ann", "ann 2"]
    await other.do("rename", name="Анна")
    assert other.listed("name") == ["Ann", "Анна"]


async def test_an_invisible_character_makes_no_second_host(world):
    _, twin = await world.party(names=["Host", "Host\u200b"])
    assert twin.listed("name") == ["Host", "Host 2"]


async def test_a_person_who_rejoined_gets_their_name_back_once_it_is_free(world):
    ann, bo, _ = await world.party(names=["Ann", "Bo", "Cy"], start=True)
    await bo.do("leave")
    await world.join("Bo")
    assert ann.listed("name") == ["Ann", "Bo", "Cy", "Bo 2"]
    await ann.do("end")
    assert ann.listed("name") == ["Ann", "Cy", "Bo"]
