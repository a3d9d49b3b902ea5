from droom.engine import Bot, Context, find_game, make_bot
from droom.games.stones.vigil.actions import Action, Leave, Stay
from droom.games.stones.vigil.view import VigilView
from droom.testing import Playout


class Modest(Bot[VigilView, Action]):
    enough: int = 0

    def choose(self, view: VigilView, context: Context) -> Action:
        return Leave() if view.carried + view.altar >= self.enough else Stay()


def wins(enough: int) -> int:
    game = find_game("vigil")
    tables = (Playout(game, [Modest(enough), make_bot(game, "easy")], seed=n) for n in range(100))
    return sum(table.play_to_end()[0] == 1 for table in tables)


print(max((wins(enough), enough) for enough in (5, 10, 15, 20, 40)))
