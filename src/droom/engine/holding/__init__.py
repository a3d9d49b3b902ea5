"""Holding games inside another game, at one table or at many."""

from droom.engine.holding.table import Table
from droom.engine.holding.tables import Happened, TableFinished, Tables

__all__ = ["Happened", "Table", "TableFinished", "Tables"]
