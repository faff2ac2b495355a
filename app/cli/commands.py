"""The `sevens` command group."""

import gc
from importlib import import_module

import click

_COMMANDS = (
    "serve",
    "demo",
    "arena",
    "bot",
    "contest",
    "verify",
    "screen",
    "replay",
    "audit",
    "export",
    "migrate",
    "backup",
    "restore",
    "copy",
    "player",
    "game",
    "messages",
)
# At Python's default threshold, the collector would scan each request or long record many times.
_GC_THRESHOLD = 20_000


class _LazyGroup(click.Group):
    """Imports only the subcommand that runs, so that none pays for the others' libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"app.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sevens-server")
def sevens() -> None:
    """A server for the card game Sevens."""
    # Imported objects are never garbage, and scanning them would double the start-up time.
    gc.freeze()
    gc.set_threshold(_GC_THRESHOLD)
    gc.enable()
