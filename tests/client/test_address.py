import pytest

from droom.client.address import read_link
from droom.engine import Refused


@pytest.mark.parametrize(
    ("link", "api"),
    [
        ("http://party.test:8000/KQTM", "http://party.test:8000/api/rooms/KQTM"),
        (" http://party.test/kqtm/ ", "http://party.test/api/rooms/KQTM"),
        ("https://party.test/play/here/KQTM", "https://party.test/play/here/api/rooms/KQTM"),
        ("http://party.test/play/KQTM/tv", "http://party.test/play/api/rooms/KQTM"),
        ("http://[::1]:8000/KQTM?from=chat#top", "http://[::1]:8000/api/rooms/KQTM"),
    ],
)
def test_a_link_leads_to_its_rooms_routes(link, api):
    assert read_link(link).api == api


@pytest.mark.parametrize(
    "link",
    [
        "",
        "KQTM",
        "party.test/KQTM",
        "ftp://party.test/KQTM",
        "http://home",
        "http://a:b/KQTM",
        "http://a/KQTMX",
        "http://[/KQTM",
    ],
)
def test_what_is_not_a_rooms_link_is_refused_by_name(link):
    with pytest.raises(Refused) as caught:
        read_link(link)
    assert caught.value.code == "bad_link"
    assert repr(link) in caught.value.message
