"""Games of Flock and Zinger whose moves a test makes."""

from msgspec.structs import replace

from droom.engine import find_game
from droom.engine.playout import Playout
from droom.games.hall.zinger.state import Vote
from droom.words.theme import Theme


def sit(game_id, seats=3, *, ask=(), teams=0, options=None, **details):
    """`ask` is the host's list, as texts or themes. Seats go to the `teams` in turn."""
    listed = [Theme(each) if isinstance(each, str) else each for each in ask]
    uploads = {game_id: listed} if listed else None
    table = Playout(find_game(game_id), [None] * seats, options, uploads=uploads, **details)
    if teams:
        table.roster = [replace(each, team=seat % teams) for seat, each in enumerate(table.roster)]
        options = table.game.options_type(**options or {})
        table.match = table.match.start(table.game, options, table.new_step())
    return table


def answer(table, *texts, first=0):
    for seat, text in enumerate(texts, first):
        table.act(seat, {"type": "answer", "text": text})
    return table


def vote(table, *wanted):
    """Each seat votes for the answer with that text, or with None abstains."""
    for seat, text in enumerate(wanted):
        ids = {line.text: line.id for line in table.view(seat).lines}
        table.act(seat, Vote(text and ids[text]))
    return table


def questions_of(table):
    """Let a game run out, and return what it asked."""
    asked = {}
    while table.match.standings() is None:
        asked[table.view(None).round] = table.view(None).question
        table.time_out()
    return list(asked.values())
