"""The `droom` command."""

from importlib import import_module
from importlib.metadata import entry_points

import click

# Each is imported only when it runs, so that `simulate` does not wait for the server to load.
_BUILT_IN = ("serve", "rooms", "simulate", "backup")


class _Commands(click.Group):
    """The built-in commands, and those that games add through the `droom.commands` entry point."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_BUILT_IN, *sorted(entry_points(group="droom.commands").names)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        added = entry_points(group="droom.commands")
        command: click.Command | None = None
        if cmd_name in _BUILT_IN:
            command = getattr(import_module(f"droom.cli.{cmd_name}"), cmd_name)
        elif cmd_name in added.names:
            command = added[cmd_name].load()
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Commands)
@click.version_option(package_name="droom")
def main() -> None:
    """Party games that friends join from their phones. With no command, serves."""
