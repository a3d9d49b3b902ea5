"""The built-in games. Each registers through the `droom.games` entry point."""
