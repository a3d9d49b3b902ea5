import asyncio
from contextlib import ExitStack

import aiohttp
import pytest

from droom.engine import Refused
from droom.protocol.http import NewRoom
from droom.server import limits
from droom.server.app import serving
from droom.server.limits import Limits, Rate
from droom.server.settings import Settings
from droom.store import Usage


@pytest.fixture
def clock():
    return [0.0]


@pytest.fixture
def limiter(clock):
    return Limits(rates=True, clock=lambda: clock[0])


def test_a_rate_allows_a_burst_and_then_a_trickle_for_each_address(limiter, clock):
    rate = Rate(burst=3, per_second=0.5, what="things")
    for _ in range(3):
        limiter.spend("a", rate)
    with pytest.raises(Refused, match="Too many things"):
        limiter.spend("a", rate)
    limiter.spend("b", rate)
    clock[0] += 2
    limiter.spend("a", rate)


def test_a_volley_of_guesses_counts_before_any_is_answered(limiter):
    with ExitStack() as unanswered:
        for _ in range(200):
            unanswered.enter_context(limiter.trying_code("a", "SAME"))
        for number in range(limits.WRONG_CODES.burst - 1):
            unanswered.enter_context(limiter.trying_code("a", str(number)))
        with pytest.raises(Refused, match="wrong codes"):
            unanswered.enter_context(limiter.trying_code("a", "MORE"))
    with limiter.trying_code("a", "MORE"):
        pass


def test_one_address_may_hold_only_so_many_sockets(limiter):
    with ExitStack() as held:
        for _ in range(limits.ADDRESS_SOCKETS):
            held.enter_context(limiter.socket_of("a"))
        with pytest.raises(Refused, match="limit"):
            held.enter_context(limiter.socket_of("a"))
    with limiter.socket_of("a"):
        assert limiter.sockets == 1


@pytest.mark.parametrize(
    ("usage", "sheet_bytes"),
    [
        (Usage(limits.ROOMS, 0), 0),
        (Usage(0, limits.STORE_BYTES), 0),
        (Usage(0, 0), limits.SHEET_BYTES_IN_MEMORY),
    ],
)
def test_a_full_server_says_so_even_with_no_rate_limits(usage, sheet_bytes):
    with pytest.raises(Refused, match="no space"):
        Limits(rates=False).check_space(usage, sheet_bytes)


def test_a_hundred_guests_share_one_address_and_a_guesser_among_them_harms_nobody(start_server):
    server = start_server()
    people = server.party("vigil", names=[f"Guest {number}" for number in range(100)])
    assert [person.update["seat"] for person in people] == list(range(100))
    answers = [server.request("GET", "api/rooms/AAAA") for _ in range(limits.WRONG_CODES.burst + 9)]
    assert (answers[0].error, answers[-1].error) == ("room_not_found", "too_many_guesses")
    assert answers[-1].status == 429
    assert (
        server.connect(people[0].code, server.join(people[0].code, "Late")).update["seat"] is None
    )


def test_floods_of_messages_and_reactions_are_refused_in_words(start_server):
    ann, bo = start_server().party("drumbl")
    answers = [bo.attempt("react", reaction="wow") for _ in range(limits.REACTIONS.burst + 10)]
    assert "too_many_reactions" in [answer.get("code") for answer in answers]
    renames = [ann.attempt("rename", name="Anna") for _ in range(limits.REARRANGEMENTS.burst + 100)]
    assert "rate_limited" in [answer.get("code") for answer in renames]
    for _ in range(limits.MESSAGES.burst + 500):
        bo.send({"type": "ping"})
    assert bo.next("refused")["code"] == "rate_limited"
    assert ann.catch_up()["phase"] == "playing"


@pytest.fixture
async def impatient(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.05)
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0.5)
    monkeypatch.setattr(limits, "HEARTBEAT_SECONDS", 0.2)
    async with serving(Settings(str(tmp_path / "rooms"), "127.0.0.1", port=0)) as service:
        yield service


async def open_socket(service, session, **details):
    code = await service.hub.create(NewRoom("Ann", "drumbl"), "token")
    url = f"http://127.0.0.1:{service.settings.port}/api/rooms/{code}/socket"
    return await session.ws_connect(url, **details)


async def test_a_socket_that_never_says_hello_is_closed(impatient):
    async with aiohttp.ClientSession() as session:
        silent = await open_socket(impatient, session)
        assert (await silent.receive_json())["code"] == "too_slow"
        assert (await silent.receive()).data == 1001


async def test_a_socket_over_the_limit_is_told_why_in_a_way_that_a_page_can_read(
    impatient, monkeypatch
):
    monkeypatch.setattr(limits, "SOCKETS", 0)
    async with aiohttp.ClientSession() as session:
        assert (await (await open_socket(impatient, session)).receive_json())[
            "code"
        ] == "server_full"


async def test_heartbeats_keep_a_quiet_socket_open_through_a_proxy(impatient, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 30)
    async with aiohttp.ClientSession() as session:
        quiet = await open_socket(impatient, session, autoping=False)
        assert (await quiet.receive()).type is aiohttp.WSMsgType.PING


@pytest.mark.parametrize(
    ("sent", "answer"),
    [
        (b"", b""),
        (b"GET / HTTP/1.1\r\nHo", b""),
        (b"POST /api/rooms HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{", b"HTTP/1.1 408"),
    ],
)
async def test_a_request_that_never_arrives_is_given_up_on(impatient, sent, answer):
    reader, writer = await asyncio.open_connection("127.0.0.1", impatient.settings.port)
    writer.write(sent)
    assert await asyncio.wait_for(reader.read(12), 10) == answer
    writer.close()
