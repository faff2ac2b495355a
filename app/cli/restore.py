"""`sevens restore`."""

import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from app.admin.remedies import AFTER_A_RESTORE, Remedies
from app.cli.audit import run_audit
from app.cli.copy import fill
from app.cli.environment import open_database, read_settings
from app.cli.terminal import say
from app.db.backups import migrated_copy
from app.db.copying import require_empty
from app.db.errors import StoreError
from app.wiring import Service
from sevens.engine.errors import UnsupportedRuleset
from sevens.engine.replay import BadLog


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--keep-open-games",
    is_flag=True,
    help="Void nothing. Use it only if no move was made after the backup.",
)
def restore(file: Path, keep_open_games: bool) -> None:
    """Restore a backup into an empty DATABASE_URL, and audit it. Exit as `sevens audit` does.

    Games that were open become void, since their hands may have been shown after the backup.
    """
    settings = read_settings()
    with open_database(settings.database_url) as target, ExitStack() as stack:
        require_empty(target)
        try:
            copy = stack.enter_context(migrated_copy(file))
        except StoreError as error:
            advice = "FILE must be a whole file that `sevens backup` wrote."
            raise click.ClickException(f"Cannot use {file}: {error} {advice}") from None
        # The games are voided in the copy, so that an interrupted restore cannot leave them open.
        voided = 0 if keep_open_games else _void_open_games(Service(copy, settings).remedies)
        fill(target, copy)
        say(f"Restored into the {target.dialect}. Unfinished games made void: {voided}.")
        sys.exit(run_audit(target))


def _void_open_games(remedies: Remedies) -> int:
    voided = 0
    for game_id in remedies.exposed_by_a_restore():
        # An unreadable game cannot be voided. Nobody can play it either, and the audit names it.
        with suppress(BadLog, UnsupportedRuleset):
            voided += remedies.set_void(game_id, True, AFTER_A_RESTORE)
    return voided
