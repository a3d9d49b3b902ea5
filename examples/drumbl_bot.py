"""A Drumbl bot. `python drumbl_bot.py LINK` seats it in a room."""

import asyncio
import sys

from droom.client import join
from droom.engine import Bot, Context
from droom.games.drumbl.actions import Action, Draw, Keep, Play
from droom.games.drumbl.cards import CARDS, COLOURS
from droom.games.drumbl.view import DrumblView


class Hoarder(Bot[DrumblView, Action]):
    """Saves its wilds for last, and steers the game to the colour it holds most of."""

    def choose(self, view: DrumblView, context: Context) -> Action:
        if not view.playable:
            return Draw() if view.can_draw else Keep()
        held = [CARDS[card].colour for card in view.hand if CARDS[card].colour]
        card = max(view.playable, key=lambda card: held.count(CARDS[card].colour))
        rivals = [seat for seat, count in enumerate(view.counts) if count and seat != view.seat]
        leader = min(rivals, key=lambda seat: view.counts[seat])
        # The server ignores whichever of these choices the card does not need.
        return Play(card, colour=max(COLOURS, key=held.count), number=0, target=leader, throw=[])


async def main(link: str) -> None:
    async with join(link, "Hoarder") as player:
        print("Place:", await player.play(Hoarder()))


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))
