"""Holding games inside another game, at one table or at many."""

from droom.engine.holding.table import Table
from droom.engine.holding.tables import Chair, Happened, TableFinished, Tables
from droom.engine.prompts import pair

__all__ = ["Chair", "Happened", "Table", "TableFinished", "Tables", "pair"]
