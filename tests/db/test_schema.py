import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.exc import DBAPIError

from app.db.schema import migrate
from app.db.tables import metadata
from tests.support import sql


def test_migrations_give_the_tables_that_the_queries_expect(database):
    with database.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_migrating_again_changes_nothing(database, table):
    before = sql.contents(database)
    migrate(database)
    assert sql.contents(database) == before


@pytest.mark.parametrize("name", ["events", "deal_secrets"])
def test_log_and_secrets_cannot_be_changed_or_removed(database, table, name):
    before = sql.contents(database)
    by_other_means = {
        "postgresql": f"TRUNCATE {name}",
        "sqlite": f"INSERT OR REPLACE INTO {name} SELECT * FROM {name}",
    }[database.engine.name]
    for change in (f"UPDATE {name} SET game_key = game_key", f"DELETE FROM {name}", by_other_means):
        with pytest.raises(DBAPIError, match="append-only"):
            sql.run(database, change)
    assert sql.contents(database) == before
