"""The client against a real server."""

import asyncio
import socket

import pytest

from droom.client import create, join, resume
from droom.engine import Bot, Refused, Tagged, find_game, installed_games, make_bot
from droom.games.drumbl.actions import Play
from droom.games.drumbl.bots.easy import EasyBot
from droom.games.drumbl.view import DrumblView

RACE = {"mode": "race"}


def refused(code):
    return pytest.raises(Refused, check=lambda refusal: refusal.code == code)


class Diarist(EasyBot):
    views: list = []
    events: list = []

    def observe(self, view, events):
        self.views.append(view)
        self.events += events


async def test_two_programs_play_a_game_and_a_rematch_with_typed_views_and_events(server):
    async with create(server.url, "Ann", "drumbl", RACE) as ann, join(ann.link, "Bo") as bo:
        for _ in range(2):
            diarist = Diarist()
            playing = asyncio.gather(ann.play(diarist, pace=0), bo.play(EasyBot(), pace=0))
            await ann.start()
            assert sorted(await playing) == [1, 2]
            assert {type(view) for view in diarist.views} == {DrumblView}
            assert len(diarist.views[0].hand) == 7
            assert diarist.events
            assert all(isinstance(event, Tagged) for event in diarist.events)


@pytest.mark.parametrize("game_id", list(installed_games()))
async def test_each_games_own_bot_can_play_it_from_outside(server, game_id):
    game = find_game(game_id)
    quickest = min(game.variants, key=lambda variant: variant.minutes).options
    options = {"games": ["drumbl"], "rounds": 1} if game_id == "droo" else quickest
    async with create(server.url, "Ann", game_id, options) as ann:
        for _ in range(max(1, game.min_seats - 1)):
            await ann.add_bot("easy")
        await ann.start()
        assert await ann.play(make_bot(game, "hard"), pace=0) in range(1, game.min_seats + 2)


async def test_an_illegal_move_raises_and_another_run_can_resume_the_turn(server):
    class Cheat(Bot):
        def choose(self, view, context):
            return Play("no-such-card")

    async with create(server.url, "Ann", "drumbl", RACE) as ann, join(ann.link, "Bo") as bo:
        await ann.start()
        rival = asyncio.create_task(bo.play(EasyBot(), pace=0))
        with pytest.raises(Refused, match="Cheat chose Play"):
            await ann.play(Cheat(), pace=0)
        async with resume(ann.link, ann.token) as ann_again:
            assert {await ann_again.play(EasyBot(), pace=0), await rival} == {1, 2}
        with refused("replaced"):
            await ann.start()


async def test_a_kill_of_the_server_neither_loses_nor_doubles_a_move(start_server):
    server = start_server()

    class Saboteur(EasyBot):
        chosen: int = 0

        def choose(self, view, context):
            self.chosen += 1
            if self.chosen == 2:
                server.crash_and_restart()
            return super().choose(view, context)

    async with create(server.url, "Ann", "drumbl", RACE) as ann, join(ann.link, "Bo") as bo:
        await ann.start()
        bot = Saboteur()
        places = await asyncio.gather(ann.play(bot, pace=0), bo.play(EasyBot(), pace=0))
    assert sorted(places) == [1, 2]
    assert bot.chosen >= 2
    assert server.connect(ann.link[-4:], ann.token).update["ack"] == 1 + bot.chosen


async def test_a_game_that_the_host_ends_has_no_place_and_removal_is_final(server):
    (ann,) = server.party("drumbl", RACE, ["Ann"], start=False)
    async with join(server.url + ann.code, "Bo") as bo:
        ann.do("start")
        ann.do("end")
        assert await bo.play(EasyBot(), pace=0) is None
        ann.do("remove", member=ann.room["members"][1]["id"])
        with refused("removed"):
            await bo.play(EasyBot())


async def test_leaving_ends_the_token(server):
    async with create(server.url, "Ann", "drumbl") as ann, join(ann.link, "Bo") as bo:
        await bo.leave()
        with refused("bad_token"):
            async with resume(bo.link, bo.token):
                pass


async def test_commands_given_at_once_are_each_answered(server):
    async with create(server.url, "Ann", "drumbl") as ann:
        answers = await asyncio.gather(
            ann.start(), ann.add_bot(), ann.start(), return_exceptions=True
        )
    assert [answer and answer.code for answer in answers] == ["too_few_players", None, None]
    with pytest.raises(ConnectionError, match="has ended"):
        await ann.start()


@pytest.mark.parametrize(("size", "reason"), [(40_000, "is over"), (200_000, "breaks every")])
async def test_a_move_too_big_to_send_is_refused_and_not_sent_for_ever(server, size, reason):
    class Windbag(Bot):
        def choose(self, view, context):
            return Play("x" * size)

    async with create(server.url, "Ann", "offerings") as ann:
        await ann.add_bot()
        await ann.add_bot()
        await ann.start()
        with pytest.raises((Refused, ConnectionError), match=reason):
            await ann.play(Windbag(), pace=0)


@pytest.mark.parametrize(
    ("enter", "code"),
    [
        (lambda url: create(url, "Ann", "chess"), "unknown_game"),
        (lambda url: create(url, "Ann", "drumbl", {"mode": "slow"}), "bad_options"),
        (lambda url: join(url + "AAAA", "Ann"), "room_not_found"),
        (lambda url: resume(url + "AAAA", "token"), "room_not_found"),
    ],
)
async def test_a_refused_entry_gives_the_servers_reason(server, enter, code):
    with refused(code):
        async with enter(server.url):
            pass


async def test_a_server_that_is_not_there_is_named_at_once():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        link = f"http://127.0.0.1:{not_listening.getsockname()[1]}/KQTM"
        for entry in join(link, "Ann"), resume(link, "token"):
            with pytest.raises(ConnectionError, match=r"Cannot reach http://127\.0\.0\.1"):
                async with entry:
                    pass


async def test_a_class_in_place_of_a_bot_is_a_type_error(server):
    async with create(server.url, "Ann", "drumbl") as ann:
        with pytest.raises(TypeError, match="an instance"):
            await ann.play(EasyBot)
